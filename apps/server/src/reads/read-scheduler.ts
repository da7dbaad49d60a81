import type { ServerResponse } from 'node:http';
import type { SearchIndex } from '@termwise/client';
import { pinSnapshot, type Snapshot, TermwiseError } from '@termwise/engine';
import { memoizeWithTtl } from '../memoize.ts';
import { type Cost, parseInput, type ReadRequest, type ReadRoute } from './read-route.ts';
import { WorkerPool } from './worker-pool.ts';

/** Scanning an index of up to this size is faster than starting a worker. */
const MAX_SMALL_INDEX_BYTES = 8_000_000;
const SIZE_TTL_MS = 5_000;

/** Runs a fast read in the server's thread, and any other in a worker process, so that it delays no search. */
export class ReadScheduler {
  private readonly index: SearchIndex;
  private readonly timeoutMs: number;
  private readonly pool = new WorkerPool();
  private readonly getIndexBytes = memoizeWithTtl(SIZE_TTL_MS, async () => (await this.index.stats()).bytes);

  /** @param timeoutMs The limit on a read in a worker, for a request without the write token. */
  constructor(index: SearchIndex, timeoutMs: number) {
    this.index = index;
    this.timeoutMs = timeoutMs;
  }

  /** Returns the JSON of the result. The read is cancelled if `response` closes first. */
  async runRead(route: ReadRoute, request: ReadRequest, response: ServerResponse): Promise<string | Buffer> {
    const input = request.parameters instanceof Uint8Array ? undefined : parseInput(route, request);
    const cost: Cost = input ? route.estimateCost(input) : 'high';
    const isSlow = cost === 'high' || (cost === 'scan' && (await this.getIndexBytes()) > MAX_SMALL_INDEX_BYTES);
    const snapshot = isSlow && pinSnapshot(this.index);
    if (snapshot) return this.runInWorker(route, request, snapshot, response);
    return JSON.stringify(await route.run(this.index, input ?? parseInput(route, request)));
  }

  close(): void {
    this.pool.close();
  }

  private async runInWorker(
    { url }: ReadRoute,
    request: ReadRequest,
    { address, release }: Snapshot,
    response: ServerResponse,
  ): Promise<Buffer> {
    const abortController = new AbortController();
    const cancelRead = (): void => abortController.abort(new TermwiseError('input', 'The client disconnected.'));
    const timer = request.canWrite
      ? undefined
      : setTimeout(() => abortController.abort(this.createTimeoutError()), this.timeoutMs);
    response.once('close', cancelRead);
    if (response.closed) cancelRead();
    try {
      return await this.pool.runTask({ url, request, address }, abortController.signal);
    } finally {
      clearTimeout(timer);
      response.off('close', cancelRead);
      release();
    }
  }

  private createTimeoutError(): TermwiseError {
    return new TermwiseError(
      'limit',
      `The request exceeds the time limit of ${this.timeoutMs / 1000} seconds. Split or simplify it, or send the write token.`,
    );
  }
}
