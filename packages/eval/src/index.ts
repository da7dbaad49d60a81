export {
  type ComparedRun,
  type CompareOptions,
  compareRuns,
  getTopicScores,
  type PairedComparison,
  type RunComparison,
  resolveMeanMeasures,
  resolveTestSettings,
  type SignificanceTest,
} from './comparison/compare.ts';
export { type ComparisonFormat, formatComparison } from './comparison/formats.ts';
export {
  type FailureAnalysis,
  findMissedDocuments,
  type MissedDocument,
  type MissedDocumentOptions,
  type TopicAnalysis,
} from './comparison/missed-documents.ts';
export { type EvaluateOptions, type Evaluation, evaluate, formatEvaluation } from './evaluate.ts';
export {
  type CandidateScores,
  crossValidateTopics,
  type Fold,
  leaveEachCollectionOut,
  tuneParameters,
} from './experiment/cross-validation.ts';
export { formatExperiment } from './experiment/format-experiment.ts';
export {
  listCombinations,
  type ParameterGrid,
  type ParameterValues,
  type Selection,
  sampleGrid,
} from './experiment/parameter-search.ts';
export type { ExperimentResult, TuningResult } from './experiment/result.ts';
export { decodeTrecId, encodeKeys, encodeTrecId } from './files/ids.ts';
export { type Judgments, readJudgments } from './files/judgments.ts';
export { readAllLines } from './files/lines.ts';
export { readRun } from './files/read-run.ts';
export { formatRunLines, type Run, sortByScore, toRunScores } from './files/runs.ts';
export { type ReadTopicsOptions, readTopics, type Topic } from './files/topics.ts';
export {
  checkFusionOptions,
  FUSION_METHODS,
  type FuseRunsOptions,
  type FusionOptions,
  fuseRankings,
  fuseRuns,
} from './fusion/fuse.ts';
export { NORMALIZATIONS, type Normalization } from './fusion/normalization.ts';
export { renderRecallPrecisionFigure } from './report/figure.ts';
