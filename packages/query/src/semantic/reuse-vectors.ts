import type { PassageEmbedder } from './types.ts';

/**
 * Returns an embedder that passes to `embedder` only the passages that have no vector yet.
 * @param findVectors Returns the stored vectors of those hashes that have one.
 */
export function reuseVectors(
  embedder: PassageEmbedder,
  findVectors: (hashes: string[]) => Promise<Map<string, Int8Array>>,
): PassageEmbedder {
  return {
    // Which passages are new is not known until `embed`.
    enqueue() {},
    async embed(passages) {
      const vectors = await findVectors([...new Set(passages.map(({ hash }) => hash))]);
      const missing = passages.filter(({ hash }) => !vectors.has(hash));
      embedder.enqueue(missing);
      for (const [i, vector] of (await embedder.embed(missing)).entries()) vectors.set(missing[i].hash, vector);
      return passages.map(({ hash }) => vectors.get(hash) as Int8Array);
    },
  };
}
