import type { IndexStats, OpenOptions, SearchIndex } from '@termwise/client';
import {
  checkPaths,
  checkReadOptions,
  type IndexFilesOptions,
  type IndexFilesResult,
  indexFiles,
  isTermwiseError,
  MEMORY_LOCATION,
  type ModelProgress,
  type Problem,
  previewNewIndex,
  repeatOnChange,
  TermwiseError,
} from '@termwise/engine';
import { type Command, Option } from 'commander';
import { formatEmbeddingModel, formatFieldLists, formatSummary } from '../index-summary.ts';
import { formatCount } from '../number-format.ts';
import { createIndexOption, createJsonOption, formatExamples, parseNonNegativeInteger, withIndex } from '../options.ts';
import { printJson, printLine, printWarning, sanitizeForTerminal } from '../output.ts';
import { ProgressBar } from '../progress-bar.ts';
import { parseFieldBoosts } from '../ranking-options.ts';
import { addReadingOptions, getReadingOptions, type ReadingFlags } from '../reading-options.ts';
import { createLanguageOption } from '../term-options.ts';

interface IndexFlags
  extends ReadingFlags,
    Pick<
      IndexFilesOptions,
      'replace' | 'prune' | 'dryRun' | 'include' | 'exclude' | 'gitignore' | 'followLinks' | 'resetOptions'
    >,
    Pick<OpenOptions, 'language' | 'model' | 'threads' | 'semantic' | 'onModelProgress'> {
  index: string;
  embeddingModel?: string;
  searchFields?: Record<string, number>;
  watch?: boolean;
  json?: boolean;
}

type IndexCommandResult = IndexFilesResult & Partial<Pick<IndexStats, 'documents' | 'fields' | 'embeddingModel'>>;

/** Limits the output, so that one file's problems do not hide those of the next. */
const MAX_PRINTED_PROBLEMS_PER_FILE = 20;

export function addIndexCommand(program: Command): void {
  const command = program
    .command('index')
    .summary('add files and directories, or update them')
    .description(
      'Adds files and directories: text, Markdown, HTML, PDF, Word, Excel, PowerPoint, OpenDocument, EPUB, mail, JSON, CSV, XML, TREC, SMART, tar and ZIP, optionally gzipped. A later run reads only changed files, with the options saved for them, and deletes what is gone.',
    )
    .argument('[path...]', 'files and directories, or - for standard input')
    .addOption(createIndexOption());
  addReadingOptions(command)
    .option('--search-fields <fields>', 'the fields to search, with boosts: title^2,text,author', parseFieldBoosts)
    .option('--replace', 'replace documents that have the same id and another source')
    .option('--include <pattern>', 'also read these files as text, such as "*.ts"; repeatable', appendPattern)
    .option('--exclude <pattern>', 'skip these files and directories, as .gitignore would; repeatable', appendPattern)
    .option('--gitignore', 'skip what .gitignore files list (the default)')
    .option('--no-gitignore', 'read what .gitignore files list')
    .option('--follow-links', 'follow symbolic links that lead outside the directory')
    .option('--reset-options', 'discard the options that earlier runs saved for these paths')
    .addOption(new Option('--watch', 'keep running, and index each change').conflicts('dryRun'))
    .option('--prune', 'delete missing files and records even if they are most of their directory or file')
    .option('--dry-run', 'list the changes without applying them')
    .addOption(createLanguageOption('the language of a new index'))
    .option('--model <name|file>', 'for a new index: the term model')
    .option('--semantic', 'also store embeddings, for hybrid search; without paths, add them to an existing index')
    .option('--embedding-model <name|directory>', 'the embedding model; implies --semantic')
    .option('--threads <n>', 'worker threads; default: one per core, up to four', parseNonNegativeInteger)
    .addOption(createJsonOption())
    .addHelpText(
      'after',
      formatExamples(
        'termwise index papers notes.md',
        'termwise index products.csv --id-field sku --text-field details --search-fields title^2,text',
        'termwise index . --include "*.ts" --exclude drafts/ --watch',
        'termwise index papers --prune --dry-run',
        'termwise export | termwise index - --index copy',
      ),
    )
    .action(runIndexCommand);
}

function appendPattern(pattern: string, patterns: string[] = []): string[] {
  return [...patterns, pattern];
}

