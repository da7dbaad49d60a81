/** Resolves the measure names of ir_measures (`nDCG@10`, `P(rel=2)@5`) and of ranx (`ndcg@10`, `map@100-l2`). */
import { TermwiseError } from '@termwise/common';
import { computeDcg, computeNdcg, createExponentialGains, type Gains } from './gain.ts';
import { computeBpref, computeInferredAveragePrecision, computeJudgedFraction } from './incomplete-judgments.ts';
import { createJudgedRanking, type JudgedRanking } from './judged-ranking.ts';
import type { Measure } from './parameters.ts';
import {
  computeAveragePrecision,
  computeInterpolatedPrecision,
  computePrecision,
  computeRecall,
  computeReciprocalRank,
  computeSetAveragePrecision,
  computeSetF,
} from './precision.ts';
import { computeExpectedReciprocalRank, computeRankBiasedPrecision } from './user-models.ts';

interface Parameters {
  /** The rank after `@`. A formula receives a ranking that is already truncated to it. */
  cutoff?: number;
  recall?: number;
  rel?: number;
  judged_only?: boolean;
  p?: number;
  beta?: number;
  dcg?: string;
  gains?: Gains;
  max_grade?: number;
}

interface Definition {
  /** The ir_measures name and its aliases, then the ranx name. Letter case is ignored. */
  names: string;
  compute: (ranking: JudgedRanking, parameters: Parameters) => number;
  /** The parameters other than `cutoff`, `rel` and `judged_only`, which every measure accepts. */
  accepts?: (keyof Parameters)[];
  required?: keyof Parameters;
  aggregation?: Measure['aggregation'];
}

const DEFAULT_PERSISTENCE = 0.8;

const DEFINITIONS: Definition[] = [
  { names: 'nDCG', accepts: ['dcg', 'gains'], compute: (r, p) => computeNdcg(r, getGains(r, p), p.cutoff) },
  { names: 'ndcg_burges', compute: (r, p) => computeNdcg(r, getGains(r, { ...p, dcg: 'exp-log2' }), p.cutoff) },
  { names: 'dcg', compute: (r, p) => computeDcg(r, getGains(r, p)) },
  { names: 'dcg_burges', compute: (r, p) => computeDcg(r, getGains(r, { ...p, dcg: 'exp-log2' })) },
  { names: 'AP MAP', compute: (r) => computeAveragePrecision(r) },
  { names: 'RR MRR', compute: computeReciprocalRank },
  { names: 'P Precision SetP', compute: (r, { cutoff }) => computePrecision(r, cutoff ?? r.grades.length) },
  { names: 'R Recall SetR', compute: (r) => computeRecall(r, Infinity) },
  { names: 'SetF f1', accepts: ['beta'], compute: (r, { beta = 1, cutoff }) => computeSetF(r, beta, cutoff) },
  { names: 'SetAP', compute: computeSetAveragePrecision },
  { names: 'Rprec r-precision', compute: (r) => computePrecision(r, r.relevantCount) },
  { names: 'Success hit_rate', compute: (r) => Math.min(1, r.relevantRanks.length) },
  { names: 'hits', compute: (r) => r.relevantRanks.length },
  {
    names: 'IPrec',
    accepts: ['recall'],
    required: 'recall',
    compute: (r, p) => computeInterpolatedPrecision(r, p.recall ?? 0),
  },
  { names: 'Bpref', compute: computeBpref },
  { names: 'infAP', compute: computeInferredAveragePrecision },
  { names: 'Judged', compute: computeJudgedFraction },
  { names: 'RBP', accepts: ['p'], compute: (r, { p = DEFAULT_PERSISTENCE }) => computeRankBiasedPrecision(r, p) },
  { names: 'ERR', accepts: ['max_grade'], compute: (r, p) => computeExpectedReciprocalRank(r, p.max_grade) },
  { names: 'NumQ', aggregation: 'sum', compute: () => 1 },
  { names: 'NumRet', aggregation: 'sum', compute: (r, p) => (p.rel === undefined ? r.grades : r.relevantRanks).length },
  { names: 'NumRel', aggregation: 'sum', compute: (r) => r.relevantCount },
  { names: 'NumRelRet', aggregation: 'sum', compute: (r) => r.relevantRanks.length },
];

export const TOOLKIT_MEASURE_NAMES = DEFINITIONS.map(({ names }) => names.split(' ')[0]);

