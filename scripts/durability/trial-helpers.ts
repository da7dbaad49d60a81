import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Document, OpenOptions, SearchIndex } from 'termwise';
import { importBuiltLibrary } from '../build-output.ts';
import { collectReadResults } from './collection.ts';

/** Calls `callback` with a new temporary directory, and removes the directory afterward. */
export async function withTempDirectory<T>(callback: (directory: string) => Promise<T>): Promise<T> {
  const directory = await mkdtemp(join(tmpdir(), 'termwise-'));
  return callback(directory).finally(() => rm(directory, { recursive: true, force: true }));
}

/** Opens the index in `directory`, calls `callback` with it, and closes it afterward. */
export async function withIndex<T>(
  directory: string,
  callback: (index: SearchIndex) => Promise<T>,
  options?: OpenOptions,
): Promise<T> {
  const index = await (await importBuiltLibrary()).openIndex(directory, options);
  return callback(index).finally(() => index.close());
}

/** Builds a new index of `documents`, and returns the results of `collect` on it. */
export function collectFreshIndexResults(
  documents: Iterable<Document>,
  collect = collectReadResults,
): Promise<unknown[]> {
  return withTempDirectory((directory) =>
    withIndex(directory, (index) => index.add(documents).then(() => collect(index))),
  );
}

/** Prints the number of occurrences of each distinct outcome. */
export function printOutcomeCounts(outcomes: string[]): void {
  const counts = new Map<string, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  for (const [outcome, count] of [...counts].sort()) console.log(`${String(count).padStart(5)}  ${outcome}`);
}
