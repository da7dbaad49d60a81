import { TermwiseError } from '@termwise/common';
import {
  type CandidateScores,
  crossValidateTopics,
  evaluate,
  getTopicScores,
  leaveEachCollectionOut,
  type ParameterValues,
  resolveMeanMeasures,
  type TuningResult,
  tuneParameters,
} from '@termwise/eval';
import type { Collection } from './collection.ts';
import { CollectionRunner, withRunner } from './collection-runner.ts';
import { DEFAULT_DEPTH, DEFAULT_MEASURES, type ExperimentDefinition, type SystemDefinition } from './definition.ts';
import { applyParameters, listCandidates } from './grid.ts';
import type { Workspace } from './workspace.ts';

const DEFAULT_FOLD_COUNT = 5;

/** @throws TermwiseError `usage` if nothing would remain to tune on when a fold is held out. */
export function checkHoldOut({ name, tuning }: SystemDefinition, collections: Collection[]): void {
  if (tuning?.holdOut === 'collections') {
    if (collections.length > 1) return;
    throw new TermwiseError('usage', `${name} holds out each collection, but there is only one. Use holdOut: topics.`);
  }
  const collection = collections.find(({ judgments }) => judgments.size < 2);
  if (collection) {
    throw new TermwiseError('usage', `${name} is cross-validated over topics, but ${collection.name} has only one.`);
  }
}

/** Scores every candidate of the system's grid on every collection, and selects the parameters of each fold. */
export async function tuneSystem(
  workspace: Workspace,
  definition: ExperimentDefinition,
  system: SystemDefinition,
  collections: Collection[],
): Promise<TuningResult> {
  const { holdOut = 'topics', folds: foldCount = DEFAULT_FOLD_COUNT, select = 'best' } = system.tuning ?? {};
  const search = { grid: system.grid ?? {}, candidates: listCandidates(system), selection: select };
  const scores: CandidateScores[] = [];
  for (const collection of collections) {
    workspace.options.onProgress?.(
      `${collection.name}: tuning ${system.name} on ${search.candidates.length} candidates`,
    );
    const runner = new CollectionRunner(workspace, collection, definition.systems, definition.depth ?? DEFAULT_DEPTH);
    scores.push(await withRunner(runner, () => scoreCandidates(runner, definition, system, search.candidates)));
  }
  const folds =
    holdOut === 'collections'
      ? leaveEachCollectionOut(search, scores)
      : scores.flatMap((collection) => crossValidateTopics(search, collection, foldCount, definition.seed ?? 1));
  const overall = tuneParameters(search, scores);
  return { system: system.label ?? system.name, holdOut, candidateCount: search.candidates.length, folds, overall };
}

async function scoreCandidates(
  runner: CollectionRunner,
  { measures: tableMeasures = DEFAULT_MEASURES, judgedOnly }: ExperimentDefinition,
  system: SystemDefinition,
  candidates: ParameterValues[],
): Promise<CandidateScores> {
  const { name, judgments, relevanceLevel } = runner.collection;
  const { measures = tableMeasures.slice(0, 1), depth } = system.tuning ?? {};
  const [topics, measureNames] = [[...judgments.keys()], resolveMeanMeasures(measures)];
  const scores: CandidateScores['scores'] = [];
  for (const parameters of candidates) {
    const run = await runner.createRun(applyParameters(system, parameters), depth);
    const evaluation = evaluate(judgments, run, { measures, relevanceLevel, judgedOnly, complete: true });
    scores.push(measureNames.map((measure) => getTopicScores(evaluation, topics, measure)));
  }
  return { collection: name, topics, scores };
}
