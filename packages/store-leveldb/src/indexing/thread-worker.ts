import { Worker } from 'node:worker_threads';
import { TermwiseError } from '@termwise/common';
import type { BuiltSegment } from '@termwise/index';
import type { IndexSetup } from '@termwise/query';
import type { IndexingWorker } from './segment-indexer.ts';

/** Documents to add, or the name of another IndexingWorker method. */
export type Request = string[] | 'finish' | 'release';

/** A SegmentIndexer that runs in a worker thread. */
export class ThreadWorker implements IndexingWorker {
  private readonly worker: Worker;
  private readonly pendingRequests: { resolve: (response: never) => void; reject: (error: Error) => void }[] = [];
  private failure?: TermwiseError;

  constructor({ models, settings }: IndexSetup) {
    // The host's own flags, such as --input-type or a loader, would be wrong for this file.
    this.worker = new Worker(new URL('./worker.js', import.meta.url), {
      workerData: { models, settings },
      execArgv: [],
      // The default size costs 30 MB more, and saves no time.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    this.worker.on('message', (response) => {
      this.pendingRequests.shift()?.resolve(response as never);
      if (this.pendingRequests.length === 0) this.worker.unref();
    });
    this.worker.on('error', (error) => this.fail(error.message, error));
    this.worker.on('exit', (code) => this.fail(`it exited with code ${code}`));
    this.worker.unref();
  }

  add(documents: string[]): Promise<void> {
    return this.sendRequest(documents);
  }

  finish(): Promise<BuiltSegment[]> {
    return this.sendRequest('finish');
  }

  release(): Promise<void> {
    return this.sendRequest('release');
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private sendRequest<T>(message: Request): Promise<T> {
    if (this.failure) return Promise.reject(this.failure);
    this.worker.ref();
    this.worker.postMessage(message);
    return new Promise((resolve, reject) => this.pendingRequests.push({ resolve, reject }));
  }

  private fail(reason: string, cause?: Error): void {
    this.failure ??= new TermwiseError(
      'failed',
      `An indexing thread failed: ${reason}. The index is intact at its last commit. Retry, or set --threads 0.`,
      { cause },
    );
    for (const { reject } of this.pendingRequests.splice(0)) reject(this.failure);
  }
}
