import type { Document, Section, Span } from '@termwise/common';
import type { FieldName, Filters, RangeBuckets, RangeFacet } from './filters/filter-types.ts';
import type { HybridSettings } from './semantic/settings.ts';

export const DEFAULT_LIMIT = 10;

/** `stw` is the default, `thesis` is STW*IDF as published by Lahtinen (2000), and `bm25` uses no tag weights. */
export type Ranking = 'stw' | 'thesis' | 'bm25';

/** Whether a search uses terms, embeddings or both. */
export type SearchMode = 'lexical' | 'semantic' | 'hybrid';

/** An unanalyzed word or multi-word term, with its query weight. */
export interface WeightedTerm {
  term: string;
  weight: number;
}

/** Restricts a call to some documents. Its response then contains no text, term or count from the others. */
export interface ScopeOptions<T = Document> {
  /** Conditions on fields, all of which must match. */
  filters?: Filters<T>;
  /** Only the documents with these ids. */
  within?: string[];
}

export interface TermListOptions<T = Document> extends ScopeOptions<T> {
  /** The maximum number of terms. Default: 10, and 200 for `browse`. */
  limit?: number;
}

export interface BrowseOptions<T = Document> extends TermListOptions<T> {
  /** One of a to z, `#` for any other initial, or a longer prefix. Default: all terms. */
  letter?: string;
  offset?: number;
}

export interface FeedbackOptions {
  /** The number of top-ranked feedback documents, from 0 to 1000. Default: 8. */
  documents?: number;
  /** The number of expansion terms, from 0 to 1000. Default: 29. */
  terms?: number;
  /** The expansion terms' fraction of the total query weight, from 0 to 1. Default: 0.47. */
  weight?: number;
  /** A feedback document's weight is its relative score raised to this exponent, from 0 to 100. */
  scorePower?: number;
  /** The exponent of an expansion term's weight, from 0 to 4. Values below 1 flatten the distribution. */
  weightPower?: number;
  /** Ids of documents to use instead of the top-ranked ones. One that is missing or filtered out is ignored. */
  relevant?: string[];
}

/** Each option also has an entry in `SEARCH_OPTIONS`, from which validation, flags and the HTTP schema derive. */
export interface SearchOptions<T = Document> extends ScopeOptions<T> {
  /** The maximum number of hits. Default: 10. */
  limit?: number;
  /** The number of top hits to skip. Default: 0. */
  offset?: number;
  /** Default: `hybrid` if the index has embeddings, and otherwise `lexical`. */
  mode?: SearchMode;
  /** Overrides constants of hybrid search, such as `semanticWeight`. */
  hybrid?: Partial<HybridSettings>;
  /** Reranks the top 20 hits. A string is the hub name or the directory of a model, which a server does not accept. */
  crossEncoder?: boolean | string;
  ranking?: Ranking;
  /** Term frequency saturation. The default depends on `ranking`. */
  k1?: number;
  /** Document length normalization, from 0 to 1. The default depends on `ranking`. */
  b?: number;
  /** Overrides constants of the `stw` ranking, such as `{ burstiness: 0 }`, for tuning and ablation. */
  stw?: Record<string, number>;
  /** The fields to search, each with its boost. Default: the index's searched fields. */
  fields?: Record<string, number>;
  /** `false` parses the query as plain text: quotes, `+`, `-`, `AND` and other operators are literal. */
  syntax?: boolean;
  /** `false` disables typo correction and `didYouMean`. By default, an unindexed word is searched as its nearest words. */
  typos?: boolean;
  /** The last word is also a prefix, unless a space or punctuation follows it: for search-as-you-type. */
  prefix?: boolean;
  /** `and` requires every content word, unless `OR` joins it. Default: `or`. */
  operator?: 'and' | 'or';
  /** Overrides the weights of query terms, named as in the result's `terms`. A weight of 0 disables a term. */
  weights?: WeightedTerm[];
  /** Rules in Solr's format: the text of a synonyms file. */
  synonyms?: string;
  feedback?: boolean | FeedbackOptions;
  /** Fields whose values are counted over all matches. `$terms` returns the results' top index terms. */
  facets?: FieldName<T>[];
  /** Number and date fields whose matches are counted by range: `{ price: [10, 50], date: 'month', year: 'auto' }`. */
  rangeFacets?: { [Name in FieldName<T>]?: RangeBuckets };
  /** The maximum number of values per facet. Default: 10. */
  facetLimit?: number;
  /** A field to sort by instead of the score; `-year` is descending. */
  sort?: FieldName<T> | `-${FieldName<T>}` | 'score';
  /** Counts all matches, which is slower than retrieving only the top hits. */
  total?: boolean;
  /** `false` returns ids and scores only. */
  snippets?: boolean;
  /** The maximum length of a snippet in characters, from 20 to 10,000. Default: 250. */
  snippetLength?: number;
  /** Adds each hit's `textHighlights`. It loads the whole of each document. */
  textHighlights?: boolean;
  /** Each hit is a section, with its text, and a document may have several. `total` and facets count documents. */
  sections?: boolean;
  /** Adds each hit's per-term `explanation`. */
  explain?: boolean;
}

