/** Returns a function that shares one call of `compute` while it is pending, and its result for `ttlMs` afterward. */
export function memoizeWithTtl<T>(ttlMs: number, compute: () => Promise<T>): () => Promise<T> {
  let result: Promise<T>;
  let expiryTime = 0;
  return () => {
    if (performance.now() < expiryTime) return result;
    expiryTime = Infinity;
    result = compute();
    result.then(
      () => (expiryTime = performance.now() + ttlMs),
      () => (expiryTime = 0),
    );
    return result;
  };
}
