import { BatchTracker, type Document, iterateUntilAborted } from '@termwise/common';
import type { BuiltSegment } from '@termwise/index';
import { indexLargeDocument, MAX_WORKER_TEXT_LENGTH } from './large-document.ts';
import type { IndexingWorker } from './segment-indexer.ts';
import { MIN_PARALLEL_LENGTH, type WorkerPool } from './worker-pool.ts';

/** Characters of JSON in a batch, over all workers. With the chunks in flight, this bounds the memory of indexing. */
const BATCH_LIMITS = { maxSize: 30_000_000, maxItemCount: 300_000 };
const CHUNK_LENGTH = 128_000;
const CHUNKS_IN_FLIGHT = 16;

interface WorkerQueue {
  worker: IndexingWorker;
  chunk: string[];
  length: number;
  /** The number of chunks that the worker has not analyzed yet. */
  backlog: number;
}

/**
 * Distributes documents over the workers, and stores each batch's segments while the next batch is analyzed. A batch
 * is a prefix of the remaining input. Adjacent documents share rare words, so they are sent to one worker, in chunks.
 */
export class IndexingPipeline {
  private readonly pool: WorkerPool;
  private readonly store: (segments: BuiltSegment[]) => Promise<void>;
  /** The first queue receives new documents. */
  private queues?: WorkerQueue[];
  /** Within a batch, documents with one id are sent to one worker, which preserves their order. */
  private readonly queueById = new Map<string, WorkerQueue>();
  /** The first documents are buffered until the input size determines the number of workers. */
  private readonly buffered: [id: string, json: string][] = [];
  private readonly inFlight: Promise<void>[] = [];
  private readonly batch = new BatchTracker(BATCH_LIMITS);
  private pendingStore: Promise<void> = Promise.resolve();
  private readonly failure = new AbortController();

  constructor(pool: WorkerPool, store: (segments: BuiltSegment[]) => Promise<void>) {
    this.pool = pool;
    this.store = store;
  }

  async run(documents: AsyncIterable<Document>): Promise<void> {
    try {
      for await (const document of iterateUntilAborted(documents, this.failure.signal)) {
        if (document.text.length > MAX_WORKER_TEXT_LENGTH) {
          await this.flush();
          await this.store([await indexLargeDocument(this.pool.setup, document)]);
          continue;
        }
        const json = JSON.stringify(document);
        this.batch.add(json.length);
        if (this.queues) this.enqueue(this.queues, document.id, json);
        else if (this.buffered.push([document.id, json]) && this.batch.size >= MIN_PARALLEL_LENGTH) this.createQueues();
        while (this.inFlight.length > CHUNKS_IN_FLIGHT) await this.inFlight.shift();
        if (this.batch.isFull()) await this.endBatch();
      }
      await this.flush();
      this.pool.scheduleShutdown();
    } catch (error) {
      // A batch that was complete before the failure is still stored.
      await this.pendingStore.catch(() => {});
      await this.pool.stop();
      throw error;
    }
  }

  /** Stores every document so far. */
  private async flush(): Promise<void> {
    if (this.batch.size > 0) await this.endBatch();
    await this.pendingStore;
  }

  private createQueues(): WorkerQueue[] {
    const queues = this.pool
      .acquireWorkers(this.batch.size)
      .map((worker) => ({ worker, chunk: [], length: 0, backlog: 0 }));
    for (const [id, json] of this.buffered.splice(0)) this.enqueue(queues, id, json);
    this.queues = queues;
    return queues;
  }

  private enqueue(queues: WorkerQueue[], id: string, json: string): void {
    const queue = this.queueById.get(id) ?? queues[0];
    this.queueById.set(id, queue);
    queue.chunk.push(json);
    queue.length += json.length;
    if (queue.length < CHUNK_LENGTH) return;
    this.sendChunk(queue);
    queues.sort((a, b) => a.backlog - b.backlog);
  }

  private sendChunk(queue: WorkerQueue): void {
    queue.backlog++;
    this.inFlight.push(this.abortOnRejection(queue.worker.add(queue.chunk.splice(0)).finally(() => queue.backlog--)));
    queue.length = 0;
  }

  private async endBatch(): Promise<void> {
    const queues = this.queues ?? this.createQueues();
    for (const queue of queues) this.sendChunk(queue);
    const added = this.abortOnRejection(Promise.all(this.inFlight));
    const segments = this.abortOnRejection(Promise.all(queues.map(({ worker }) => worker.finish())));
    await this.pendingStore;
    this.pendingStore = this.abortOnRejection(
      added.then(async () => {
        await this.store((await segments).flat());
        await Promise.all(queues.map(({ worker }) => worker.release?.()));
      }),
    );
    this.queueById.clear();
    this.batch.reset();
  }

  /** Aborts the wait for the next document if `promise`, which is awaited later, rejects first. */
  private abortOnRejection<T>(promise: Promise<T>): Promise<T> {
    promise.catch((error) => this.failure.abort(error));
    return promise;
  }
}
