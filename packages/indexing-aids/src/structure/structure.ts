import type { Span } from '@termwise/common';
import type { IndexTerm, TopicLabel } from '@termwise/ingest';

/** An occurrence of an index term. Offsets are those of the document's text, as `slice` takes them. */
export interface TermSpan {
  start: number;
  end: number;
  /** In its base form, as in the structure's `terms`. */
  term: string;
  /** The term's weight relative to the document's best term: from 0 to 1. */
  weight: number;
  topic: TopicLabel;
}

/** A sentence or a paragraph. */
export interface Passage {
  start: number;
  end: number;
  /** The summed weights of its terms, divided by its number of words. */
  density: number;
}

/** Lahtinen (2000), 7.3: the weighted index terms in their context. Plain JSON. */
export interface TermStructure {
  id: string;
  title?: string;
  text: string;
  /** By descending weight. */
  terms: IndexTerm[];
  /** Sorted by offset, without overlaps. Of nested terms the longer is marked, unless its weight is much lower. */
  spans: TermSpan[];
  sentences: Passage[];
  paragraphs: Passage[];
  /** The density of the entire text. */
  density: number;
  /** The sentences of a short summary, in the text's order. */
  summary: Span[];
}
