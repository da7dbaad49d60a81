/** Yields the items of `source`. Throws `signal.reason` as soon as `signal` aborts, even if `source` is blocked. */
export async function* iterateUntilAborted<T>(source: AsyncIterable<T>, signal: AbortSignal): AsyncGenerator<T> {
  const iterator = source[Symbol.asyncIterator]();
  // `Promise.race` against one long-lived promise would retain every item in memory.
  let rejectPending: ((reason: unknown) => void) | undefined;
  const handleAbort = (): void => rejectPending?.(signal.reason);
  signal.addEventListener('abort', handleAbort);
  try {
    for (;;) {
      signal.throwIfAborted();
      const { done, value } = await new Promise<IteratorResult<T>>((resolve, reject) => {
        rejectPending = reject;
        iterator.next().then(resolve, reject);
      });
      if (done) return;
      yield value;
    }
  } finally {
    signal.removeEventListener('abort', handleAbort);
    const closed = iterator.return?.().catch(() => {});
    // `return()` on a blocked generator does not resolve until the generator resumes.
    if (!signal.aborted) await closed;
  }
}
