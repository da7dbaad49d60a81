import { type BatchLimits, type Document, splitIntoBatches } from '@termwise/common';

/** Sizes are characters of JSON. */
const INCREMENTAL_LIMITS: BatchLimits = { maxSize: 8_000_000 };
/** A cluster has no transactions. To approximate one, this much input is validated before any of it is sent. */
const SINGLE_COMMIT_LIMITS: BatchLimits = { maxSize: 64_000_000, maxAgeMs: Number.POSITIVE_INFINITY };

interface SerializedDocument {
  id: string;
  json: string;
  hasFingerprint: boolean;
}

export interface DocumentBatch {
  /** The last document with each id, so that the order in which concurrent requests are applied is irrelevant. */
  documents: SerializedDocument[];
  /** The number of documents that were dropped for a later one with the same id. */
  duplicateCount: number;
}

export async function* createDocumentBatches(
  documents: AsyncIterable<Document>,
  isIncremental: boolean,
): AsyncGenerator<DocumentBatch> {
  const limits = isIncremental ? INCREMENTAL_LIMITS : SINGLE_COMMIT_LIMITS;
  for await (const batch of splitIntoBatches(serializeDocuments(documents), ({ json }) => json.length, limits)) {
    const documentsById = new Map(batch.map((document) => [document.id, document]));
    yield { documents: [...documentsById.values()], duplicateCount: batch.length - documentsById.size };
  }
}

async function* serializeDocuments(documents: AsyncIterable<Document>): AsyncGenerator<SerializedDocument> {
  for await (const document of documents) {
    yield { id: document.id, json: JSON.stringify(document), hasFingerprint: document.$stamp !== undefined };
  }
}
