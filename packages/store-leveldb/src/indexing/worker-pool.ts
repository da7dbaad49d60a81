import { availableParallelism } from 'node:os';
import type { IndexSetup } from '@termwise/query';
import { type IndexingWorker, SegmentIndexer } from './segment-indexer.ts';
import { ThreadWorker } from './thread-worker.ts';

/** Input up to this many characters is analyzed in the calling thread, which is faster than starting a worker. */
const MAX_INLINE_LENGTH = 64_000;
/** Input from this many characters uses every thread. Smaller input uses one, as each thread creates a segment. */
export const MIN_PARALLEL_LENGTH = 2_000_000;
const MAX_DEFAULT_THREADS = 4;
const IDLE_TIMEOUT_MS = 10_000;

/** The indexing workers of one index. They outlive a write by an idle timeout, as JIT warm-up is slow. */
export class WorkerPool {
  readonly setup: IndexSetup;
  private readonly threads: number;
  private inlineWorker?: SegmentIndexer;
  private readonly workers: ThreadWorker[] = [];
  private idleTimer?: NodeJS.Timeout;

  constructor(setup: IndexSetup, threads = Math.min(availableParallelism(), MAX_DEFAULT_THREADS)) {
    this.setup = setup;
    this.threads = threads;
  }

  /** Returns the workers for an input of at least `length` characters. */
  acquireWorkers(length: number): IndexingWorker[] {
    clearTimeout(this.idleTimer);
    if (this.threads === 0 || length <= MAX_INLINE_LENGTH) {
      this.inlineWorker ??= new SegmentIndexer(this.setup);
      return [this.inlineWorker];
    }
    const count = length < MIN_PARALLEL_LENGTH ? 1 : this.threads;
    while (this.workers.length < count) this.workers.push(new ThreadWorker(this.setup));
    return this.workers.slice(0, count);
  }

  scheduleShutdown(): void {
    clearTimeout(this.idleTimer);
    if (this.workers.length > 0) this.idleTimer = setTimeout(() => this.stop(), IDLE_TIMEOUT_MS).unref();
  }

  /** Terminates the workers, discarding their unfinished segments. */
  async stop(): Promise<void> {
    clearTimeout(this.idleTimer);
    this.inlineWorker = undefined;
    await Promise.all(this.workers.splice(0).map((worker) => worker.stop()));
  }
}