/** For each parameter: the expected form, and a parser that returns undefined for an invalid value. */
const PARAMETER_TYPES: { [Name in keyof Parameters]-?: [string, (text: string) => Parameters[Name]] } = {
  cutoff: ['a positive integer', (text) => parseIf(/^0*[1-9]\d*$/, text)],
  recall: ['a number from 0 to 1', (text) => parseIf(/^(0?\.\d+|0|1(\.0*)?)$/, text)],
  rel: ['a non-negative integer', (text) => parseIf(/^\d+$/, text)],
  judged_only: ['True or False', (text) => (/^(true|false)$/i.test(text) ? /^t/i.test(text) : undefined)],
  p: ['a number between 0 and 1', (text) => parseIf(/^0?\.\d+$/, text)],
  beta: ['a non-negative number', (text) => parseIf(/^\d*\.?\d+$/, text)],
  dcg: ['log2 or exp-log2', (text) => /^['"]?((?:exp-)?log2)['"]?$/.exec(text)?.[1]],
  gains: ['grades and their gains, such as {1:1,2:3}', parseGains],
  max_grade: ['an integer from 1 to 999', (text) => parseIf(/^[1-9]\d{0,2}$/, text)],
};

/**
 * Returns the measure that `specifier` names, printed as typed, or undefined for an unknown name.
 * @throws TermwiseError `usage` for an invalid parameter.
 */
export function resolveToolkitMeasure(specifier: string): Measure | undefined {
  const [, name = '', list = '', persistence, suffix, level] =
    /^([a-z][\w-]*?)(?:\((.*)\))?(?:(?<=^rbp)\.(\d+))?(?:@(.*?))?(?:-l(\d+))?$/i.exec(specifier) ?? [];
  const definition = DEFINITIONS.find(({ names }) => names.toLowerCase().split(' ').includes(name.toLowerCase()));
  if (!definition) return undefined;

  const assignments = (list.match(/(?:\{[^}]*\}|[^,])+/g) ?? []).map((text) =>
    text.split('=').map((part) => part.trim()),
  );
  if (suffix !== undefined) assignments.push([definition.required ?? 'cutoff', suffix]);
  if (persistence) assignments.push(['p', `0.${persistence}`]);
  if (level) assignments.push(['rel', level]);
  const parameters = parseParameters(specifier, definition, assignments);
  // ranx's `rbp.80` uses each grade as its gain.
  const formula: Definition['compute'] = persistence
    ? (r, { p = DEFAULT_PERSISTENCE }) => computeRankBiasedPrecision(r, p, (grade) => grade)
    : definition.compute;
  const compute = (ranking: JudgedRanking): number => formula(restrictRanking(ranking, parameters), parameters);
  return { name: specifier, compute, aggregation: definition.aggregation ?? 'mean' };
}

function parseParameters(
  specifier: string,
  { accepts = [], required }: Definition,
  assignments: string[][],
): Parameters {
  const throwUsageError = (problem: string): never => {
    throw new TermwiseError('usage', `The measure ${specifier} ${problem}.`);
  };
  const acceptedNames = ['cutoff', 'rel', 'judged_only', ...accepts];
  const parameters: Record<string, unknown> = {};
  for (const [name, text = ''] of assignments) {
    if (!acceptedNames.includes(name)) throwUsageError(`has no parameter "${name}". Use ${acceptedNames.join(', ')}`);
    const [expected, parseValue] = PARAMETER_TYPES[name as keyof Parameters];
    parameters[name] = parseValue(text) ?? throwUsageError(`expects ${name} to be ${expected}, but received "${text}"`);
  }
  if (required && !(required in parameters)) throwUsageError(`requires ${required} after @, such as @0.5`);
  return parameters;
}

function parseIf(pattern: RegExp, text: string): number | undefined {
  return pattern.test(text) ? Number(text) : undefined;
}

function parseGains(text: string): Gains | undefined {
  const pairs = /^\{(.+)\}$/
    .exec(text)?.[1]
    .split(',')
    .map((pair) => pair.split(':').map(Number.parseFloat));
  return pairs?.every((pair) => pair.length === 2 && pair.every(Number.isFinite))
    ? new Map(pairs as [number, number][])
    : undefined;
}

/** With `rel`, a lower grade has no gain. */
function getGains({ judgedGrades }: JudgedRanking, { dcg, gains, rel = 0 }: Parameters): Gains {
  const baseGains = gains ?? (dcg === 'exp-log2' ? createExponentialGains(judgedGrades) : []);
  const zeroGains = judgedGrades.filter((grade) => grade < rel).map((grade): [number, number] => [grade, 0]);
  return new Map([...baseGains, ...zeroGains]);
}

function restrictRanking(ranking: JudgedRanking, { cutoff, rel, judged_only: judgedOnly }: Parameters): JudgedRanking {
  const { grades, judgedGrades, relevanceLevel, collectionSize } = ranking;
  const retainedGrades = (judgedOnly ? grades.filter((grade) => grade >= 0) : grades).slice(0, cutoff);
  return createJudgedRanking(retainedGrades, judgedGrades, rel ?? relevanceLevel, collectionSize);
}
