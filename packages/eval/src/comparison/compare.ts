import { TermwiseError } from '@termwise/common';
import { computeMean } from '../arithmetic.ts';
import { type EvaluateOptions, type Evaluation, evaluate } from '../evaluate.ts';
import { encodeTrecId, sortNumerically } from '../files/ids.ts';
import type { Judgments } from '../files/judgments.ts';
import type { Run } from '../files/runs.ts';
import { resolveMeasures } from '../measures/registry.ts';
import type { FailureAnalysis } from './missed-documents.ts';
import {
  type Correction,
  correctPValues,
  runPairedTTest,
  runRandomizationTest,
  TIE_TOLERANCE,
} from './significance.ts';

export interface CompareOptions extends Omit<EvaluateOptions, 'complete'> {
  /** The multiple-comparison correction, applied over the entire table. Default: `holm`. */
  correction?: Correction;
  /** A corrected p-value below this is significant. Default: 0.05. */
  alpha?: number;
  /** The number of trials of the randomization test. Default: 100,000. */
  trials?: number;
  /** The seed of the randomization test. Default: 1. */
  seed?: number;
  /** Tests every pair of runs, instead of each run against the first. */
  allPairs?: boolean;
}

export interface SignificanceTest {
  p: number;
  corrected: number;
  significant: boolean;
}

/** One run against a reference run, on one measure. `wins`, `ties` and `losses` are topic counts. */
export interface PairedComparison {
  difference: number;
  wins: number;
  ties: number;
  losses: number;
  tTest: SignificanceTest;
  randomisation: SignificanceTest;
}

/** One run on one measure. */
export interface ComparedRun {
  run: string;
  mean: number;
  /** Each topic's score, in the order of the comparison's `topics`. */
  scores: number[];
  /** Absent for the baseline. */
  againstBaseline?: PairedComparison;
}

type TestSettings = Required<Pick<CompareOptions, 'correction' | 'alpha' | 'trials' | 'seed' | 'allPairs'>>;

export interface RunComparison extends TestSettings {
  /** The runs' names, the baseline first. */
  runs: string[];
  topics: string[];
  measures: {
    name: string;
    runs: ComparedRun[];
    /** With `allPairs`: each run against each earlier one. */
    pairs?: (PairedComparison & { run: string; reference: string })[];
  }[];
  /** For each run, its mean interpolated precision at recall 0, 0.1 ... 1. */
  recallPrecision: number[][];
  warnings: string[];
  /** The result of `analyzeFailures`. If it is set, the HTML report includes it. */
  failureAnalysis?: FailureAnalysis;
}

const MAX_TRIALS = 10_000_000;

/**
 * Tests each run against the first, over all judged topics. A topic that is missing from a run scores 0.
 * @throws TermwiseError `usage` for an invalid option, or `input` if a run has no judged topic.
 * @example const comparison = await compareRuns(judgments, [bm25, stw], { measures: ['map', 'ndcg_cut.10'] });
 */
export async function compareRuns(
  judgments: Judgments,
  runs: Run[],
  options: CompareOptions = {},
): Promise<RunComparison> {
  const { measures: specifiers = ['map', 'recip_rank', 'P.10', 'ndcg_cut.10'] } = options;
  const settings = resolveTestSettings(options);
  const names = resolveMeanMeasures(specifiers);
  if (runs.length === 0)
    throwUsageError('runs is empty. Pass the baseline run, followed by the runs to compare with it.');
  if (settings.allPairs && new Set(runs.map(({ name }) => name)).size < runs.length) {
    throwUsageError(
      `With allPairs, the runs need distinct names, but have ${runs.map(({ name }) => name).join(', ')}.`,
    );
  }

  const topics = sortNumerically([...judgments.keys()].map(encodeTrecId));
  const evaluateRuns = (measures: string[]): Evaluation[] =>
    runs.map((run) => evaluate(judgments, run, { ...options, measures, complete: true }));
  const evaluations = evaluateRuns(specifiers);
  const measures = names.map((name) => ({
    name,
    runs: evaluations.map(
      (evaluation, i): ComparedRun => ({
        run: runs[i].name,
        mean: evaluation.summary[name],
        scores: getTopicScores(evaluation, topics, name),
      }),
    ),
  }));
  await runSignificanceTests(measures, settings);
  return {
    runs: runs.map(({ name }) => name),
    ...settings,
    topics,
    measures,
    recallPrecision: evaluateRuns(['iprec_at_recall']).map(({ summary }) => Object.values(summary)),
    warnings: evaluations.flatMap(({ warnings }, i) => warnings.map((warning) => `${runs[i].name}: ${warning}`)),
  };
}

