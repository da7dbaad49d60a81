import { reuseVectors, type Store } from '@termwise/query';
import { LevelDbStore } from '@termwise/store-leveldb';
import type { IndexModels } from './index-models.ts';

/** Copies the last commit of `store` into an empty directory. A cluster is reindexed, with its settings and models. */
export async function copyStore(store: Store, directory: string, models: IndexModels): Promise<void> {
  if (store.localStorage) return store.localStorage.backup(directory);
  const copy = await LevelDbStore.open(directory, async () => ({ settings: store.settings, models: store.models }));
  try {
    const findVectors = async (hashes: string[]) => (await store.findVectors?.(hashes)) ?? new Map();
    await models.runWithEmbedder((embedder) =>
      copy.add(store.export(), {}, embedder && reuseVectors(embedder, findVectors)),
    );
    await copy.runMaintenance();
  } finally {
    await copy.close();
  }
}
