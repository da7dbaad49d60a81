import { MAIN_TERMS } from '@termwise/common';
import { foldColumnValue } from '@termwise/ingest';
import { type DateInterpretations, type DateOrder, type Interval, parseDate, parseNumericDate } from './dates.ts';
import { isCaseSensitiveField, isDateField } from './field-names.ts';
import type { FieldValue } from './filter-types.ts';
import { parseNumber, toAsciiDigits } from './numbers.ts';

/**
 * The scales on which a value can have a point. Times are the start of a date's period, in UTC milliseconds. The last
 * three only mark a kind of value, with the point 0.
 */
export const AXES = [
  'number',
  'time',
  'numberAsTime', // 1990 in a field that is not named like a date: compared only with a date that is not a number
  'timeAsNumber', // 43549 in a field that is named like a date: compared only with a number that is not a date
  'dayFirst', // the two times of an ambiguous date, such as 2/8/1970
  'monthFirst',
  'dayFirstEvidence', // 25/3/2024
  'monthFirstEvidence', // 3/25/2024
  'text', // neither a number nor a date
] as const;
export type Axis = (typeof AXES)[number];
export type Points = Partial<Record<Axis, number>>;

/** A condition on one field. A document matches if one of its values satisfies one entry of any list. */
export interface ValueCondition {
  kind: 'values';
  field: string;
  /** Compared with `getValueKey`. */
  keys: string[];
  /** Compared with the start of `getValueKey`. */
  prefixes: string[];
  /** Compared with the value as a string. */
  exactValues: string[];
  /** Closed intervals, compared with `ValueParser.getPoints`. */
  intervals: [axis: Axis, min: number, max: number][];
}

export function createValueCondition(field: string, lists: Partial<ValueCondition> = {}): ValueCondition {
  return { kind: 'values', field, keys: [], prefixes: [], exactValues: [], intervals: [], ...lists };
}

/** Longer strings are not parsed as numbers or dates. */
const MAX_QUANTITY_LENGTH = 80;
const LEAP_YEAR_MS = 366 * 86_400_000;
const TEXT_POINTS: Points = { text: 0 };

/** Returns the text by which a column value is compared in equality filters and grouped in facets. */
export function getValueKey(field: string, value: FieldValue): string {
  return isCaseSensitiveField(field) ? String(value) : foldColumnValue(value);
}

/** Parses the values of one field, and the operands of filters on it, as numbers and dates. */
export class ValueParser {
  readonly isDateField: boolean;
  private readonly isTextField: boolean;

  constructor(field: string) {
    this.isDateField = isDateField(field);
    this.isTextField = field === MAIN_TERMS;
  }

  parseQuantities(value: FieldValue): DateInterpretations & { number?: number } {
    const untrimmed = String(value);
    if (this.isTextField || untrimmed.length > MAX_QUANTITY_LENGTH || !/\p{Nd}/u.test(untrimmed)) return {};
    const text = toAsciiDigits(untrimmed).trim().replace(/\s+/g, ' ');
    const [number, interpretations] = [parseNumber(text), parseDate(text)];
    if (number === undefined) return interpretations;
    return { number, period: interpretations.period ?? (this.isDateField ? parseNumericDate(number) : undefined) };
  }

  getPoints(value: FieldValue): Points {
    const { number, period, dayFirst, monthFirst } = this.parseQuantities(value);
    if (number !== undefined) {
      if (!period) return { number };
      return this.isDateField ? { time: period[0], timeAsNumber: number } : { number, numberAsTime: period[0] };
    }
    if (period) return { time: period[0] };
    if (dayFirst && monthFirst) return { dayFirst: dayFirst[0], monthFirst: monthFirst[0] };
    if (dayFirst) return { time: dayFirst[0], dayFirstEvidence: 0 };
    return monthFirst ? { time: monthFirst[0], monthFirstEvidence: 0 } : TEXT_POINTS;
  }
}

export const UNBOUNDED: Interval = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/** Returns a numeric sort key; Infinity for text. Dates map to fractional years, to be comparable with years. */
export function getSortKey(points: Points, dateOrder: DateOrder): number {
  if (points.number !== undefined) return points.number;
  const time = points.time ?? points[dateOrder];
  if (time === undefined) return Number.POSITIVE_INFINITY;
  const year = new Date(time).getUTCFullYear();
  return year + (time - Date.UTC(year, 0)) / LEAP_YEAR_MS;
}

/** Whether values with this sort key are ordered by their text: text itself, and ids beyond floating-point precision. */
export function isSortedByText(sortKey: number): boolean {
  return Math.abs(sortKey) > Number.MAX_SAFE_INTEGER;
}

let collator: Intl.Collator | undefined;

/** Compares in natural order: "part 2" before "part 10". */
export function compareText(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true, sensitivity: 'accent' });
  return collator.compare(a, b);
}
