import type { Document } from '@termwise/common';
import { createDocumentNotFoundError, type PassageEmbedder } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { RetryableError } from '../cluster/errors.ts';
import { fetchLatest, splitIntoChunks } from '../cluster/search.ts';
import { computeDigest } from '../layout/tokens.ts';
import { parseStoredDocument } from '../stored-documents.ts';
import { createReplacement, type ResultCounts, sendBulkOperations } from './bulk.ts';
import type { DocumentEncoder } from './document-encoder.ts';
import { prepareEncoding } from './passage-encoder.ts';

const CHUNK_SIZE = 100;

/**
 * Replaces each document by `transform(document)`, without committing. A document that another process changes
 * between the read and the write is read and transformed again, so neither change is lost.
 * @param transform Must be idempotent, because a lost response is indistinguishable from a conflict.
 */
export async function transformDocuments(
  client: ClusterClient,
  encoder: DocumentEncoder,
  ids: string[],
  transform: (document: Document) => Document,
  counts: ResultCounts,
  embedder?: PassageEmbedder,
): Promise<void> {
  for (let pendingIds of splitIntoChunks(ids, CHUNK_SIZE)) {
    await client.retry(async () => {
      const changes = (await fetchLatest(client, pendingIds.map(computeDigest))).map((hit, index) => {
        if (!hit) throw createDocumentNotFoundError(pendingIds[index]);
        return { hit, json: JSON.stringify(transform(parseStoredDocument(client, hit))) };
      });
      const jsons = changes.map(({ json }) => json);
      const encode = await prepareEncoding(client, encoder, jsons, embedder);
      const operations = changes.map(({ hit, json }, index) => createReplacement(pendingIds[index], hit, encode(json)));
      pendingIds = await sendBulkOperations(client, operations, counts);
      if (pendingIds.length === 0) return;
      throw new RetryableError(`Other processes keep changing the document ${JSON.stringify(pendingIds[0])}. Retry.`);
    });
  }
}
