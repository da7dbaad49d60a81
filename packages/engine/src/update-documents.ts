import { type DocumentUpdate, validateDocuments } from '@termwise/client';
import type { Document } from '@termwise/common';
import { createDocumentNotFoundError, type PassageEmbedder, type Store } from '@termwise/query';

/** Fields that describe offsets in `text`, and are invalid once it changes. */
const TEXT_LAYOUT_FIELDS = ['$pages', '$pageLabels', '$headings', '$headingLevels', '$anchors'];
/** Stored documents are read in batches of this size, to bound memory. */
const BATCH_SIZE = 100;

/** Applies `updates` in one commit, and returns the number of documents changed. It must run in the write queue. */
export async function updateDocuments(
  store: Store,
  updates: DocumentUpdate[],
  embedder?: PassageEmbedder,
): Promise<number> {
  const updatesById = new Map<string, DocumentUpdate[]>();
  for (const update of updates) updatesById.set(update.id, [...(updatesById.get(update.id) ?? []), update]);
  const ids = [...updatesById.keys()];
  const applyUpdates = (document: Document): Document =>
    (updatesById.get(document.id) ?? []).reduce<Document>(applyUpdate, document);

  async function* iterateUpdatedDocuments(): AsyncGenerator<Document> {
    for (let start = 0; start < ids.length; start += BATCH_SIZE) {
      const batch = ids.slice(start, start + BATCH_SIZE);
      for (const [i, document] of (await store.read((searcher) => searcher.get(batch))).entries()) {
        if (!document) throw createDocumentNotFoundError(batch[i]);
        yield applyUpdates(document);
      }
    }
  }

  // A cluster cannot roll back, so every update is validated before the first is written.
  for await (const _ of validateDocuments(iterateUpdatedDocuments()));
  await (store.transform
    ? store.transform(ids, applyUpdates, embedder)
    : store.add(iterateUpdatedDocuments(), {}, embedder));
  return ids.length;
}

function applyUpdate(document: Document, update: DocumentUpdate): Document {
  const fields = new Map(Object.entries(document));
  if (update.text !== undefined && update.text !== document.text) {
    for (const name of TEXT_LAYOUT_FIELDS) fields.delete(name);
  }
  for (const [name, value] of Object.entries(update)) {
    if (value === null) fields.delete(name);
    else if (value !== undefined) fields.set(name, value);
  }
  return Object.fromEntries(fields) as Document;
}