/** One term's contribution to a hit's score. */
export interface TermScore {
  term: string;
  queryWeight: number;
  /** Occurrences in the scored section or, under `bm25` and `thesis`, in the document. */
  frequency: number;
  /** The value that the ranking uses as term frequency. */
  stw: number;
  idf: number;
  /** The length of that section or document, divided by the average length. */
  length: number;
  score: number;
}

/** The parts of a hit's score. All but `similarity` add up to it. */
export interface ScoreParts {
  /** The sum of the hit's `explanation`. */
  lexical: number;
  semantic: number;
  /** The cosine of the query and the hit's section, if that is among the nearest sections. */
  similarity?: number;
  crossEncoder?: number;
  /** The score added to rank the top lexical hit first, if it has a code or name that the next hit lacks. */
  exactMatch?: number;
}

export interface Snippet {
  /** The best passage, as plain text. */
  snippet: string;
  /** The matched words, as offsets in `snippet`. */
  highlights: Span[];
  /** The passage's location: `document[field].slice(start, end)` is `snippet`. */
  passage: { field: string; start: number; end: number };
  /** The page that the passage is on, for documents with pages. */
  page?: number;
}

export interface Hit<T = Document> extends Partial<Snippet> {
  id: string;
  score: number;
  title?: string;
  /** The matched words, as offsets in `title`. */
  titleHighlights?: Span[];
  /** With the option of that name: the first 10,000 matches, as offsets in the document's `text`. */
  textHighlights?: Span[];
  /** The best section; it has `text` with the `sections` option. */
  section?: Section & { text?: string };
  source?: string;
  /** The stored fields other than id, title and text. */
  fields?: Omit<T, 'id' | 'title' | 'text' | `$${string}`>;
  /** With `explain`: the per-term contributions, whose sum in this order is `score`. */
  explanation?: TermScore[];
  /** With `explain`, if the index has embeddings or a cross-encoder was used. `explanation` then sums to `lexical`. */
  scoreParts?: ScoreParts;
}

export interface FacetCount {
  value: string;
  count: number;
}

/** One way in which a query was not interpreted as typed, or probably not as intended. */
export interface Notice {
  /** A stable identifier, such as `typo-corrected` or `unknown-field`. */
  code: string;
  message: string;
}

export interface SearchResult<T = Document> {
  hits: Hit<T>[];
  /** The query's words and multi-word terms, with the weights that were used. */
  terms: WeightedTerm[];
  /** The mode that was used. Undefined if the index has no embeddings. */
  mode?: SearchMode;
  /** The terms that feedback added. */
  added?: WeightedTerm[];
  total?: number;
  facets?: Record<string, FacetCount[]>;
  /** For each facet except `$terms`, the number of distinct values beyond `facetLimit`. */
  omittedFacetValues?: Record<string, number>;
  rangeFacets?: Record<string, RangeFacet>;
  /** Empty if the query was interpreted as typed. */
  notices: Notice[];
  /** The query with unindexed words corrected. Omitted with `snippets: false` or `typos: false`. */
  didYouMean?: string;
}

/** An index term of the collection, and the number of documents that have it among their main terms. */
export interface CollectionTerm {
  term: string;
  documents: number;
}
