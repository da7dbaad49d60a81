/**
 * Writes run in call order, so a document source that awaits a write on the same index would wait for its own `add`.
 * A call that the source only starts is legal, so such a call is rejected only once the source has stopped yielding.
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import { type Document, TermwiseError } from '@termwise/common';

/** How long a source may be blocked while one of its calls is queued behind the `add`. */
const DEADLOCK_TIMEOUT_MS = 2_000;

interface TrackedSource {
  /** Identifies the write queue. */
  queueKey: unknown;
  /** Has a value in the source's own asynchronous context. */
  context: AsyncLocalStorage<true>;
  /** Set while `add` waits for the next document. */
  blockedSince?: number;
}

const trackedSources = new Set<TrackedSource>();

/** Calls `runAdd` with the documents, tracking the calls that their source makes meanwhile. */
export async function trackSource<T>(
  queueKey: unknown,
  documents: AsyncIterable<Document>,
  runAdd: (documents: AsyncIterable<Document>) => Promise<T>,
): Promise<T> {
  const source: TrackedSource = { queueKey, context: new AsyncLocalStorage() };
  const iterator = documents[Symbol.asyncIterator]();
  const resumeSource = async (method: 'next' | 'return'): Promise<IteratorResult<Document>> => {
    source.blockedSince = performance.now();
    try {
      return (await source.context.run(true, () => iterator[method]?.())) ?? { done: true, value: undefined };
    } finally {
      source.blockedSince = undefined;
    }
  };
  trackedSources.add(source);
  try {
    return await runAdd({
      [Symbol.asyncIterator]: () => ({ next: () => resumeSource('next'), return: () => resumeSource('return') }),
    });
  } finally {
    trackedSources.delete(source);
    // An enabled context slows every promise in the process.
    source.context.disable();
  }
}

/**
 * Runs a call that waits for the write queue.
 * @param startCall Must not write once `signal` has aborted.
 * @throws `usage` if the caller is the document source of an `add` in that queue, and is blocked.
 */
export function rejectIfDeadlocked<T>(queueKey: unknown, startCall: (signal?: AbortSignal) => Promise<T>): Promise<T> {
  const caller = [...trackedSources].find((source) => source.queueKey === queueKey && source.context.getStore());
  if (!caller) return startCall();
  const abortController = new AbortController();
  const callTime = performance.now();
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      if (!(performance.now() - Math.max(callTime, caller.blockedSince ?? Infinity) > DEADLOCK_TIMEOUT_MS)) return;
      clearInterval(timer);
      abortController.abort(createDeadlockError());
      reject(abortController.signal.reason);
    }, DEADLOCK_TIMEOUT_MS / 10);
    startCall(abortController.signal)
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}

function createDeadlockError(): TermwiseError {
  return new TermwiseError(
    'usage',
    'The document source of add cannot await a write or close on the same index, because that call waits for the add. Make the call before or after add.',
  );
}
