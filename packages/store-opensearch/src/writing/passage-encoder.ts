import { TermwiseError } from '@termwise/common';
import { type EmbeddingSettings, listPassages, type PassageEmbedder, reuseVectors } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { createResponseError, type ErrorCause } from '../cluster/errors.ts';
import { splitIntoChunks } from '../cluster/search.ts';
import { createPassageProperties, encodePassage, PASSAGE_FIELDS, PASSAGES_PATH } from '../layout/passages.ts';
import { fetchPassages, MAX_RECORD_COUNT } from '../searching/vector-searcher.ts';
import type { DocumentEncoder } from './document-encoder.ts';

export type EncodeDocument = DocumentEncoder['encode'];

/**
 * Adds the vector fields to the mapping, unless it has them.
 * @throws TermwiseError `unsupported` if the cluster lacks the k-NN plugin.
 */
export async function addPassagesMapping(client: ClusterClient, { dimensions }: EmbeddingSettings): Promise<void> {
  const body = { properties: createPassageProperties(dimensions) };

  const { error } = await client.sendWithRetry<{ error?: ErrorCause }>({
    method: 'PUT',
    path: '_mapping',
    body,
    allowedStatuses: [400],
  });
  checkKnnPlugin(client, error);
  if (error) throw createResponseError(client.location, 400, error);
}

/** @throws TermwiseError `unsupported` if `error`, the response to a mapping, shows that the plugin is missing. */
export function checkKnnPlugin({ location }: ClusterClient, error: ErrorCause | undefined): void {
  if (!/no handler for type \[knn_vector\]/i.test(error?.reason ?? '')) return;
  throw new TermwiseError(
    'unsupported',
    `The cluster of ${location} cannot store embeddings. Install its k-NN plugin (opensearch-knn) on every node.`,
  );
}

/** Returns the stored vectors of those passage hashes that have one. */
export async function findVectors(client: ClusterClient, hashes: string[]): Promise<Map<string, Int8Array>> {
  const vectors = new Map<string, Int8Array>();
  for (const chunk of splitIntoChunks(hashes, MAX_RECORD_COUNT)) {
    const query = { terms: { [PASSAGE_FIELDS.hash]: chunk } };
    const [passages] = await fetchPassages(client, [
      { documents: { nested: { path: PASSAGES_PATH, query } }, passages: query },
    ]);
    for (const { hash, components } of passages) vectors.set(hash, components);
  }
  return vectors;
}

/**
 * Embeds the passages of `jsons` that the index does not have yet, and returns a function that encodes any of those
 * documents with its vectors. Without `embedder`, that function is the encoder's own.
 */
export async function prepareEncoding(
  client: ClusterClient,
  encoder: DocumentEncoder,
  jsons: string[],
  embedder: PassageEmbedder | undefined,
): Promise<EncodeDocument> {
  if (!embedder) return (json, isSplit) => encoder.encode(json, isSplit);
  const passagesByJson = new Map(jsons.map((json) => [json, listPassages(JSON.parse(json))]));
  const passages = [...passagesByJson.values()].flat();
  const embedded = await reuseVectors(embedder, (hashes) => findVectors(client, hashes)).embed(passages);
  const vectors = new Map(passages.map(({ hash }, i) => [hash, embedded[i]]));
  return (json, isSplit = true) => ({
    ...encoder.encode(json, isSplit),
    [PASSAGES_PATH]: (passagesByJson.get(json) ?? []).map(({ sectionIndex, hash }) =>
      encodePassage(isSplit ? sectionIndex : 0, hash, vectors.get(hash) as Int8Array),
    ),
  });
}
