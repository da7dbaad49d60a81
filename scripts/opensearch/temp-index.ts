/** Helpers shared by the OpenSearch benchmarks. */
import { randomUUID } from 'node:crypto';
import type { OpenOptions, SearchIndex } from 'termwise';
import { importBuiltLibrary } from '../build-output.ts';
import { readPassages } from '../peers/corpus.ts';
import type { Passage } from '../peers/peer.ts';

/** The nodes may share their cores with the client, and a whole book is one request. */
const TIMEOUT_SECONDS = 600;

/** Runs `callback` on a new index at `clusterUrl`, then deletes the index. */
export async function withTempIndex<T>(
  clusterUrl: string,
  queryString: string,
  callback: (index: SearchIndex, url: string) => Promise<T>,
  options?: OpenOptions,
): Promise<T> {
  const { openIndex } = await importBuiltLibrary();
  const url = `${clusterUrl.replace(/\/$/, '')}/termwise-temp-${randomUUID()}`;
  const index = await openIndex(`${url}?${queryString}&timeout=${TIMEOUT_SECONDS}`, options);
  try {
    return await callback(index, url);
  } finally {
    await index.close();
    await fetch(url, { method: 'DELETE' });
  }
}

export async function readFirstPassages(path: string, count: number): Promise<Passage[]> {
  const passages: Passage[] = [];
  for await (const passage of readPassages(path)) if (passages.push(passage) === count) break;
  return passages;
}
