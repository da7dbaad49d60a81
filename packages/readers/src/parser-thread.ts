import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { limits } from '@termwise/common';
import { ReadError } from './problems.ts';
import type { Content, ParseRequest } from './types.ts';

export type ParseResponse = { content: Content } | { failure: string };

/** Loading a parser takes longer than parsing a typical file, so an idle worker is reused. */
let idleEntry: { worker: Worker; timer: NodeJS.Timeout } | undefined;

/** Parses a file in a worker thread, which is terminated after `timeoutSeconds` or above `limits.parseMemory`. */
export async function parseInThread(
  request: ParseRequest,
  timeoutSeconds: number,
  signal?: AbortSignal,
): Promise<Content> {
  const worker = acquireWorker();
  const controller = new AbortController();
  const deadline = performance.now() + timeoutSeconds * 1000;
  // A worker's `resourceLimits` cover its heap, but not the buffers of decompressed data.
  const memoryLimit = process.memoryUsage.rss() + limits.parseMemory;
  const watchdog = setInterval(() => {
    if (signal?.aborted) controller.abort(signal.reason);
    else if (performance.now() > deadline) controller.abort(createResourceError(`${timeoutSeconds} seconds`));
    else if (process.memoryUsage.rss() > memoryLimit)
      controller.abort(createResourceError(`${limits.parseMemory / 1e6} MB of memory`));
  }, 100);
  let response: ParseResponse;
  try {
    worker.postMessage(request);
    [response] = await once(worker, 'message', { signal: controller.signal });
  } catch (error) {
    await worker.terminate();
    throw controller.signal.reason ?? error;
  } finally {
    clearInterval(watchdog);
  }
  releaseWorker(worker);
  if ('failure' in response) throw new ReadError(response.failure);
  return response.content;
}

function createResourceError(limit: string): ReadError {
  return new ReadError(`parsing exceeded the limit of ${limit}. Split it, or convert it to text.`, undefined, 'limit');
}

function acquireWorker(): Worker {
  const worker = idleEntry?.worker ?? startWorker();
  clearTimeout(idleEntry?.timer);
  idleEntry = undefined;
  return worker;
}

function startWorker(): Worker {
  const worker = new Worker(new URL('./parser-worker.js', import.meta.url), { execArgv: [] });
  // A worker that fails while idle is discarded.
  return worker.on('error', () => {
    if (idleEntry?.worker === worker) idleEntry = undefined;
  });
}

function releaseWorker(worker: Worker): void {
  worker.unref();
  const timer = setTimeout(() => {
    if (idleEntry?.worker === worker) idleEntry = undefined;
    void worker.terminate();
  }, 5000);
  idleEntry = { worker, timer: timer.unref() };
}
