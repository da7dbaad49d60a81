import type { ClusterClient } from '../cluster/cluster-client.ts';
import { ClusterSearcher } from './cluster-searcher.ts';

/** Above this size, statistics are expensive, so other processes' commits invalidate them only after `LARGE_INDEX_TTL_MS`. */
const LARGE_DOCUMENT_COUNT = 1_000_000;
const LARGE_INDEX_TTL_MS = 60_000;
/** Bounds staleness when a killed process has written documents without a commit. */
const MAX_TTL_MS = 600_000;

/** Caches a searcher, and with it the collection statistics, until the next commit. */
export class SearcherCache {
  private readonly client: ClusterClient;
  private entry?: { searcher: Promise<ClusterSearcher>; commitId?: string; createdTime: number; isLarge?: boolean };

  constructor(client: ClusterClient) {
    this.client = client;
  }

  getSearcher(commitId: string | undefined): Promise<ClusterSearcher> {
    if (this.entry) {
      const { searcher, createdTime, isLarge } = this.entry;
      const ttlMs = commitId === this.entry.commitId ? MAX_TTL_MS : isLarge ? LARGE_INDEX_TTL_MS : 0;
      if (Math.abs(Date.now() - createdTime) < ttlMs) return searcher;
    }
    const entry = { searcher: ClusterSearcher.open(this.client), commitId, createdTime: Date.now(), isLarge: false };
    this.entry = entry;
    entry.searcher.then(
      ({ documentCount: documents }) => {
        entry.isLarge = documents > LARGE_DOCUMENT_COUNT;
      },
      () => this.clear(),
    );
    return entry.searcher;
  }

  clear(): void {
    this.entry = undefined;
  }
}
