import { existsSync } from 'node:fs';
import { type BookIndexOptions, bookIndex, TermwiseError } from '@termwise/engine';
import { bookIndexDocx, bookIndexHtml, bookIndexLatex, bookIndexMarkdown } from '@termwise/indexing-aids';
import { type Command, Option } from 'commander';
import { createJsonOption, formatExamples, parseNonNegativeInteger } from '../options.ts';
import { printJson, printLine, printWarning, sanitizeForTerminal } from '../output.ts';
import { prepareOutputFile } from '../output-file.ts';
import { addReadingOptions, type ReadingFlags } from '../reading-options.ts';
import {
  createCorrectionsOption,
  createLanguageOption,
  createVocabularyOption,
  readCorrections,
  readInputDocuments,
  readVocabulary,
} from '../term-options.ts';

interface BookIndexFlags extends BookIndexOptions, ReadingFlags {
  json?: boolean;
  html?: boolean;
  latex?: boolean;
  docx?: string;
}

export function addBookIndexCommand(program: Command): void {
  const command = program
    .command('book-index')
    .summary('build a back-of-the-book index')
    .description('Builds a back-of-the-book index, as Markdown, from a long text or a directory of chapters.')
    .argument('<path...>', 'the book, its chapters or their directory; - is standard input')
    .option('-n, --limit <count>', 'maximum number of entries (default: about two per page)', parseNonNegativeInteger)
    .option('--model <name|file>', 'book (the default), general, abstract, news, or a file from train')
    .addOption(createLanguageOption())
    .addOption(createCorrectionsOption())
    .addOption(createVocabularyOption())
    .addOption(new Option('--html', 'print a self-contained page').conflicts(['json', 'latex', 'docx']))
    .addOption(new Option('--latex', 'print a theindex environment').conflicts(['json', 'docx']))
    .addOption(new Option('--docx <file>', 'write a Word document to this file').conflicts('json'))
    .addOption(createJsonOption());
  addReadingOptions(command)
    .addHelpText(
      'after',
      formatExamples(
        'termwise book-index chapters/ > index.md',
        'termwise book-index book.pdf --corrections corrections.txt --html > index.html',
        'termwise book-index book.pdf --docx index.docx',
      ),
    )
    .action(runBookIndex);
}

async function runBookIndex(paths: string[], flags: BookIndexFlags): Promise<void> {
  const { limit, model, language, json, html, latex, docx } = flags;
  const writeDocx = docx === undefined ? undefined : await prepareDocxFile(docx);
  const vocabulary = await readVocabulary(flags.vocabulary, language);
  const corrections = await readCorrections(flags.corrections);
  const index = await bookIndex(readInputDocuments(paths, flags), { limit, model, language, corrections, vocabulary });
  for (const term of index.unmatched)
    printWarning(`${flags.corrections}: "${term}" does not occur in the book. Check its spelling.`);
  const formatIndex = html ? bookIndexHtml : latex ? bookIndexLatex : bookIndexMarkdown;
  if (writeDocx) await writeDocx(await bookIndexDocx(index));
  else await (json ? printJson(index) : printLine(sanitizeForTerminal(formatIndex(index))));
}

/** Any Word document has the same signature, so an existing one could be the manuscript, or an index with edits. */
function prepareDocxFile(path: string): ReturnType<typeof prepareOutputFile> {
  if (existsSync(path))
    throw new TermwiseError(
      'usage',
      `--docx: ${path} exists, and would be overwritten. Delete it, or use another path.`,
    );
  return prepareOutputFile(path, 'PK');
}
