import { once } from 'node:events';
import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { AnySearchIndex } from '@termwise/client';
import { getErrorMessage, isTermwiseError, TermwiseError } from '@termwise/common';
import { isExcludedName, isMaildir, PIPE_SOURCE, type Problem } from '@termwise/readers';
import { indexFiles } from './index-files.ts';
import type { IndexFilesOptions, IndexFilesResult } from './options.ts';
import { isIndexDirectory } from './source-paths.ts';

/** A run starts once no file has changed for `DEBOUNCE_MS`, or after `MAX_DELAY_MS` of continuous changes. */
const DEBOUNCE_MS = 200;
const MAX_DELAY_MS = 5000;

/**
 * Runs `indexFiles`, and again whenever the files change, until `options.signal` is aborted or the loop is left. Yields
 * the first result, and each later one that has a change or a new problem.
 * @throws TermwiseError `usage` for standard input; `failed` if the operating system cannot watch the files.
 * @example for await (const { added } of watchFiles(index, 'notes', { signal })) console.log(added);
 */
export function watchFiles(
  index: AnySearchIndex,
  paths: string | string[],
  options: IndexFilesOptions = {},
): AsyncGenerator<IndexFilesResult> {
  return repeatOnChange([paths].flat(), options, (runOptions) => indexFiles(index, paths, runOptions));
}

/** As `watchFiles`, with a function that performs one run, so that the index can be closed between runs. */
export async function* repeatOnChange<T extends IndexFilesResult>(
  paths: string[],
  options: IndexFilesOptions,
  runSync: (options: IndexFilesOptions) => Promise<T>,
): AsyncGenerator<T> {
  if (paths.includes(PIPE_SOURCE)) throw new TermwiseError('usage', 'Standard input cannot be watched. Remove "-".');
  const { signal } = options;
  let previousMessages = new Set<string>();
  let messages = new Set<string>();
  const onProblem = (problem: Problem): void => {
    if (!previousMessages.has(problem.message)) options.onProblem?.(problem);
    messages.add(problem.message);
  };
  const runOptions = { ...options, onProblem };
  let watcher: ChangeWatcher | undefined;
  try {
    const firstResult = await runSync(runOptions);
    watcher = await startWatcher(paths, firstResult, options);
    yield firstResult;
    while (true) {
      await watcher.waitForChange();
      [previousMessages, messages] = [messages, new Set()];
      const result = await runSync(runOptions).catch((error) => {
        // A watched path may be absent while it is replaced, and another process may be writing to the index.
        if (!isTermwiseError(error) || !/^(not-found|locked)$/.test(error.code)) throw error;
        if (error.code !== 'not-found') watcher?.scheduleRun();
        onProblem({ file: paths[0], message: error.message });
      });
      if (!result) continue;
      watcher.setExcludedPaths(result);
      const hasChanges = result.changes.some(
        ({ added, replaced, deleted, kept }) => added + replaced + deleted + kept > 0,
      );
      if (hasChanges || [...messages].some((message) => !previousMessages.has(message))) yield result;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await watcher?.close();
  }
}

interface ChangeWatcher {
  waitForChange(): Promise<void>;
  scheduleRun(): void;
  /** Excluded directories are not watched, because build output may exhaust the operating system's watches. */
  setExcludedPaths(result: IndexFilesResult): void;
  close(): Promise<void>;
}

async function startWatcher(
  paths: string[],
  firstResult: IndexFilesResult,
  { signal }: IndexFilesOptions,
): Promise<ChangeWatcher> {
  const getExcludedPaths = ({ excluded }: IndexFilesResult): Set<string> =>
    new Set(excluded.map(({ file }) => resolve(file)));
  const roots = paths.map((path) => resolve(path));
  let excludedPaths = getExcludedPaths(firstResult);
  // Files may have changed between the first run and the start of the watcher.
  let hasChanged = true;
  let failure: unknown;
  const isIgnored = (path: string): boolean => {
    const name = basename(path);
    const isHidden = isExcludedName(name) && name !== '.gitignore' && !isMaildir(path);
    return !roots.includes(path) && (isHidden || excludedPaths.has(path) || isIndexDirectory(path));
  };
  const { watch } = await import('chokidar');
  const watcher = watch(roots, { ignoreInitial: true, ignorePermissionErrors: true, ignored: isIgnored });
  watcher.on('all', () => (hasChanged = true));
  watcher.on('error', (error) => {
    if ((error as NodeJS.ErrnoException).code !== 'ELOOP') failure = error;
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return {
    async waitForChange() {
      if (!hasChanged && !failure) await once(watcher, 'all', { signal }).catch(() => signal?.throwIfAborted());
      if (failure) {
        throw new TermwiseError(
          'failed',
          `Cannot watch the files (${getErrorMessage(failure)}). Exclude large directories.`,
        );
      }
      for (let delayMs = 0; hasChanged && delayMs < MAX_DELAY_MS; delayMs += DEBOUNCE_MS) {
        hasChanged = false;
        await setTimeout(DEBOUNCE_MS, undefined, { signal });
      }
    },
    scheduleRun: () => (hasChanged = true),
    setExcludedPaths(result) {
      const previousPaths = excludedPaths;
      excludedPaths = getExcludedPaths(result);
      watcher.add([...previousPaths].filter((path) => !excludedPaths.has(path)));
    },
    close: () => watcher.close(),
  };
}
