/** The input and output types of the planner. */
import type { Analyzer } from '@termwise/ingest';
import type { SearchOptions } from '../options.ts';
import type { RankingModel } from '../scoring/ranking-model.ts';
import type { Match, Searcher, Term } from '../searcher.ts';
import type { LabeledTerm, QueryWord, WeightedText } from './query-terms.ts';
import type { Synonyms } from './synonyms.ts';

/** The scoring terms and the match expression. Without `match`, a document matches if it has any of the terms. */
export interface QueryPlan {
  terms: LabeledTerm[];
  match?: Match;
  /** Whether the query consists only of function words. */
  isFunctionWordsOnly?: boolean;
  /** The query's plain text, except where it is negated. */
  texts?: WeightedText[];
}

export interface PlanningContext {
  analyzer: Analyzer;
  model: RankingModel;
  searcher: Searcher;
  synonyms?: Synonyms;
  operator?: SearchOptions['operator'];
  /** By the form of an unindexed word. */
  replacements?: Map<string, Replacement>;
  isNegated?: boolean;
}

/** The replacement of an unindexed word. */
export interface Replacement {
  /** An indexed form that replaces the word in the text. */
  correction?: string;
  /** Multiplies the word's weight. */
  weight: number;
  /** Further terms, with relative weights. The default `label` is that of the word. */
  alternatives: { term: Term; label?: string; weight: number }[];
  /** Whether this occurrence of the form in `text` is to be replaced. */
  isApplicable(word: QueryWord, text: string): boolean;
}
