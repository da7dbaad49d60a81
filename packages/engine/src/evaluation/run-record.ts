import { readFile, stat, writeFile } from 'node:fs/promises';
import type { IndexStats, SearchIndex } from '@termwise/client';
import { getErrorMessage, TermwiseError } from '@termwise/common';
import { version } from '../version.ts';

const RECORD_PREFIX = '{\n  "termwise": ';

/** The properties of an index that affect a run. `fields` has the boost of each searched field. */
export type IndexDescription = Omit<IndexStats, 'bytes' | 'segments' | 'deleted' | 'fields'> & {
  fields: Record<string, number>;
};

export async function describeIndex(index: SearchIndex): Promise<IndexDescription> {
  const { bytes, segments, deleted, fields, ...settings } = await index.stats();
  const boosts = fields.filter(({ boost }) => boost > 0).map(({ name, boost }) => [name, boost]);
  return { ...settings, fields: Object.fromEntries(boosts) };
}

/** @throws TermwiseError `failed` if `path` is an existing file other than a record. */
export async function checkRecordPath(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isFile() && !(await readFile(path, 'utf8').catch(() => '')).startsWith(RECORD_PREFIX)) {
    throw createWriteError(path, 'it exists, and is not a record');
  }
}

/**
 * Writes a run's provenance to `path` as JSON: the Termwise version, the index's model and size, and `settings`. The
 * record is a separate file because trec_eval allows no comments in a run.
 * @throws TermwiseError `failed` if `path` is not writable, or is an existing file other than a record.
 * @example await recordRun('stw.json', index, { topics: 'topics.txt', ranking: 'stw', feedback: true });
 */
export async function recordRun(path: string, index: SearchIndex, settings: object): Promise<void> {
  await checkRecordPath(path);
  const record = { termwise: version, index: await describeIndex(index), settings };
  await writeFile(path, `${JSON.stringify(record, null, 2)}\n`).catch((error) => {
    throw createWriteError(path, getErrorMessage(error));
  });
}

function createWriteError(path: string, cause: string): TermwiseError {
  return new TermwiseError('failed', `${path} was not written: ${cause}. Specify another path.`);
}
