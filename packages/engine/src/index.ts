/** The public API of the `termwise` package: what the manual shows, and the types in its signatures. */
export type {
  BackupResult,
  DocumentUpdate,
  EmbeddingModel,
  FieldStats,
  IndexStats,
  ModelProgress,
  OpenOptions,
  SearchIndex,
  SourceStats,
} from '@termwise/client';
export { type ConnectOptions, connect } from '@termwise/client';
export {
  type Document,
  type ErrorCode,
  isTermwiseError,
  limits,
  type Section,
  type Span,
  TermwiseError,
} from '@termwise/common';
export type {
  ComparedRun,
  CompareOptions,
  ComparisonFormat,
  EvaluateOptions,
  Evaluation,
  ExperimentResult,
  FailureAnalysis,
  FuseRunsOptions,
  Judgments,
  PairedComparison,
  ReadTopicsOptions,
  Run,
  RunComparison,
  SignificanceTest,
  Topic,
} from '@termwise/eval';
export {
  compareRuns,
  evaluate,
  formatComparison,
  formatExperiment,
  fuseRuns,
  readJudgments,
  readRun,
  readTopics,
} from '@termwise/eval';
export type {
  BookEntry,
  BookIndex,
  Locator,
  Passage,
  Subentry,
  TermSpan,
  TermStructure,
} from '@termwise/indexing-aids';
export {
  bookIndexDocx,
  bookIndexHtml,
  bookIndexLatex,
  bookIndexMarkdown,
  heatMap,
  termsCsv,
} from '@termwise/indexing-aids';
export type { HarterFigures, IndexTerm, TermOptions, TopicLabel, Weighting } from '@termwise/ingest';
export type {
  AddOptions,
  AddResult,
  BrowseOptions,
  CollectionTerm,
  FacetCount,
  FeedbackOptions,
  FieldFilter,
  FieldName,
  FieldOperators,
  FieldValue,
  Filters,
  Hit,
  Range,
  RangeBuckets,
  RangeCount,
  RangeFacet,
  Ranking,
  ScoreParts,
  SearchMode,
  SearchOptions,
  SearchResult,
  Snippet,
  TermListOptions,
  TermScore,
  WeightedTerm,
} from '@termwise/query';
export { parseFilter } from '@termwise/query';
export { type Format, type Problem, type ReadOptions, readDocuments, readStream } from '@termwise/readers';
export { analyzeFailures, type FailureAnalysisOptions } from './evaluation/analyze-failures.ts';
export type { ExperimentOptions } from './evaluation/experiment/options.ts';
export { runExperiment } from './evaluation/run-experiment.ts';
export { type RunOptions, runTopics } from './evaluation/run-topics.ts';
export { openIndex } from './open-index.ts';
export { indexFiles, previewNewIndex } from './sync/index-files.ts';
export type { IndexFilesOptions, IndexFilesResult, Progress, SourceChange } from './sync/options.ts';
export { idsUnder, listSources, type Source } from './sync/sources.ts';
export { watchFiles } from './sync/watch-files.ts';
export type {
  BookIndexOptions,
  ExtractOptions,
  ModelDescription,
  PatternRow,
  StructureOptions,
  SummarySentence,
  TagEffect,
  TermDocument,
  TermEvaluation,
  TermEvaluationOptions,
  TrainOptions,
  WeightingScores,
} from './terms/index.ts';
export {
  bookIndex,
  describeModel,
  evaluateTerms,
  extractCollectionTerms,
  extractTerms,
  summarize,
  termCurves,
  termStructure,
  trainModel,
} from './terms/index.ts';
export { weighQuery } from './weigh.ts';
