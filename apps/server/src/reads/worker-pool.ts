import { TermwiseError } from '@termwise/engine';
import { HttpError } from '../errors.ts';
import { WorkerProcess, type WorkerTask } from './worker-process.ts';

const MAX_WORKERS = 4;
/** A queued task retains its request body. */
const MAX_QUEUED_TASKS = 128;
/** A task waits this long for a running worker before another is started, which takes longer and has empty caches. */
const SPAWN_DELAY_MS = 100;
/** A cancelled task gets this long to finish, because killing its worker discards the worker's caches. */
const CANCELLATION_GRACE_MS = 1_000;
const IDLE_CHECK_INTERVAL_MS = 60_000;

interface QueuedTask {
  enqueueTime: number;
  start(worker: WorkerProcess): void;
}

/** Runs each task in its own worker process. Workers start on demand, and all but one stop when they are idle. */
export class WorkerPool {
  /** Oldest first, which is the order of preference. */
  private workers: WorkerProcess[] = [];
  private readonly busyWorkers = new Set<WorkerProcess>();
  private readonly queue = new Set<QueuedTask>();
  private spawnTimer?: NodeJS.Timeout;
  private readonly idleTimer = setInterval(() => this.stopIdleWorker(), IDLE_CHECK_INTERVAL_MS).unref();

  /** Rejects with `signal.reason` if the task is removed from the queue, or its worker is killed, because of `signal`. */
  async runTask(task: WorkerTask, signal: AbortSignal): Promise<Buffer> {
    const worker = await this.acquireWorker(signal);
    let graceTimer: NodeJS.Timeout | undefined;
    const scheduleStop = (): void => {
      graceTimer = setTimeout(() => worker.stop(signal.reason), CANCELLATION_GRACE_MS);
    };
    signal.addEventListener('abort', scheduleStop);
    try {
      return await worker.runTask(task);
    } finally {
      signal.removeEventListener('abort', scheduleStop);
      clearTimeout(graceTimer);
      this.busyWorkers.delete(worker);
      this.dispatchTasks();
    }
  }

  /** Call this after every client has disconnected, which empties the queue. */
  close(): void {
    clearTimeout(this.spawnTimer);
    clearInterval(this.idleTimer);
    this.queue.clear();
    for (const worker of this.workers) worker.stop(new TermwiseError('closed', 'The server has stopped.'));
  }

  private acquireWorker(signal: AbortSignal): Promise<WorkerProcess> {
    signal.throwIfAborted();
    if (this.queue.size >= MAX_QUEUED_TASKS) {
      throw new HttpError(503, 'failed', `The server has ${this.queue.size} slow requests queued. Try again later.`);
    }
    return new Promise((start, reject) => {
      const queuedTask = { enqueueTime: performance.now(), start };
      signal.addEventListener('abort', () => this.queue.delete(queuedTask) && reject(signal.reason));
      this.queue.add(queuedTask);
      this.dispatchTasks();
    });
  }

  private dispatchTasks(): void {
    clearTimeout(this.spawnTimer);
    this.workers = this.workers.filter(({ isAlive }) => isAlive);
    for (const task of this.queue) {
      const worker =
        this.workers.find((candidate) => !this.busyWorkers.has(candidate)) ?? this.spawnWorkerIfNeeded(task);
      if (!worker) break;
      this.queue.delete(task);
      this.busyWorkers.add(worker);
      task.start(worker);
    }
  }

  private spawnWorkerIfNeeded({ enqueueTime }: QueuedTask): WorkerProcess | undefined {
    if (this.workers.length >= MAX_WORKERS) return undefined;
    const delayMs = enqueueTime + SPAWN_DELAY_MS - performance.now();
    if (this.workers.length === 0 || delayMs <= 0) return this.workers[this.workers.push(new WorkerProcess()) - 1];
    this.spawnTimer = setTimeout(() => this.dispatchTasks(), delayMs);
    return undefined;
  }

  private stopIdleWorker(): void {
    this.workers.findLast((worker, i) => i > 0 && !this.busyWorkers.has(worker))?.stop();
  }
}
