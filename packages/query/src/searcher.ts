import type { Document, Section } from '@termwise/common';
import type { TermCounts } from '@termwise/ingest';
import type { DateOrder, Interval } from './filters/dates.ts';
import type { FieldValue } from './filters/filter-types.ts';
import type { Axis, ValueCondition } from './filters/values.ts';
import type { FacetCount, TermScore } from './options.ts';
import type { Neighbor } from './semantic/types.ts';

/** A unit that has a frequency in a document. In `text`, multiple stems or forms are separated by spaces. */
export interface Term {
  kind:
    | 'word' // a stem, in any of its forms
    | 'name' // a stem, where a term candidate covers it: "IT", but not "it"
    | 'multiword' // the key of a multi-word term
    | 'forms' // any of these forms
    | 'prefix' // any form with this prefix
    | 'phrase' // these forms at consecutive positions
    | 'sequence'; // these stems at consecutive positions
  text: string;
  /** Restricts the term to this field, with a boost of 1, instead of `Scoring.fields`. */
  field?: string;
  /** For a phrase: the maximum displacement of its words, in positions. */
  slop?: number;
  /** For a word: the lemma as typed. It affects only scores, by `Scoring.otherLemmaFactor`. */
  lemma?: string;
}

/** Returns a unique key for the term. Newline is a safe separator, since no stem contains a control character. */
export function getTermKey({ kind, text, field, slop }: Term): string {
  return kind === 'word' && field === undefined ? text : `${text}\n${kind}${slop ?? ''}\n${field ?? ''}`;
}

/** Coefficients of the effective term frequency: a weighted sum of a posting's count, summed coverage and STW. */
export interface FrequencyCoefficients {
  count: number;
  coverage: number;
  stw: number;
}

/** Scoring parameters: `weight × stwIdf(Σ boost × effective frequency, 1, length / average length)`. */
export interface Scoring {
  k1: number;
  b: number;
  /** For the kinds `word`, `name`, `forms` and `prefix`. Phrases and sequences are plain counts. */
  word: FrequencyCoefficients;
  /** A multi-word term has no coverage. */
  multiword: FrequencyCoefficients;
  /** The unit that has a length and a score, and that term statistics count. */
  unit: 'section' | 'document';
  /** The searched fields and their boosts. A unit's length is the number of its words in these. */
  fields: [name: string, boost: number][];
  /** The boosts of `SECTION_FIELDS`, which add to the effective frequency of words and multi-word terms only. */
  sectionFields: [name: string, boost: number][];
  /** Multiplies the effective frequency in a unit that has a term's stem, but not its `lemma`. */
  otherLemmaFactor: number;
  /** A cache key that identifies these parameters. */
  key: string;
}

/** A Boolean match expression. A group with empty `must` and `should` matches all documents except `not`. */
export type Match = { kind: 'any'; terms: Term[] } | { kind: 'group'; must: Match[]; should: Match[]; not: Match[] };

/** A compiled filter. `terms` matches the documents that contain any of them. */
export type Condition =
  | ValueCondition
  | { kind: 'exists'; field: string }
  | { kind: 'terms'; terms: Term[] }
  | { kind: 'not'; condition: Condition }
  | { kind: 'and'; conditions: Condition[] }
  | { kind: 'or'; conditions: Condition[] };

export interface FieldSort {
  field: string;
  descending: boolean;
  dateOrder: DateOrder;
}

export interface Clause {
  term: Term;
  /** The query's weight times IDF. */
  weight: number;
}

export interface Retrieval {
  scoring: Scoring;
  /** A unit's score is the sum over these. A document's score is that of its best unit. */
  clauses: Clause[];
  /** Default: the documents that contain any clause's term. */
  match?: Match;
  /** Documents that match even if they do not satisfy `match`. One that has no clause's term need not be a hit. */
  includedIds?: string[];
  conditions: Condition[];
  within?: string[];
  excludedIds?: string[];
  /** Missing values sort last. Ties are broken by descending score, then by ascending id. */
  sort?: FieldSort;
  /** Returns each section that has a clause's term as a hit of its own. Everything else stays by document. */
  sections?: boolean;
  /** The number of top hits to return. */
  depth: number;
  total?: boolean;
}

