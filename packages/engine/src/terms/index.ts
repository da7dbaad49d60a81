export type { BookEntry, BookIndex, Locator, Passage, Subentry, TermSpan } from '@termwise/indexing-aids';
export {
  bookIndexDocx,
  bookIndexHtml,
  bookIndexLatex,
  bookIndexMarkdown,
  heatMap,
  termsCsv,
} from '@termwise/indexing-aids';
export {
  type HarterFigures,
  type IndexTerm,
  loadVocabulary,
  parseCorrections,
  type TermOptions,
  type TopicLabel,
  WEIGHTINGS,
  type Weighting,
} from '@termwise/ingest';
export {
  LEARNERS,
  type ModelDescription,
  type PatternRow,
  type TagEffect,
  type TermDocument,
  type TermEvaluation,
  type TermEvaluationOptions,
  type TrainOptions,
  type WeightingScores,
} from '@termwise/training';
export { evaluateTerms, termCurves } from './evaluate-terms.ts';
export { type ExtractOptions, extractCollectionTerms, extractTerms } from './extract-terms.ts';
export {
  type BookIndexOptions,
  bookIndex,
  getSummarySentences,
  type StructureOptions,
  type SummarySentence,
  summarize,
  termStructure,
  termStructures,
} from './structure.ts';
export { describeModel, trainModel } from './train-model.ts';
