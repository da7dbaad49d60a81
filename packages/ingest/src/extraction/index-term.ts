/**
 * The term weightings: the learned `combined`, Lahtinen's `stw-idf`, `max-tw` and `burst` (within-document burstiness),
 * Harter's `beta`, and the `tf-idf` baseline.
 */
export const WEIGHTINGS = ['combined', 'stw-idf', 'tf-idf', 'max-tw', 'burst', 'beta'] as const;
export type Weighting = (typeof WEIGHTINGS)[number];

export interface TermOptions {
  /** `combined` by default. */
  by?: Weighting;
  /** The maximum number of terms; 20 by default. */
  limit?: number;
  /** For `beta`: the threshold α of Harter's equation 7, from 0 to 1. Only terms with P(I|k) > α are returned. */
  alpha?: number;
  /** The contents of a corrections file: terms to keep, drop, merge or cross-reference. */
  corrections?: string;
  /** The contents of a controlled vocabulary, in SKOS or CSV. Only its concepts are returned, by preferred label. */
  vocabulary?: string;
  /** For `combined`: also weights the top terms by their embeddings' similarity to the document. False by default. */
  semantic?: boolean;
}

/** Collection statistics of one term. k is the term's frequency in a document. */
export interface TermCounts {
  /** The document frequency. */
  documents: number;
  moments: [sumK: number, sumK2: number, sumK3: number];
}

/** The collection that a document's terms are weighted against. */
export interface TermStatistics {
  documents: number;
  /** The mean length of title and text together, in positions, excluding function words. */
  averageLength: number;
  /** Returns the counts for each candidate key, in order; zeros for a key that occurs in no document. */
  lookup(keys: string[]): Promise<TermCounts[]>;
}

/** Lahtinen (2000), 7.3: how much the document is about a term. */
export type TopicLabel = 'main topic' | 'subtopic' | 'passing mention';

/** A term's 2-Poisson model (Harter 1975). Class I is the documents that are about the term. */
export interface HarterFigures {
  /** The proportion of documents in class I. */
  pi: number;
  /** The term's mean frequency in class I. */
  lambda1: number;
  /** Its mean frequency in the other documents. */
  lambda2: number;
  /** The separation of the two classes: (λ1 − λ2) / √(λ1 + λ2). */
  z: number;
  /** P(I|k): the probability that this document is in class I. */
  probability: number;
}

export interface IndexTerm {
  /** In its natural base form: "women's rights", "Simone de Beauvoir". */
  term: string;
  /** The score under the selected weighting. Higher is better. */
  weight: number;
  topic: TopicLabel;
  /** The number of occurrences in the document, in any surface form. */
  frequency: number;
  /** The space-separated stems common to all its surface forms. */
  key: string;
  /** Only with `vocabulary`: the concept's URI, if it has one. */
  uri?: string;
  /** Only with `by: 'beta'`. */
  harter?: HarterFigures;
}
