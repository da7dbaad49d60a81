import { splitIntoBatches } from '@termwise/common';
import type { PassageEmbedder } from '@termwise/query';
import type { ClusterClient } from './cluster/cluster-client.ts';
import { PayloadTooLargeError } from './cluster/errors.ts';
import type { Query, SearchHit } from './cluster/search.ts';
import { refreshIndex } from './maintenance.ts';
import { upgradeMapping } from './open-index.ts';
import { parseStoredDocument, scanStoredDocuments } from './stored-documents.ts';
import { type BulkOperation, createReplacement, createResultCounts, sendBulkOperations } from './writing/bulk.ts';
import type { DocumentEncoder } from './writing/document-encoder.ts';
import { type EncodeDocument, prepareEncoding } from './writing/passage-encoder.ts';

/** Characters of stored JSON that are buffered. */
const BATCH_LENGTH = 8_000_000;

/**
 * Indexes the stored documents that match `query` again, in place, without committing. A document that another process
 * replaces or deletes meanwhile is skipped.
 */
export async function reindexDocuments(
  client: ClusterClient,
  encoder: DocumentEncoder,
  query: Query,
  embedder?: PassageEmbedder,
): Promise<void> {
  function* encodeHits(hits: SearchHit[], encode: EncodeDocument, isSplit: boolean): Generator<BulkOperation> {
    for (const hit of hits) {
      yield createReplacement(parseStoredDocument(client, hit).id, hit, encode(hit._source.json, isSplit));
    }
  }

  /** Nested sections make a request larger, which must not prevent a document that is stored from being indexed. */
  async function replaceDocuments(hits: SearchHit[], encode: EncodeDocument): Promise<void> {
    try {
      await sendBulkOperations(client, encodeHits(hits, encode, true), createResultCounts());
    } catch (error) {
      if (!(error instanceof PayloadTooLargeError)) throw error;
      if (hits.length > 1) {
        for (const hit of hits) await replaceDocuments([hit], encode);
        return;
      }
      await sendBulkOperations(client, encodeHits(hits, encode, false), createResultCounts());
      process.emitWarning(`${error.message} Until it is added again, it is ranked as one section.`, 'Termwise');
    }
  }

  await upgradeMapping(client);
  // Exposes the writes of a process that was killed before its commit.
  await refreshIndex(client);
  const hits = scanStoredDocuments(client, { query });
  for await (const batch of splitIntoBatches(hits, (hit) => hit._source.json?.length ?? 0, { maxSize: BATCH_LENGTH })) {
    for (const hit of embedder ? batch : []) parseStoredDocument(client, hit);
    const jsons = batch.map(({ _source }) => _source.json);
    await replaceDocuments(batch, await prepareEncoding(client, encoder, jsons, embedder));
  }
}