/** Returns the score of each of `topics` on the measure `name`. A topic that is missing from the run scores 0. */
export function getTopicScores(evaluation: Evaluation, topics: string[], name: string): number[] {
  return topics.map((topic) => Number(evaluation.topics.get(topic)?.[name] ?? 0));
}

/** Returns the printed names of the measures that are arithmetic means over topics, which alone can be tested. */
export function resolveMeanMeasures(specifiers: string[]): string[] {
  const names = resolveMeasures(specifiers).flatMap(({ name, aggregation }) => (aggregation === 'mean' ? [name] : []));
  if (names.length > 0) return names;
  return throwUsageError(`measures must include a mean over topics, such as map or P.10, but is "${specifiers}".`);
}

/** Validates the settings of the significance tests, and applies their defaults. */
export function resolveTestSettings(options: CompareOptions): TestSettings {
  const { correction = 'holm', alpha = 0.05, trials = 100_000, seed = 1, allPairs = false } = options;
  if (!(alpha > 0 && alpha < 1)) throwUsageError(`alpha must be between 0 and 1, such as 0.05, but is ${alpha}.`);
  if (!(Number.isInteger(trials) && trials >= 1 && trials <= MAX_TRIALS)) {
    throwUsageError(`trials must be an integer from 1 to ${MAX_TRIALS}, but is ${trials}.`);
  }
  return { correction, alpha, trials, seed, allPairs };
}

function throwUsageError(message: string): never {
  throw new TermwiseError('usage', message);
}

/** Sets `againstBaseline` and `pairs`. The correction covers every tested pair on every measure. */
async function runSignificanceTests(
  measures: RunComparison['measures'],
  { correction, alpha, trials, seed, allPairs }: TestSettings,
): Promise<void> {
  const pairs = measures.flatMap((measure) =>
    measure.runs.flatMap((run, runIndex) =>
      measure.runs.slice(0, allPairs ? runIndex : Math.min(runIndex, 1)).map((reference) => {
        const differences = run.scores.map((score, i) => score - reference.scores[i]);
        return { measure, run, reference, differences };
      }),
    ),
  );
  if (allPairs) for (const measure of measures) measure.pairs = [];
  const toTestResults = (pValues: number[]): SignificanceTest[] =>
    correctPValues(pValues, correction).map((p, i) => ({ p: pValues[i], corrected: p, significant: p < alpha }));
  const tTests = toTestResults(await Promise.all(pairs.map(({ differences }) => runPairedTTest(differences))));
  const randomizationTests = toTestResults(
    await Promise.all(pairs.map(({ differences }) => runRandomizationTest(differences, trials, seed))),
  );
  pairs.forEach(({ measure, run, reference, differences }, i) => {
    const wins = differences.filter((difference) => difference > TIE_TOLERANCE).length;
    const losses = differences.filter((difference) => difference < -TIE_TOLERANCE).length;
    const counts = { wins, ties: differences.length - wins - losses, losses };
    const pair = {
      difference: computeMean(differences),
      ...counts,
      tTest: tTests[i],
      randomisation: randomizationTests[i],
    };
    if (reference === measure.runs[0]) run.againstBaseline = pair;
    measure.pairs?.push({ run: run.run, reference: reference.run, ...pair });
  });
}
