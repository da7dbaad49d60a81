/**
 * Each passage of a document is a nested document with its vector. The index has no k-NN graph: the plugin's scoring
 * script compares the query with every vector that passes the filter, as a local index does.
 */

export const PASSAGES_PATH = 'passages';
export const PASSAGE_FIELDS = {
  sectionIndex: `${PASSAGES_PATH}.sectionIndex`,
  hash: `${PASSAGES_PATH}.hash`,
  record: `${PASSAGES_PATH}.record`,
  vector: `${PASSAGES_PATH}.vector`,
};

export interface PassageFields {
  sectionIndex: number;
  hash: string;
  /** The hash and the vector, in a field that can be read back. */
  record: string;
  vector?: number[];
}

export function createPassageProperties(dimension: number): object {
  const properties = {
    sectionIndex: { type: 'integer' },
    hash: { type: 'keyword', doc_values: false },
    record: { type: 'keyword', index: false },
    vector: { type: 'knn_vector', dimension, data_type: 'byte' },
  };
  return { [PASSAGES_PATH]: { type: 'nested', properties } };
}

export function encodePassage(sectionIndex: number, hash: string, components: Int8Array): PassageFields {
  const record = `${hash} ${Buffer.from(components).toString('base64')}`;
  // The plugin rejects the cosine of a zero vector.
  return { sectionIndex, hash, record, vector: components.some(Boolean) ? [...components] : undefined };
}

export function decodePassageRecord(record: string): { hash: string; components: Int8Array } {
  const [hash, base64] = record.split(' ');
  return { hash, components: new Int8Array(Buffer.from(base64, 'base64')) };
}
