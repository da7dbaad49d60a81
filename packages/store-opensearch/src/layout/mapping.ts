import type { IndexAddress } from '../cluster/address.ts';
import { createPassageProperties } from './passages.ts';
import { BOUNDARY_FIELDS, SECTIONS_PATH } from './sections.ts';
import { STW_SIMILARITY_SCRIPT } from './weights.ts';

/**
 * Incremented whenever the mapping or the encoding of a token changes. An older index is migrated in place, so a new
 * format may add fields, but cannot change a field, an analyzer or a similarity.
 */
export const FORMAT_VERSION = 2;

/** For each kind of term, the Lucene fields that store its frequency, summed coverage and summed tag weights. */
export const POSTINGS_FIELDS = {
  stem: { count: 'stems', coverage: 'stemCoverage', stw: 'stemStw' },
  name: { count: 'names', coverage: 'stemCoverage', stw: 'stemStw' },
  form: { count: 'forms', coverage: 'formCoverage', stw: 'formStw' },
  multiword: { count: 'multiwords', coverage: undefined, stw: 'multiwordStw' },
} as const;
export const STW_FIELDS: string[] = Object.values(POSTINGS_FIELDS).map(({ stw }) => stw);
export const POSITIONAL_FIELDS = ['stems', 'forms'];

/** Matches every document, and no metadata record. */
export const ALL_DOCUMENTS = { exists: { field: 'id' } };

const TEXT_TYPE = { type: 'text', norms: false, similarity: 'count' };
const POSITIONAL_TYPE = { ...TEXT_TYPE, analyzer: 'positions', position_increment_gap: 100 };
const FREQUENCY_TYPE = { ...TEXT_TYPE, analyzer: 'frequencies', index_options: 'freqs' };
const STW_TYPE = { ...FREQUENCY_TYPE, similarity: 'stw' };
const COLUMN_TYPE = { type: 'keyword', index: false };

/** The fields that both a whole document and a nested section have. */
const UNIT_PROPERTIES = {
  /** The word count of all fields, and of each field. */
  length: { type: 'integer', index: false },
  lengths: { type: 'long', index: false },
  stems: POSITIONAL_TYPE,
  forms: POSITIONAL_TYPE,
  lemmas: { ...FREQUENCY_TYPE, index_options: 'docs', analyzer: 'positions' },
  names: FREQUENCY_TYPE,
  multiwords: FREQUENCY_TYPE,
  stemCoverage: FREQUENCY_TYPE,
  formCoverage: FREQUENCY_TYPE,
  stemStw: STW_TYPE,
  formStw: STW_TYPE,
  multiwordStw: STW_TYPE,
};

const SECTION_PROPERTIES = {
  key: { type: 'keyword', doc_values: false },
  record: { type: 'keyword', index: false, doc_values: false, store: true },
  ...UNIT_PROPERTIES,
  [BOUNDARY_FIELDS.stems]: POSITIONAL_TYPE,
  [BOUNDARY_FIELDS.forms]: POSITIONAL_TYPE,
};

/** Identical for every collection: a user's field is a token prefix, never a field of the mapping. */
const PROPERTIES = {
  /** The original document, and its length in characters. */
  json: { type: 'keyword', index: false, doc_values: false },
  size: { type: 'integer', index: false },
  id: { type: 'keyword' },
  /** See `computeEncodingId`. */
  encoding: { type: 'keyword', doc_values: false },
  sectionCount: { type: 'integer' },
  ...UNIT_PROPERTIES,
  /** The document's field names. */
  indexed: COLUMN_TYPE,
  filterable: COLUMN_TYPE,
  /** For filters. */
  texts: { type: 'keyword', doc_values: false },
  quantities: { type: 'ip', doc_values: false },
  /** For facets and sorting. */
  ambiguous: { type: 'keyword' },
  points: COLUMN_TYPE,
  values: COLUMN_TYPE,
  uniqueValues: COLUMN_TYPE,
  termValues: COLUMN_TYPE,
};

export const DOC_VALUE_FIELDS = Object.entries(PROPERTIES)
  .filter(([, property]) => property.type !== 'text' && !('doc_values' in property))
  .map(([field]) => field);

const ANALYSIS = {
  tokenizer: { spaces: { type: 'whitespace', max_token_length: 100_000 } },
  filter: { alternatives: { type: 'pattern_capture', patterns: ['([^|]+)'], preserve_original: false } },
  analyzer: {
    // In "a|b c", the tokens a and b have the same position.
    positions: { tokenizer: 'spaces', filter: ['alternatives'] },
    // In "a|3", the token a has term frequency 3.
    frequencies: { tokenizer: 'spaces', filter: ['delimited_term_freq'] },
  },
};

/** Neither uses per-shard statistics. The fractional frequency of a sloppy phrase is rounded up. */
const SIMILARITIES = {
  count: { type: 'scripted', script: { source: 'return query.boost * Math.ceil(doc.freq);' } },
  stw: { type: 'scripted', script: { source: STW_SIMILARITY_SCRIPT } },
};

export const MAPPINGS = {
  _meta: { termwise: FORMAT_VERSION },
  dynamic: 'strict',
  _source: { includes: ['json'] },
  properties: { ...PROPERTIES, [SECTIONS_PATH]: { type: 'nested', properties: SECTION_PROPERTIES } },
};

/** Limits that are raised from their defaults. An existing index accepts these settings. */
export const INDEX_LIMITS = {
  max_terms_count: 2 ** 24,
  max_regex_length: 2 ** 20,
  max_inner_result_window: 2 ** 24,
  'mapping.nested_objects.limit': 2 ** 24,
};

/**
 * Returns the body of the create-index request.
 * @param maxReplicas The limit up to which replicas are added as nodes allow, unless the URL sets `replicas`.
 * @param dimensions The length of the vectors, if the index has embeddings.
 */
export function createIndexDefinition(
  { shards, replicas }: IndexAddress,
  maxReplicas = 1,
  dimensions?: number,
): object {
  const index = {
    number_of_shards: shards,
    number_of_replicas: replicas,
    auto_expand_replicas: replicas === undefined ? `0-${maxReplicas}` : false,
    // Overrides index templates, so that a write is synced on every copy before it is acknowledged.
    'translog.durability': 'request',
    // Every commit refreshes. The interval only exposes writes of a process that was killed before its commit.
    refresh_interval: '60s',
    'merge.policy.expunge_deletes_allowed': 0,
    ...INDEX_LIMITS,
    similarity: SIMILARITIES,
    analysis: ANALYSIS,
  };
  const properties = { ...MAPPINGS.properties, ...(dimensions && createPassageProperties(dimensions)) };
  return { settings: { index }, mappings: { ...MAPPINGS, properties } };
}
