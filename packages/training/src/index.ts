export {
  evaluateWeightings,
  type TermEvaluation,
  type TermEvaluationOptions,
  type WeightingScores,
} from './evaluation/evaluate-weightings.ts';
export {
  describeTermModel,
  type ModelDescription,
  type PatternRow,
  type TagEffect,
} from './learning/describe-model.ts';
export type { TermDocument } from './learning/term-corpus.ts';
export {
  type Conventions,
  fitRanker,
  LEARNERS,
  type PreparedModel,
  Trainer,
  type TrainOptions,
} from './learning/train.ts';
