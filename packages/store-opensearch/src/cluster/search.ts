import { TermwiseError } from '@termwise/common';
import type { ClusterClient } from './cluster-client.ts';
import { assertCompleteResponse, createResponseError, type ErrorCause, type ShardReport } from './errors.ts';

/** A query in the OpenSearch query DSL. */
export type Query = Record<string, unknown>;

export interface SearchHit {
  _id: string;
  _score: number;
  _source: { json: string };
  _seq_no: number;
  _primary_term: number;
  sort: (string | number)[];
  fields: Record<string, (string | number)[] | undefined>;
  inner_hits?: Record<string, { hits: { hits: SearchHit[] } }>;
  /** In an inner hit: the index of the nested document. */
  _nested: { offset: number };
}

export interface Bucket {
  key: string;
  doc_count: number;
}

export interface AggregationResult {
  value: number | null;
  buckets: Bucket[];
  doc_count_error_upper_bound: number;
}

export interface SearchResponse extends ShardReport {
  hits: { total: { value: number }; hits: SearchHit[] };
  aggregations: Record<string, AggregationResult>;
  suggest?: Record<string, { options: { text: string }[] }[]>;
  profile?: { shards: { searches: { query: { description: string }[] }[] }[] };
  _scroll_id: string;
}

/** The default of `index.max_result_window`. */
export const MAX_RESULT_WINDOW = 10_000;
const MULTI_SEARCH_SIZE = 64;
const SCROLL_KEEP_ALIVE = '10m';
/**
 * A scripted similarity is not thread-safe, so concurrent segment search returns wrong scores. `terminate_after`
 * disables it for one request, whatever the cluster's settings. No shard can have this many documents.
 */
const SINGLE_THREADED = { terminate_after: 2 ** 31 - 1 };

export function runSearch(client: ClusterClient, body: object, querystring = {}): Promise<SearchResponse> {
  return client.retry(async () => {
    const response = await client.send<SearchResponse>({
      method: 'POST',
      path: '_search',
      querystring: { ...querystring, ...getRouting(client) },
      body: { ...SINGLE_THREADED, ...body },
    });
    assertCompleteResponse(client.location, response);
    return response;
  });
}

/** Runs searches through `_msearch`, which returns status 200 even if some of them fail. */
export async function runMultiSearch(client: ClusterClient, bodies: object[]): Promise<SearchResponse[]> {
  type MultiSearchResponse = { responses: (SearchResponse & { status: number; error?: ErrorCause })[] };
  const header = JSON.stringify(getRouting(client));
  const results: SearchResponse[] = [];
  for (const chunk of splitIntoChunks(bodies, MULTI_SEARCH_SIZE)) {
    const ndjson = chunk.map((body) => `${header}\n${JSON.stringify({ ...SINGLE_THREADED, ...body })}\n`).join('');
    await client.retry(async () => {
      const { responses } = await client.send<MultiSearchResponse>({ method: 'POST', path: '_msearch', ndjson });
      for (const response of responses) {
        if (response.error) throw createResponseError(client.location, response.status, response.error);
        assertCompleteResponse(client.location, response);
      }
      results.push(...responses);
    });
  }
  return results;
}

/** Reads documents by `_id` in real time, which includes writes that are not refreshed yet. */
export function fetchLatest(client: ClusterClient, ids: string[]): Promise<(SearchHit | undefined)[]> {
  type MultiGetResponse = { docs: (SearchHit & { error?: ErrorCause })[] };
  return client.retry(async () => {
    const { docs } = await client.send<MultiGetResponse>({ method: 'POST', path: '_mget', body: { ids } });
    return docs.map((hit) => {
      if (hit.error) throw createResponseError(client.location, 503, hit.error);
      return hit._source && hit;
    });
  });
}

function getRouting({ searchPreference }: ClusterClient): { preference?: string } {
  return searchPreference ? { preference: searchPreference } : {};
}

/** Returns the first `count` hits, scrolling if `count` exceeds `MAX_RESULT_WINDOW`. */
export async function fetchHits(client: ClusterClient, body: object, count: number): Promise<SearchHit[]> {
  if (count <= MAX_RESULT_WINDOW)
    return (await runSearch(client, { ...body, size: count, track_total_hits: false })).hits.hits;
  const hits: SearchHit[] = [];
  for await (const hit of scrollHits(client, body, MAX_RESULT_WINDOW)) if (hits.push(hit) === count) break;
  return hits;
}

/** Yields all hits from a snapshot taken when the search starts. */
export async function* scrollHits(client: ClusterClient, body: object, pageSize: number): AsyncGenerator<SearchHit> {
  let response = await runSearch(
    client,
    { ...body, size: pageSize, track_total_hits: true },
    { scroll: SCROLL_KEEP_ALIVE },
  );
  const path = '/_search/scroll';
  try {
    for (let remainingCount = response.hits.total.value; remainingCount > 0; ) {
      // A page whose response was lost cannot be requested again, so the scroll ends before the total is reached.
      if (response.hits.hits.length === 0) {
        throw new TermwiseError(
          'failed',
          `A scroll over ${client.location} omitted ${remainingCount} documents. Retry.`,
        );
      }
      yield* response.hits.hits;
      remainingCount -= response.hits.hits.length;
      if (remainingCount === 0) break;
      response = await client.sendWithRetry({
        method: 'POST',
        path,
        body: { scroll: SCROLL_KEEP_ALIVE, scroll_id: response._scroll_id },
      });
      assertCompleteResponse(client.location, response);
    }
  } finally {
    // If this fails, the scroll context expires after `SCROLL_KEEP_ALIVE`.
    await client.send({ method: 'DELETE', path, body: { scroll_id: [response._scroll_id] } }).catch(() => {});
  }
}

export function* splitIntoChunks<Item>(items: Item[], chunkSize: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += chunkSize) yield items.slice(start, start + chunkSize);
}