async function runIndexCommand(paths: string[], flags: IndexFlags, command: Command): Promise<void> {
  if (paths.length === 0 && (flags.watch || !(flags.semantic || flags.embeddingModel))) {
    command.error("error: missing required argument 'path'");
  }
  const { replace, prune, dryRun, include, exclude, gitignore, followLinks, resetOptions } = flags;
  checkPaths(paths);
  checkReadOptions(flags);
  const bar = new ProgressBar();
  const controller = new AbortController();
  const abortIndexing = (): void => controller.abort();
  // A second SIGINT terminates the process immediately, which is also safe.
  process.once('SIGINT', abortIndexing).once('SIGTERM', abortIndexing);
  const onModelProgress = (progress: ModelProgress): void => {
    // Throwing also stops the work that `openIndex` does, which takes no signal.
    controller.signal.throwIfAborted();
    bar.updateModel(progress);
  };
  let committedCount = 0;
  const options: IndexFilesOptions = {
    ...getReadingOptions(flags),
    ...{ replace, prune, dryRun, include, exclude, gitignore, followLinks, resetOptions, signal: controller.signal },
    onProblem: createProblemPrinter(bar),
    onProgress: (progress) => bar.update(progress),
    onCommit({ added, replaced }) {
      committedCount = added + replaced;
    },
  };
  const runSync = (runOptions: IndexFilesOptions): Promise<IndexCommandResult> =>
    updateIndex(paths, { ...flags, onModelProgress }, runOptions).finally(() => bar.stop());
  if (flags.watch) {
    let isFirstRun = true;
    // The index is closed between runs, so that other processes can write to it.
    for await (const outcome of repeatOnChange(paths, options, runSync)) {
      await printOutcome(outcome, flags, isFirstRun);
      if (isFirstRun) printWarning('Watching for changes. Press Ctrl-C to stop.');
      isFirstRun = false;
    }
    return;
  }
  const outcome = await runSync(options).catch((error) => {
    if (!controller.signal.aborted) throw error;
    const status = `Stopped with ${formatCount(committedCount, 'document')} saved; the index is consistent.`;
    throw new TermwiseError('failed', `${status} Run the same command again to finish.`);
  });
  if (outcome.skipped > 0) process.exitCode = 1;
  await printOutcome(outcome, flags, true);
}

/** @param isDetailed If false, only the counts of changed documents are printed. */
async function printOutcome(outcome: IndexCommandResult, flags: IndexFlags, isDetailed: boolean): Promise<void> {
  if (flags.json) return printJson(outcome);
  if (!isDetailed) {
    return printLine(sanitizeForTerminal(formatSummary({ ...outcome, passedOver: [], excluded: [] }).join('\n')));
  }
  const { documents, fields = [] } = outcome;
  const totalLines = documents === undefined ? [] : [`${flags.index} contains ${formatCount(documents, 'document')}.`];
  await printLine(
    sanitizeForTerminal(
      [
        ...formatSummary(outcome, flags.dryRun),
        ...totalLines,
        ...formatEmbeddingModel(outcome),
        ...formatFieldLists(fields),
      ].join('\n'),
    ),
  );
}

async function updateIndex(
  paths: string[],
  flags: IndexFlags,
  options: IndexFilesOptions,
): Promise<IndexCommandResult> {
  const { index: location, language, model, threads, searchFields, semantic, embeddingModel, onModelProgress } = flags;
  if (location === MEMORY_LOCATION) {
    throw new TermwiseError('usage', `--index ${location} would be discarded when the command ends. Name a directory.`);
  }
  if (flags.dryRun) {
    return withIndex(location, (index) => indexFiles(index, paths, options)).catch((error) => {
      if (isTermwiseError(error) && error.code === 'not-found') return previewNewIndex(location, paths, options);
      throw error;
    });
  }
  const indexPaths = async (index: SearchIndex): Promise<IndexCommandResult> => {
    const result = await indexFiles(index, paths, options);
    const stats = await index.stats();
    const { documents, fields } = stats;
    for (const name of Object.keys(searchFields ?? {})) {
      if (documents > 0 && !fields.some((field) => field.name === name))
        printWarning(`--search-fields: no document has a field "${name}".`);
    }
    return { ...result, documents, fields, embeddingModel: stats.embeddingModel };
  };
  const openOptions = { language, model, threads, fields: searchFields, semantic, embeddingModel, onModelProgress };
  return withIndex(location, indexPaths, { create: paths.length > 0, ...openOptions });
}

function createProblemPrinter(bar: ProgressBar): (problem: Problem) => void {
  let lastFile = '';
  let count = 0;
  return ({ file, message }) => {
    count = file === lastFile ? count + 1 : 1;
    lastFile = file;
    if (count > MAX_PRINTED_PROBLEMS_PER_FILE + 1) return;
    bar.clear();
    printWarning(
      count <= MAX_PRINTED_PROBLEMS_PER_FILE ? message : `${file}: there are more problems. --json lists up to 1,000.`,
    );
  };
}
