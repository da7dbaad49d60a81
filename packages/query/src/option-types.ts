import { inspect } from 'node:util';
import { limits, TermwiseError } from '@termwise/common';
import type { RangeBuckets } from './filters/filter-types.ts';

/** Selects the command's argument parser and the server's schema for an option. */
export type OptionKind =
  | 'integer'
  | 'number'
  | 'boolean'
  | 'string'
  | 'strings'
  | 'fieldNames'
  | 'boosts'
  | 'namedNumbers'
  | 'weightedTerms'
  | 'feedback'
  | 'filters'
  | 'rangeFacets';

export interface OptionType<T = unknown> {
  kind: OptionKind;
  isValid(value: unknown): value is T;
  /** Completes the error message "<name> must be ...". */
  expected: string;
  /** The valid values of an enumeration. */
  choices?: readonly string[];
}

const MAX_FACTOR = 1e6;

export function defineType<T>(kind: OptionKind, expected: string, isValid: (value: unknown) => boolean): OptionType<T> {
  return { kind, expected, isValid: (value): value is T => isValid(value) };
}

export function defineInteger(max = Number.POSITIVE_INFINITY, min = 0): OptionType<number> {
  const expected = Number.isFinite(max) ? `an integer from ${min} to ${max}` : 'a non-negative integer';
  return defineType('integer', expected, (value) => Number.isInteger(value) && isInRange(value, max, min));
}

export function defineNumber(max = MAX_FACTOR): OptionType<number> {
  return defineType('number', `a number from 0 to ${max}`, (value) => isInRange(value, max));
}

export function defineEnum<const T extends string>(...choices: T[]): OptionType<T> {
  const expected = `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
  return { ...defineType<T>('string', expected, (value) => choices.includes(value as T)), choices };
}

export const COUNT = defineInteger();
export const BOOLEAN = defineType<boolean>('boolean', 'true or false', (value) => typeof value === 'boolean');
export const STRING = defineType<string>('string', 'a string', (value) => typeof value === 'string');
export const STRINGS = defineType<string[]>(
  'strings',
  'a list of strings',
  (value) => Array.isArray(value) && value.every(STRING.isValid),
);
export const FIELD_NAMES: OptionType<string[]> = { ...STRINGS, kind: 'fieldNames' };
export const WEIGHTED_TERMS = defineType<{ term: string; weight: number }[]>(
  'weightedTerms',
  `a list of { term, weight }, with weights from 0 to ${MAX_FACTOR}`,
  (value) =>
    Array.isArray(value) &&
    value.every((entry) => isRecord(entry) && typeof entry.term === 'string' && isInRange(entry.weight)),
);
export const BOOSTS = defineType<Record<string, number>>(
  'boosts',
  'fields and their boosts, such as { title: 2, text: 1 }',
  (value) =>
    isRecord(value) && Object.values(value).every((boost) => isInRange(boost)) && Object.values(value).some(Boolean),
);

export const RANGE_FACETS = defineType<Record<string, RangeBuckets | undefined>>(
  'rangeFacets',
  `fields, each with "auto", "year", "month", "day", a positive width or a list of 1 to ${limits.rangeBuckets} boundaries`,
  (value) => isPlainObject(value) && Object.values(value).every(isRangeBuckets),
);

function isRangeBuckets(value: unknown): boolean {
  if (typeof value === 'number') return value > 0 && Number.isFinite(value);
  if (!Array.isArray(value)) return ['auto', 'year', 'month', 'day'].includes(value as string);
  const isBoundary = (boundary: unknown): boolean => typeof boundary === 'string' || Number.isFinite(boundary);
  return value.length > 0 && value.length <= limits.rangeBuckets && value.every(isBoundary);
}

/** Rejects a promise, a `Map` and a class instance, whose contents are not own properties. Accepts another realm's. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isInRange(value: unknown, max = MAX_FACTOR, min = 0): boolean {
  return typeof value === 'number' && value >= min && value <= max;
}

/** @throws TermwiseError `usage` if `value` is neither undefined nor valid for `type`. */
export function checkValue(name: string, value: unknown, { isValid, expected }: OptionType): void {
  if (value === undefined || isValid(value)) return;
  throw new TermwiseError('usage', `${name} must be ${expected}, but is ${formatValue(value)}.`);
}

export function formatValue(value: unknown): string {
  return inspect(value, { depth: 1, maxArrayLength: 5, maxStringLength: 80, breakLength: Infinity }).slice(0, 200);
}
