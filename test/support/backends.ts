import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { connect } from '../../dist/lib/index.js';
import { createTempDirectory } from './cli.ts';
import { clusterUrl, createIndexUrlFactory, openTestIndex, warnIfSkipped } from './cluster.ts';
import { startTestServer } from './server.ts';

async function openServedIndex() {
  const { url, token } = await startTestServer([]);
  const index = await connect(url, { token });
  onTestFinished(() => index.close());
  return index;
}

/** Lists the ways to reach an index. `createIndex` adds each batch in a commit of its own, and closes with the test. */
export function listBackends(suiteName) {
  warnIfSkipped(suiteName);
  const createIndexUrl = createIndexUrlFactory();
  const openers = {
    'a directory': () => openTestIndex(join(createTempDirectory(), 'index')),
    'a server': openServedIndex,
    ...(clusterUrl && { 'a cluster': () => openTestIndex(`${createIndexUrl()}?shards=2`) }),
  };
  return Object.entries(openers).map(([name, openEmptyIndex]) => ({
    name,
    async createIndex(...batches) {
      const index = await openEmptyIndex();
      for (const batch of batches) await index.add(batch);
      return index;
    },
  }));
}

/** Returns the ids of all documents that pass `filters`, in ascending order. */
export async function filterIds(index, filters) {
  return (await index.search('', { filters, limit: 1000, snippets: false })).hits.map(({ id }) => id).sort();
}

/** Creates a document for each of `values`, with its index as the id. */
export function createValueDocuments(field, values) {
  return values.map((value, i) => ({ id: String(i), text: 'wing', [field]: value }));
}
