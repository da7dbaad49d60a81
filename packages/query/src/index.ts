export {
  findRelatedTerms,
  getTermStatistics,
  listDocumentIds,
  listTermsAlphabetically,
  selectDocuments,
  suggestTerms,
} from './collection.ts';
export { createDocumentNotFoundError } from './feedback/expand.ts';
export type { DateOrder, Interval } from './filters/dates.ts';
export type * from './filters/filter-types.ts';
export { parseFilter } from './filters/parse-filter.ts';
export { mergeVariants, selectTopKeys } from './filters/value-counts.ts';
export {
  AXES,
  type Axis,
  compareText,
  createValueCondition,
  getSortKey,
  getValueKey,
  isSortedByText,
  type ValueCondition,
  ValueParser,
} from './filters/values.ts';
export { DEFAULT_SNIPPET_LENGTH } from './highlight/snippet.ts';
export { getCustomFields } from './hits.ts';
export {
  BROWSE_OPTIONS,
  FEEDBACK_OPTIONS,
  type OptionDeclaration,
  SEARCH_OPTIONS,
  TERM_LIST_OPTIONS,
} from './option-declarations.ts';
export type { OptionKind } from './option-types.ts';
export type * from './options.ts';
export { parseQuery } from './parser/parse-query.ts';
export { computeTagWeights } from './planner/weigh-query.ts';
export { getScoring, RANKING_MODELS } from './scoring/scoring.ts';
export { search } from './search.ts';
export type { SearchContext } from './search-context.ts';
export * from './searcher.ts';
export { listPassages } from './semantic/passages.ts';
export { reuseVectors } from './semantic/reuse-vectors.ts';
export type * from './semantic/types.ts';
export { computeDotProduct, normalizeVector, quantizeVector } from './semantic/vectors.ts';
export type * from './store.ts';
export { findFuzzyMatches } from './suggest/fuzzy.ts';
export { loadSuggesterFactory, type Suggester, selectLookupPrefix, splitFoldedWords } from './suggest/suggester.ts';
export { selectFirst, selectTopIndexes } from './top-k/selection.ts';
export { checkBoosts, checkOptions, checkQuery, checkSearchOptions } from './validate-options.ts';
