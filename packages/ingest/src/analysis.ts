import type { Span } from '@termwise/common';

export type { Language } from './morphology/languages.ts';

export interface AnalyzeOptions {
  /** Default `text`. All tokens of a `title` are heading tokens. A `query` gets no location tags. */
  role?: 'text' | 'title' | 'query';
  /** The offsets of the headings in a `text`, in UTF-16 code units. Default: none. */
  headings?: readonly Span[];
  /** Offsets of passages that have no term candidates, such as a bibliography. Their words are still indexed. */
  excludedSpans?: readonly Span[];
  /** Also selects the longer and less probable candidates, which only term extraction needs. */
  allCandidates?: boolean;
}

// These are enums because the bundler inlines their values, which the per-token loops depend on for speed.

/** The part-of-speech tags of Universal Dependencies, open classes first. */
export enum Tag {
  Noun = 0,
  ProperNoun = 1,
  Adjective = 2,
  Verb = 3,
  Adverb = 4,
  Number = 5,
  Foreign = 6,
  Interjection = 7,
  Symbol = 8,
  Determiner = 9,
  Adposition = 10,
  Pronoun = 11,
  Auxiliary = 12,
  Coordinator = 13,
  Subordinator = 14,
  Particle = 15,
  Punctuation = 16,
}

/** Syntactic functions (Lahtinen 2000, 21.2), from shallow rules over the tags. */
export enum Role {
  None = 0,
  Subject = 1,
  Object = 2,
  Complement = 3,
  PrepositionComplement = 4,
  Premodifier = 5,
}

/** Bit flags for boundaries and location tags (21.4). `FirstSentence` and `LastSentence` are per paragraph. */
export enum TokenFlag {
  SentenceStart = 1,
  ParagraphStart = 2,
  Heading = 4,
  FirstParagraph = 8,
  LastParagraph = 16,
  FirstSentence = 32,
  LastSentence = 64,
  /** Markup, a sign-off or an excluded passage: indexed, but not part of any term candidate. */
  NonProse = 128,
}

/**
 * The words and punctuation of a text. "water-cooled", "Okafor's" and "doesn't" are one token each. The parallel arrays
 * are reused between texts, so that a token needs no allocation.
 */
export interface Tokens {
  count: number;
  /** The vocabulary id of the token's original spelling. */
  word: Int32Array;
  start: Int32Array;
  end: Int32Array;
  tag: Uint8Array;
  role: Uint8Array;
  flags: Uint8Array;
}

/**
 * The indexed forms of a text, in position order: each part of each token and, directly after its first part, each
 * joined form ("watercooled", "database" for "data base", a bigram of Chinese characters). Punctuation is not indexed.
 */
export interface Occurrences {
  count: number;
  /** The folded, unstemmed form, as an id in the vocabulary. */
  form: Int32Array;
  position: Int32Array;
  /** The position length: 1 for a part, more for a joined form, and 0 for a subform (see `SUBFORM_MARKER`). */
  width: Uint8Array;
  token: Int32Array;
}

/** Term candidates (21.1), nested ones included, in order of their first token. */
export interface Candidates {
  count: number;
  first: Int32Array;
  last: Int32Array;
  /** The tag weight, TW: the probability that this occurrence is an index term. */
  weight: Float32Array;
  /**
   * The key of candidate i is the range `[stemsStart[i], stemsStart[i + 1])` of `stems`: one stem id for each part of
   * each content word, ordered so that "retrieval of information" and "information retrieval" have equal keys. The
   * string form of a key is its stems joined by spaces.
   */
  stemsStart: Int32Array;
  stems: Int32Array;
}

/** An analyzed text. The analyzer owns the arrays and overwrites them on its next call. */
export interface Analysis {
  text: string;
  tokens: Tokens;
  occurrences: Occurrences;
  candidates: Candidates;
  /** By token: 1 − Π(1 − TW) over the candidates that cover it. */
  coverage: Float32Array;
  /** By token: the TW of the candidate that consists of this token only, or 0. */
  unigramWeight: Float32Array;
  /** The number of positions. */
  length: number;
  /** The number of positions excluding function words, used for length normalization. */
  contentLength: number;
}

/** The tokens, boundaries and occurrences of a text. The arrays are valid until the analyzer's next call. */
export type Scan = Pick<Analysis, 'text' | 'tokens' | 'occurrences' | 'length'>;