/** The part of a retrieval that determines which documents match. */
export type Matching = Pick<
  Retrieval,
  'scoring' | 'clauses' | 'match' | 'includedIds' | 'conditions' | 'within' | 'excludedIds'
>;

export interface ValueCounts {
  /** By descending count, then by ascending key. Each is its key's most frequent spelling. */
  values: FacetCount[];
  /** The number of distinct keys, including those beyond the limit. */
  distinctCount: number;
}

/** A set of documents to aggregate over. Every count is a number of these documents. */
export interface Selection {
  countMatching(conditions: Condition[]): Promise<number[]>;
  countValues(field: string, limit: number): Promise<ValueCounts>;
  /**
   * Returns the most frequent main terms, ordered like `ValueCounts.values`.
   * @param prefixes From `parsePrefixes`: only the terms that have words with these prefixes, in order.
   */
  countTopTerms(limit: number, prefixes?: string[]): Promise<FacetCount[]>;
  /** Returns the first main terms whose keys are from `start` up to but excluding `end`, by ascending key. */
  listTerms(start: string, end: string, limit: number): Promise<FacetCount[]>;
  /** Returns the lowest and highest point on any of `axes`, or undefined if there is none. */
  getBounds(field: string, axes: Axis[]): Promise<Interval | undefined>;
}

export interface ScoredId {
  id: string;
  score: number;
}

export interface RetrievalResult {
  hits: ScoredId[];
  /** For each hit, the index of its section within its document. Default: 0. Of equal scores, the lowest wins. */
  sectionIndexes?: number[];
  total?: number;
}

export interface StoredSection {
  /** Its `text` is complete only if `sectionCount` is 1. */
  document: Document;
  section: Section;
  text: string;
  sectionCount: number;
}

/** One clause's contribution to a score. */
export type ClauseScore = { clause: number } & Pick<TermScore, 'frequency' | 'stw' | 'length' | 'score'>;

/** An index's fields: those whose words are indexed, and those that can be filtered by. */
export interface Fields {
  indexed: string[];
  filterable: string[];
}

/** The documents that a vector search may return. */
export type VectorScope = Pick<Retrieval, 'scoring' | 'match' | 'conditions' | 'within' | 'excludedIds'>;

/** The read interface of a store's vectors. */
export interface VectorSearcher {
  /**
   * Returns the `count` sections nearest to the unit vector `query`, by descending similarity and then ascending id.
   */
  findNearest(query: Float32Array, scope: VectorScope, count: number): Promise<Neighbor[]>;
  /** Returns the vectors of one section of each document, or of all its sections where the index is undefined. */
  getVectors(ids: string[], sectionIndexes?: (number | undefined)[]): Promise<Int8Array[][]>;
}

/** The read interface of a store, implemented for LevelDB and for OpenSearch. */
export interface Searcher {
  readonly documentCount: number;
  readonly sectionCount: number;
  readonly fields: Fields;
  /** Used only if the index has embeddings. */
  readonly vectors?: VectorSearcher;
  /** The number of words in the scoring's fields, over all documents. */
  getTotalLength(scoring: Scoring): Promise<number>;
  /** `documents` counts the scoring's units. */
  getTermCounts(terms: Term[], scoring: Scoring): Promise<TermCounts[]>;
  retrieve(retrieval: Retrieval): Promise<RetrievalResult>;
  select(matching: Matching): Promise<Selection>;
  /** For each hit, its clause scores in the order in which `retrieve` sums them. */
  explain(clauses: Clause[], scoring: Scoring, ids: string[], sectionIndexes?: number[]): Promise<ClauseScore[][]>;
  /** Returns the indexed forms within an edit distance of `form`. Some may occur only in deleted documents. */
  findSimilarForms(form: string, distance: number): Promise<{ form: string; distance: number }[]>;
  get(ids: string[]): Promise<(Document | undefined)[]>;
  /** Returns one section of each document, by default the first; undefined if either does not exist. */
  getSections(ids: string[], sectionIndexes?: number[]): Promise<(StoredSection | undefined)[]>;
  /** Returns each document's values in a filterable field, or undefined for an id that does not exist. */
  getFieldValues(field: string, ids: string[]): Promise<(FieldValue[] | undefined)[]>;
}

export const MATCH_ALL: Match = { kind: 'group', must: [], should: [], not: [] };
