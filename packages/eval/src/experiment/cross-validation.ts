/** Splits collections into folds, and selects each fold's parameters without its own topics. */
import { createHash } from 'node:crypto';
import { computeGeometricMean, computeMean } from '../arithmetic.ts';
import { type ParameterGrid, type ParameterValues, type Selection, selectParameters } from './parameter-search.ts';

/** One collection's scores for every candidate of a grid. */
export interface CandidateScores {
  collection: string;
  topics: string[];
  /** Indexed by candidate, measure and topic. */
  scores: number[][][];
}

/** The parameters with which some topics of one collection are scored. */
export interface Fold {
  collection: string;
  /** The held-out topics, which did not influence `parameters`. */
  topics: string[];
  parameters: ParameterValues;
}

export interface ParameterSearch {
  grid: ParameterGrid;
  candidates: ParameterValues[];
  selection: Selection;
}

/** Maximizes the geometric mean, over collections and measures, of the mean score of the `isTraining` topics. */
export function tuneParameters(
  { grid, candidates, selection }: ParameterSearch,
  training: CandidateScores[],
  isTraining: (topic: string) => boolean = () => true,
): ParameterValues {
  const objectives = candidates.map((_, candidate) =>
    computeGeometricMean(
      training.flatMap(({ topics, scores }) =>
        scores[candidate].map((values) => computeMean(values.filter((_, i) => isTraining(topics[i])))),
      ),
    ),
  );
  return selectParameters(grid, candidates, objectives, selection);
}

/** Returns one fold per collection, with parameters that are tuned on the other collections. */
export function leaveEachCollectionOut(search: ParameterSearch, collections: CandidateScores[]): Fold[] {
  return collections.map((heldOut) => {
    const training = collections.filter((other) => other !== heldOut);
    return { collection: heldOut.collection, topics: heldOut.topics, parameters: tuneParameters(search, training) };
  });
}

/** Returns up to `foldCount` folds of one collection, each with parameters that are tuned on the other folds. */
export function crossValidateTopics(
  search: ParameterSearch,
  scores: CandidateScores,
  foldCount: number,
  seed: number,
): Fold[] {
  const getSortKey = (topic: string): string => createHash('sha256').update(`${seed} ${topic}`).digest('hex');
  const shuffled = scores.topics.map((topic) => [getSortKey(topic), topic]).sort(([a], [b]) => (a < b ? -1 : 1));
  return Array.from({ length: Math.min(foldCount, shuffled.length) }, (_, fold) => {
    const heldOut = new Set(shuffled.filter((_, i) => i % foldCount === fold).map(([, topic]) => topic));
    return {
      collection: scores.collection,
      topics: scores.topics.filter((topic) => heldOut.has(topic)),
      parameters: tuneParameters(search, [scores], (topic) => !heldOut.has(topic)),
    };
  });
}
