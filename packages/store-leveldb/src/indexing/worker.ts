/** The entry point of an indexing thread. It responds to requests in order. */
import { parentPort, workerData } from 'node:worker_threads';
import { PagePool } from './page-pool.ts';
import { SegmentIndexer } from './segment-indexer.ts';
import type { Request } from './thread-worker.ts';

const pages = new PagePool();
const indexer = new SegmentIndexer(workerData, (value) => pages.allocate(value));

async function handleRequest(request: Request): Promise<unknown> {
  if (request === 'release') return pages.releaseOldestBatch();
  if (request !== 'finish') return indexer.add(request);
  const segments = await indexer.finish();
  pages.endBatch();
  return segments;
}

parentPort?.on('message', async (request: Request) => parentPort?.postMessage(await handleRequest(request)));
