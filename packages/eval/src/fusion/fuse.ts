/** Reciprocal rank fusion (Cormack, Clarke and Büttcher, 2009), and CombSUM and CombMNZ (Fox and Shaw, 1994). */
import { checkOptionNames, formatIdSample, type OptionNames, TermwiseError } from '@termwise/common';
import { encodeKeys, sortNumerically } from '../files/ids.ts';
import { type Run, sortByScore } from '../files/runs.ts';
import { NORMALIZATIONS, type Normalization, normalizeScores } from './normalization.ts';

export const FUSION_METHODS = ['rrf', 'combsum', 'combmnz', 'wsum'] as const;

export interface FusionOptions {
  /** `wsum` is `combsum` with required `weights`. Default: `rrf`. */
  method?: (typeof FUSION_METHODS)[number];
  /** The rank constant of `rrf`, which sums 1 / (k + rank). Default: 60. */
  k?: number;
  /** Applied to each topic of each run, by the methods other than `rrf`. Default: `min-max`. */
  normalization?: Normalization;
  /** One non-negative weight per run. Default: 1 each. */
  weights?: number[];
}

export interface FuseRunsOptions extends FusionOptions {
  /** The maximum number of documents per topic in the fused run. Default: 1,000. */
  depth?: number;
  /** Called for each run that lacks some topics of the others. */
  onWarning?: (message: string) => void;
}

const FUSION_OPTION_NAMES: OptionNames<FusionOptions> = { method: true, k: true, normalization: true, weights: true };

/**
 * Fuses the rankings of one query, without validating `options`.
 * @param rankings Each maps document ids to scores, in rank order.
 * @returns The fused score of every document, in order of first occurrence.
 */
export function fuseRankings(rankings: Map<string, number>[], options: FusionOptions = {}): Map<string, number> {
  const { method = 'rrf', k = 60, normalization = 'min-max', weights } = options;
  const totals = new Map<string, number>();
  rankings.forEach((ranking, rankingIndex) => {
    const scores = [...ranking.values()];
    const values = method === 'rrf' ? scores.map((_, i) => 1 / (k + i + 1)) : normalizeScores(scores, normalization);
    const weight = weights?.[rankingIndex] ?? 1;
    let i = 0;
    for (const id of ranking.keys()) totals.set(id, (totals.get(id) ?? 0) + weight * values[i++]);
  });
  if (method === 'combmnz') {
    for (const [id, total] of totals) totals.set(id, total * rankings.filter((ranking) => ranking.has(id)).length);
  }
  return totals;
}

/**
 * Fuses runs topic by topic. A run contributes 0 to a document or a topic that it lacks. Ties are ordered as in trec_eval.
 * @throws TermwiseError `usage` for an invalid option, or `input` for a score that cannot be normalized.
 * @example const fused = fuseRuns([bm25, dense], { method: 'wsum', weights: [0.3, 0.7] });
 */
export function fuseRuns(runs: Run[], { depth = 1000, onWarning, ...options }: FuseRunsOptions = {}): Run {
  checkFusionOptions(options, runs.length);
  if (!(Number.isInteger(depth) && depth > 0)) throwInvalidOption('depth', 'a positive integer', depth);
  const topicMaps = runs.map(({ topics }) => encodeKeys(topics));
  const topicIds = sortNumerically([...new Set(topicMaps.flatMap((topics) => [...topics.keys()]))]);
  topicMaps.forEach((topics, i) => {
    const missingIds = topicIds.filter((topic) => !topics.has(topic));
    if (missingIds.length === 0) return;
    onWarning?.(
      `${runs[i].name} lacks ${missingIds.length} of the ${topicIds.length} topics: ${formatIdSample(missingIds)}.`,
    );
  });

  const fused: Run = { name: options.method ?? 'rrf', topics: new Map() };
  for (const topic of topicIds) {
    const rankings = topicMaps.map((topics) => encodeKeys(new Map(sortByScore(topics.get(topic) ?? new Map()))));
    const entries = sortByScore(fuseRankings(rankings, options));
    if (!entries.every(([, score]) => Number.isFinite(score))) {
      const remedy = 'Use the method rrf or the normalization rank';
      throw new TermwiseError('input', `Topic ${topic} has an infinite score, which cannot be summed. ${remedy}.`);
    }
    fused.topics.set(topic, new Map(entries.slice(0, depth)));
  }
  return fused;
}

/** @throws TermwiseError `usage` if `options` is invalid for `runCount` runs, or has a setting without effect. */
export function checkFusionOptions(options: FusionOptions, runCount: number): void {
  checkOptionNames(options, FUSION_OPTION_NAMES);
  const { method = 'rrf', k, normalization, weights } = options;
  if (runCount < 2) throwInvalidOption('The number of runs', 'at least 2', runCount);
  if (!FUSION_METHODS.includes(method)) throwInvalidOption('method', `one of ${FUSION_METHODS.join(', ')}`, method);
  if (normalization !== undefined && !NORMALIZATIONS.includes(normalization)) {
    throwInvalidOption('normalization', `one of ${NORMALIZATIONS.join(', ')}`, normalization);
  }
  if (normalization !== undefined && method === 'rrf') {
    throwInvalidOption('With a normalization, method', 'combsum, combmnz or wsum', method);
  }
  if (k !== undefined && method !== 'rrf') throwInvalidOption('With k, method', 'rrf', method);
  if (k !== undefined && !isNonNegative(k)) throwInvalidOption('k', 'a non-negative number, such as 60', k);
  if (weights === undefined && method !== 'wsum') return;
  if (
    !(Array.isArray(weights) && weights.length === runCount && weights.every(isNonNegative) && weights.some(Boolean))
  ) {
    throwInvalidOption('weights', `${runCount} non-negative numbers, one per run and not all 0`, weights ?? 'missing');
  }
}

function isNonNegative(value: number): boolean {
  return Number.isFinite(value) && value >= 0;
}

function throwInvalidOption(name: string, expected: string, value: unknown): never {
  throw new TermwiseError('usage', `${name} must be ${expected}, but is ${value}.`);
}
