/** Parses the parameters of trec_eval's measures, as in `-m P.5,10` and `-m ndcg.1=1,2=3`. */
import { TermwiseError } from '@termwise/common';
import { formatFixed } from '../arithmetic.ts';
import type { Gains } from './gain.ts';
import type { JudgedRanking } from './judged-ranking.ts';

/** A measure with its parameters bound. It produces one output line. */
export interface Measure {
  name: string;
  compute: (ranking: JudgedRanking) => number | string;
  /** How topics are aggregated. `geometric` is printed only in the summary, and `none` only per topic. */
  aggregation: 'mean' | 'sum' | 'geometric' | 'none';
}

/** Creates the measures for `parameterLists`, or for the default parameters if it is empty. */
export type MeasureFactory = (name: string, parameterLists: string[]) => Measure[];

type Formula<P> = (ranking: JudgedRanking, parameter: P) => number | string;

/** Defines a measure without parameters. */
export function defineMeasure(
  formula: Measure['compute'],
  aggregation: Measure['aggregation'] = 'mean',
): MeasureFactory {
  return (name, [list]) => {
    if (list !== undefined) throw createParameterError(name, list, 'no parameters');
    return [{ name, compute: (ranking) => formula(ranking), aggregation }];
  };
}

/** Defines one measure per rank cutoff. */
export function defineCutoffMeasure(
  formula: Formula<number>,
  defaults = '5,10,15,20,30,100,200,500,1000',
): MeasureFactory {
  const isCutoff = (value: number): boolean => Number.isSafeInteger(value) && value > 0;
  return defineMeasurePerValue(formula, defaults, String, isCutoff, 'positive integer cutoffs, such as 5,10');
}

/** Defines one measure per recall level or multiple of R. */
export function defineLevelMeasure(formula: Formula<number>, defaults: string): MeasureFactory {
  const formatLevel = (level: number): string => formatFixed(level, 2);
  return defineMeasurePerValue(formula, defaults, formatLevel, (level) => level >= 0, 'levels, such as 0.2,0.5');
}

function defineMeasurePerValue(
  formula: Formula<number>,
  defaults: string,
  formatValue: (value: number) => string,
  isValid: (value: number) => boolean,
  expected: string,
): MeasureFactory {
  return (name, lists) => {
    const list = lists.join() || defaults;
    const values = [...new Set(parseNumbers(list))].sort((a, b) => a - b);
    if (!values.every(isValid)) throw createParameterError(name, list, expected);
    return values.map((value) => ({
      name: `${name}_${formatValue(value)}`,
      compute: (ranking) => formula(ranking, value),
      aggregation: 'mean',
    }));
  };
}

/** Defines a measure that takes a list of numbers, of the same length as `defaults` unless `isVariadic`. */
export function defineNumberListMeasure(
  formula: Formula<number[]>,
  defaults: string,
  { isVariadic = false, aggregation = 'mean' as Measure['aggregation'] } = {},
): MeasureFactory {
  return defineMeasurePerList(formula, aggregation, `numbers, such as ${defaults}`, (list = defaults) => {
    const values = parseNumbers(list);
    const hasValidLength = isVariadic || values.length === parseNumbers(defaults).length;
    return hasValidLength && values.every(Number.isFinite) ? values : undefined;
  });
}

/** Defines a measure that takes a list of `grade=gain` pairs. */
export function defineGainMeasure(formula: Formula<Gains>): MeasureFactory {
  return defineMeasurePerList(formula, 'mean', 'grade=gain pairs, such as 1=1,2=3', (list) => {
    const pairs = list?.split(',').map((pair) => parseNumbers(pair, '=')) ?? [];
    const isValid = pairs.every((pair) => pair.length === 2 && pair.every(Number.isFinite));
    return isValid ? new Map(pairs as [number, number][]) : undefined;
  });
}

function defineMeasurePerList<P>(
  formula: Formula<P>,
  aggregation: Measure['aggregation'],
  expected: string,
  parseList: (list?: string) => P | undefined,
): MeasureFactory {
  return (name, lists) =>
    (lists.length > 0 ? [...new Set(lists)] : [undefined]).map((list) => {
      const parameter = parseList(list);
      if (parameter === undefined) throw createParameterError(name, list, expected);
      return { name: list ? `${name}_${list}` : name, compute: (ranking) => formula(ranking, parameter), aggregation };
    });
}

function parseNumbers(list: string, separator = ','): number[] {
  return list.split(separator).map((item) => (item.trim() ? Number(item) : Number.NaN));
}

function createParameterError(name: string, list: string | undefined, expected: string): TermwiseError {
  return new TermwiseError('usage', `The measure ${name} expects ${expected}, but received "${list}".`);
}
