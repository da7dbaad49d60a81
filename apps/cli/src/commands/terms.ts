import {
  type ExtractOptions,
  extractCollectionTerms,
  type IndexTerm,
  type SearchIndex,
  type TermOptions,
  TermwiseError,
  termsCsv,
  WEIGHTINGS,
} from '@termwise/engine';
import { type Command, Option } from 'commander';
import {
  createIndexOption,
  createJsonOption,
  formatExamples,
  parseDecimal,
  parseNonNegativeInteger,
  withIndex,
} from '../options.ts';
import { printJson, printLine, printWarning, sanitizeForTerminal } from '../output.ts';
import { addReadingOptions, type ReadingFlags } from '../reading-options.ts';
import { alignColumns, toSingleLine } from '../result-format.ts';
import {
  createCorrectionsOption,
  createLanguageOption,
  createModelOption,
  createNoTextError,
  createSemanticOption,
  createVocabularyOption,
  explainEmptyTerms,
  readCorrections,
  readInputDocuments,
  readVocabulary,
} from '../term-options.ts';

interface TermsFlags extends ExtractOptions, ReadingFlags {
  index?: string;
  id?: string[];
  json?: boolean;
  csv?: boolean;
}

type TermResults = AsyncIterable<{ id: string; terms: IndexTerm[] }>;

export function addTermsCommand(program: Command): void {
  const command = program
    .command('terms')
    .summary("rank each document's index terms")
    .description("Ranks each document's index terms, against the other input documents or against an index.")
    .argument('[path...]', 'files and directories; - is standard input')
    .addOption(new Option('--by <weighting>', 'how terms are ranked').choices(WEIGHTINGS).default('combined'))
    .option('-n, --limit <count>', 'maximum number of terms per document', parseNonNegativeInteger, 20)
    .option('--alpha <probability>', "for beta: keep the terms whose P(I|k) is above Harter's threshold", parseDecimal)
    .addOption(createModelOption().conflicts(['index', 'id']))
    .addOption(createLanguageOption().conflicts(['index', 'id']))
    .addOption(createCorrectionsOption())
    .addOption(createVocabularyOption())
    .addOption(createSemanticOption())
    .addOption(new Option(createIndexOption().flags, 'weight terms against this index, using its model'))
    .option('--id <id...>', 'ids of indexed documents, instead of paths')
    .addOption(new Option('--csv', 'print CSV, with a row for each term').conflicts('json'))
    .addOption(createJsonOption());
  addReadingOptions(command)
    .addHelpText(
      'after',
      formatExamples(
        'termwise terms paper.pdf',
        'termwise terms abstracts.jsonl --model abstract --limit 10 --json',
        'termwise terms papers/ --vocabulary thesaurus.csv --csv > terms.csv',
        'termwise terms --index .termwise --id notes/stall.md --by beta',
      ),
    )
    .action(runTerms);
}

async function runTerms(paths: string[], flags: TermsFlags): Promise<void> {
  const { by, limit, alpha, id: ids = [], json, csv } = flags;
  if (!paths.length && !ids.length)
    throw new TermwiseError('usage', 'terms: no input. Specify a file, a directory, or an indexed document with --id.');
  const usesIndex = flags.index !== undefined || ids.length > 0;
  const options: TermOptions = {
    by,
    limit,
    alpha,
    semantic: flags.semantic,
    corrections: await readCorrections(flags.corrections),
    vocabulary: await readVocabulary(flags.vocabulary, usesIndex ? 'none' : flags.language),
  };
  const documents = readInputDocuments(paths, flags);

  async function* reportEmptyResults(results: TermResults): TermResults {
    let documentCount = 0;
    for await (const result of results) {
      documentCount++;
      yield result;
      if (!result.terms.length && limit) printWarning(`${result.id}: no index terms. ${explainEmptyTerms(options)}`);
    }
    if (!documentCount) throw createNoTextError(paths);
  }
  async function* rankAgainstIndex(index: SearchIndex): TermResults {
    for (const id of ids) yield { id, terms: await index.terms(id, options) };
    if (!paths.length) return;
    for await (const document of documents) yield { id: document.id, terms: await index.terms(document, options) };
  }
  const printResults = (results: TermResults): Promise<void> =>
    (csv ? printCsv : json ? printJsonLines : printTables)(reportEmptyResults(results));

  if (usesIndex)
    await withIndex(flags.index ?? createIndexOption().defaultValue, (index) => printResults(rankAgainstIndex(index)));
  else
    await printResults(extractCollectionTerms(documents, { ...options, model: flags.model, language: flags.language }));
}

async function printCsv(results: TermResults): Promise<void> {
  for await (const rows of termsCsv(results)) if (rows) await printLine(sanitizeForTerminal(rows.slice(0, -1)));
}

async function printJsonLines(results: TermResults): Promise<void> {
  for await (const result of results) await printJson(result);
}

async function printTables(results: TermResults): Promise<void> {
  let separator = '';
  for await (const { id, terms } of results) {
    if (!terms.length) continue;
    await printLine(`${separator}${toSingleLine(id)}\n${formatTermTable(terms)}`);
    separator = '\n';
  }
}

function formatTermTable(terms: IndexTerm[]): string {
  const harterHeaders = terms[0].harter ? ['π', 'λ1', 'λ2', 'z', 'P(I|k)'] : [];
  const rows = terms.map(({ term, uri, weight, frequency, topic, harter }) => {
    const parameters = harter ? [harter.pi, harter.lambda1, harter.lambda2, harter.z, harter.probability] : [];
    return [
      ...[weight, ...parameters].map((value) => value.toFixed(3)),
      String(frequency),
      topic.padEnd(15),
      toSingleLine(uri ? `${term}  <${uri}>` : term),
    ];
  });
  const lines = alignColumns([['weight', ...harterHeaders, 'count', 'topic'.padEnd(15), 'term'], ...rows]);
  return lines.map((line) => `  ${line}`).join('\n');
}
