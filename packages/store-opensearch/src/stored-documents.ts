import { type Document, TermwiseError } from '@termwise/common';
import type { ClusterClient } from './cluster/cluster-client.ts';
import { runSearch, type SearchHit, scrollHits } from './cluster/search.ts';
import { computeDigest } from './layout/tokens.ts';
import { isMetadataRecordId } from './metadata.ts';

/** In characters of JSON. */
const TARGET_PAGE_LENGTH = 8_000_000;
const MAX_PAGE_SIZE = 1_000;
/** The document length that is assumed when no document has a `size`. */
const DEFAULT_DOCUMENT_LENGTH = 200_000;
/** More than the number of models records that earlier rebuilds can have left in an index. */
const UNINDEXED_SAMPLE_SIZE = 50;

const INDEXED_DOCUMENTS = { exists: { field: 'encoding' } };

/**
 * Matches the documents that lack indexed fields, and the metadata records. `_reindex` and `_update_by_query` produce
 * such documents, because they copy `_source`, which excludes those fields. So does a format 1 client that is still
 * writing during a migration.
 */
export const UNINDEXED_DOCUMENTS = { bool: { must_not: INDEXED_DOCUMENTS } };

/**
 * Yields every stored document with its sequence number. The page size is derived from the average document length.
 * @param overrides Properties that are added to the search request, or replace its defaults.
 */
export async function* scanStoredDocuments(client: ClusterClient, overrides: object = {}): AsyncGenerator<SearchHit> {
  const { aggregations } = await runSearch(client, { size: 0, aggs: { size: { avg: { field: 'size' } } } });
  const averageLength = aggregations.size.value ?? DEFAULT_DOCUMENT_LENGTH;
  const pageSize = Math.min(MAX_PAGE_SIZE, Math.ceil(TARGET_PAGE_LENGTH / averageLength));
  for await (const hit of scrollHits(client, { sort: ['_doc'], seq_no_primary_term: true, ...overrides }, pageSize)) {
    if (!isMetadataRecordId(hit._id)) yield hit;
  }
}

/** The cluster serves this from its request cache until the next refresh. */
export async function hasUnindexedDocuments(client: ClusterClient, modelsId: string): Promise<boolean> {
  const query = { bool: { must_not: [INDEXED_DOCUMENTS, { ids: { values: ['setup', 'commit', modelsId] } }] } };
  const body = { query, size: UNINDEXED_SAMPLE_SIZE, track_total_hits: false, _source: false };
  const { hits } = await runSearch(client, body, { request_cache: true });
  return hits.hits.some(({ _id }) => !isMetadataRecordId(_id));
}

/** @throws TermwiseError `damaged` if the stored JSON is not the document that `_id` identifies. */
export function parseStoredDocument(client: ClusterClient, hit: SearchHit): Document {
  let document: Document | undefined;
  try {
    document = JSON.parse(hit._source.json);
  } catch {
    // Reported below.
  }
  if (typeof document?.id !== 'string' || typeof document.text !== 'string') {
    throw createDamageError(client, hit, 'its stored JSON is not a valid document');
  }
  if (hit._id !== computeDigest(document.id)) throw createDamageError(client, hit, 'its _id does not match its id');
  return document;
}

export function createDamageError(
  client: ClusterClient,
  { _id }: SearchHit,
  reason: string,
  remedy = 'Index it again, delete it in OpenSearch, or restore a snapshot.',
): TermwiseError {
  const message = `The document with _id ${JSON.stringify(_id)} in ${client.location} is damaged: ${reason}. ${remedy}`;
  return new TermwiseError('damaged', message);
}
