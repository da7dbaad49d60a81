import { randomUUID } from 'node:crypto';
import { afterAll, onTestFinished } from 'vitest';
import { openIndex } from '../../dist/lib/index.js';

/** The URL of an OpenSearch cluster in which a test may create indexes. */
export const clusterUrl = process.env.TERMWISE_TEST_OPENSEARCH?.replace(/\/$/, '');

export function warnIfSkipped(suiteName) {
  if (clusterUrl) return;
  process.stderr.write(`Skipped: ${suiteName} on OpenSearch. Set TERMWISE_TEST_OPENSEARCH to a cluster's URL.\n`);
}

export async function hasKnnPlugin() {
  return Boolean(clusterUrl) && (await (await fetch(`${clusterUrl}/_cat/plugins`)).text()).includes('opensearch-knn');
}

/** Returns a function that generates URLs for new indexes, which are deleted after the test file. */
export function createIndexUrlFactory() {
  const urls = [];
  afterAll(async () => {
    for (const url of urls) await fetch(url, { method: 'DELETE' });
  });
  return () => urls[urls.push(`${clusterUrl}/termwise-test-${randomUUID()}`) - 1];
}

/** Opens an index that is closed when the test ends. */
export async function openTestIndex(location, options) {
  const index = await openIndex(location, options);
  onTestFinished(() => index.close());
  return index;
}

/** Sends a request directly to OpenSearch, bypassing Termwise. */
export async function sendRequest(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}
