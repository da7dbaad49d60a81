import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { ErrorBody } from '@termwise/client';
import { limits, type SnapshotAddress, TermwiseError } from '@termwise/engine';
import type { ReadRequest } from './read-route.ts';

export interface WorkerTask {
  url: string;
  request: ReadRequest;
  address: SnapshotAddress;
}

export type WorkerResponse = { json: Buffer } | ErrorBody;

/** A process, unlike a thread, can be stopped at any point and can run out of memory without affecting the server. */
export class WorkerProcess {
  isAlive = true;
  private readonly child: ChildProcess;
  private pendingTask?: { resolve(json: Buffer): void; reject(error: unknown): void };

  constructor() {
    this.child = fork(fileURLToPath(new URL('./read-worker.js', import.meta.url)), {
      execArgv: [`--max-old-space-size=${Math.round(limits.requestMemory / 2 ** 20)}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child.on('message', (response: WorkerResponse) => {
      if ('json' in response) this.pendingTask?.resolve(response.json);
      else this.pendingTask?.reject(new TermwiseError(response.error.code, response.error.message));
    });
    this.child.on('error', (error) => this.stop(createFailedError(error.message)));
    this.child.on('exit', (code, signal) => this.stop(createExitError(code, signal)));
  }

  /** Returns the JSON of the response. */
  runTask(task: WorkerTask): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.pendingTask = { resolve, reject };
      this.child.send(task);
    });
  }

  /** Kills the process, and rejects its pending task with `reason`. */
  stop(reason?: unknown): void {
    if (this.isAlive) this.child.kill('SIGKILL');
    this.isAlive = false;
    this.pendingTask?.reject(reason);
  }
}

/** V8 aborts when its heap is full, which Windows reports as exit code 134. */
function createExitError(code: number | null, signal: string | null): TermwiseError {
  if (signal !== 'SIGABRT' && code !== 134) return createFailedError(`it exited with ${signal ?? `code ${code}`}`);
  return new TermwiseError(
    'limit',
    `The request exceeds the limit of ${limits.requestMemory} bytes of memory. Split it, or request fewer results.`,
  );
}

function createFailedError(reason: string): TermwiseError {
  return new TermwiseError('failed', `The server's worker process failed (${reason}). Send the request again.`);
}
