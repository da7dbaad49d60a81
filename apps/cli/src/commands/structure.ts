import { type StructureOptions, type TermStructure, termStructures, WEIGHTINGS } from '@termwise/engine';
import { heatMap } from '@termwise/indexing-aids';
import { type Command, Option } from 'commander';
import { createJsonOption, formatExamples, parseNonNegativeInteger } from '../options.ts';
import { printJson, printLine, printWarning, sanitizeForTerminal } from '../output.ts';
import { addReadingOptions, type ReadingFlags } from '../reading-options.ts';
import { toSingleLine } from '../result-format.ts';
import {
  createCorrectionsOption,
  createLanguageOption,
  createModelOption,
  createNoTextError,
  createVocabularyOption,
  explainEmptyTerms,
  readCorrections,
  readInputDocuments,
  readVocabulary,
} from '../term-options.ts';

interface StructureFlags extends StructureOptions, ReadingFlags {
  json?: boolean;
  html?: boolean;
}

export function addStructureCommand(program: Command): void {
  const command = program
    .command('structure')
    .summary('annotate a text with index term weights')
    .description('Annotates a text with the weight of each index term and the density of each paragraph.')
    .argument('<path...>', 'files and directories; - is standard input')
    .addOption(new Option('--by <weighting>', 'how terms are weighted').choices(WEIGHTINGS).default('combined'))
    .option(
      '-n, --limit <count>',
      'maximum number of terms to mark (default: one for every 20 words)',
      parseNonNegativeInteger,
    )
    .addOption(createModelOption())
    .addOption(createLanguageOption())
    .addOption(createCorrectionsOption())
    .addOption(createVocabularyOption())
    .addOption(new Option('--html', 'print a self-contained heat map').conflicts('json'))
    .addOption(createJsonOption());
  addReadingOptions(command)
    .addHelpText(
      'after',
      formatExamples('termwise structure paper.pdf --html > paper.html', 'termwise structure notes.md --json'),
    )
    .action(runStructure);
}

async function runStructure(paths: string[], flags: StructureFlags): Promise<void> {
  const { by, limit, model, language, json, html } = flags;
  const options = {
    by,
    limit,
    model,
    language,
    corrections: await readCorrections(flags.corrections),
    vocabulary: await readVocabulary(flags.vocabulary, language),
  };
  const structures: TermStructure[] = [];
  let hasWords = false;
  for await (const structure of termStructures(readInputDocuments(paths, flags), options)) {
    hasWords ||= structure.sentences.length > 0;
    if (!structure.terms.length && limit !== 0)
      printWarning(`${structure.id}: no index terms. ${explainEmptyTerms(options)}`);
    if (json) await printJson(structure);
    else if (html) structures.push(structure);
    else if (structure.sentences.length) await printLine(formatAnnotatedText(structure));
  }
  if (!hasWords) throw createNoTextError(paths);
  if (html) await printLine(sanitizeForTerminal(heatMap(structures)));
}

/** Formats each paragraph as one line: its density, then its text with terms as [term 0.87]. */
function formatAnnotatedText({ id, text, spans, paragraphs, density }: TermStructure): string {
  let spanIndex = 0;
  const lines = paragraphs.map((paragraph) => {
    let line = '';
    let offset = paragraph.start;
    for (; spans[spanIndex]?.start < paragraph.end; spanIndex++) {
      const { start, end, weight } = spans[spanIndex];
      line += `${text.slice(offset, start)}[${text.slice(start, end)} ${weight.toFixed(2)}]`;
      offset = end;
    }
    return `${paragraph.density.toFixed(3)}  ${toSingleLine(line + text.slice(offset, paragraph.end))}`;
  });
  return `${[`${toSingleLine(id)}: density ${density.toFixed(3)}`, ...lines].join('\n\n')}\n`;
}
