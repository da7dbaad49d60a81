/** Operations that OpenSearch broadcasts to every copy of every shard. */
import type { StoreSize } from '@termwise/query';
import type { ClusterClient, ClusterRequest } from './cluster/cluster-client.ts';
import { assertCompleteResponse, type ShardReport } from './cluster/errors.ts';

const FORCE_MERGE_TIMEOUT_MS = 86_400_000;

export async function refreshIndex(client: ClusterClient): Promise<void> {
  await broadcastRequest(client, { method: 'POST', path: '_refresh' });
}

/** Returns the totals of the primary shards. */
export async function readStoreSize(client: ClusterClient): Promise<Omit<StoreSize, 'format'>> {
  type ShardStats = { store: { size_in_bytes: number }; segments: { count: number }; docs: { deleted: number } };
  const request = { method: 'GET', path: '_stats/store,segments,docs' } as const;
  const { store, segments, docs } = (await broadcastRequest<{ _all: { primaries: ShardStats } }>(client, request))._all
    .primaries;
  return { bytes: store.size_in_bytes, segments: segments.count, deleted: docs.deleted };
}

/** Expunges deleted documents. */
export async function compactIndex(client: ClusterClient): Promise<void> {
  await broadcastRequest(client, { method: 'POST', path: '_flush' });
  await broadcastRequest(client, {
    method: 'POST',
    path: '_forcemerge',
    querystring: { only_expunge_deletes: true },
    timeoutMs: FORCE_MERGE_TIMEOUT_MS,
  });
  // The files of merged segments are deleted only when no reader and no commit references them.
  await refreshIndex(client);
  await broadcastRequest(client, { method: 'POST', path: '_flush', querystring: { force: true } });
}

function broadcastRequest<Response>(client: ClusterClient, request: ClusterRequest): Promise<Response> {
  return client.retry(async () => {
    const response = await client.send<Response & ShardReport>(request);
    // An unassigned replica counts as neither successful nor failed, and serves no searches.
    if (response._shards?.failed !== 0) assertCompleteResponse(client.location, response);
    return response;
  });
}
