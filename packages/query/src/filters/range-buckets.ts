import { limits, TermwiseError } from '@termwise/common';
import { DAY_MS, formatDay, type Interval } from './dates.ts';
import type { RangeCount } from './filter-types.ts';

export type Bucket = Omit<RangeCount, 'count'>;
export type CalendarUnit = 'year' | 'month' | 'day';

/** Maps times to consecutive integers and back, and gives the length of a label's prefix of `2024-03-25`. */
const CALENDAR_UNITS: Record<
  CalendarUnit,
  { toIndex(date: Date): number; toTime(index: number): number; labelLength: number }
> = {
  day: { toIndex: (date) => Math.floor(date.getTime() / DAY_MS), toTime: (index) => index * DAY_MS, labelLength: 10 },
  month: {
    toIndex: (date) => 12 * date.getUTCFullYear() + date.getUTCMonth(),
    toTime: (index) => Date.UTC(Math.floor(index / 12), index % 12),
    labelLength: 7,
  },
  year: { toIndex: (date) => date.getUTCFullYear(), toTime: (year) => Date.UTC(year, 0), labelLength: 4 },
};
const [MIN_YEAR, MAX_YEAR] = [100, 9999];

/** Returns the buckets below, between and above `boundaries`. Each includes its lower boundary. */
export function createBoundaryBuckets(boundaries: readonly (number | string)[]): Bucket[] {
  const buckets = boundaries.map((lt, i): Bucket => {
    const gte = boundaries[i - 1];
    return i === 0 ? { label: `< ${lt}`, range: { lt } } : { label: `${gte}–${lt}`, range: { gte, lt } };
  });
  const gte = boundaries[boundaries.length - 1];
  return [...buckets, { label: `≥ ${gte}`, range: { gte } }];
}

export function createNumberBuckets(field: string, bounds: Interval, width: number): Bucket[] {
  return listBucketIndexes(field, bounds, width).map((index) => {
    const [gte, lt] = [getBoundary(index, width), getBoundary(index + 1, width)];
    return { label: `${gte}–${lt}`, range: { gte, lt } };
  });
}

/** @param width The number of units in a bucket. */
export function createDateBuckets(field: string, times: Interval, unit: CalendarUnit, width: number): Bucket[] {
  const { toTime, labelLength } = CALENDAR_UNITS[unit];
  return listBucketIndexes(field, toUnitIndexes(times, unit), width).map((index) => {
    const clampUnitIndex = (unitIndex: number): number =>
      unit === 'year' ? Math.min(Math.max(unitIndex, MIN_YEAR), MAX_YEAR + 1) : unitIndex;
    const [gte, lte] = [
      formatDay(toTime(clampUnitIndex(index * width))),
      formatDay(toTime(clampUnitIndex((index + 1) * width)) - 1),
    ];
    const label = [...new Set([gte.slice(0, labelLength), lte.slice(0, labelLength)])].join('–');
    return { label, range: { gte, lte } };
  });
}

/** Returns the smallest of 1, 2 and 5 times a power of ten that divides `bounds` into at most `maxCount` buckets. */
export function selectWidth(bounds: Interval, maxCount: number): number {
  const [min, max] = bounds;
  // Any width needs two buckets for bounds on both sides of zero.
  const count = Math.max(2, maxCount);
  const minExponent = Math.max(bounds.every(Number.isInteger) && max - min > 1 ? 0 : -300, getPrecision(bounds));
  const estimate = max > min ? Math.floor(Math.log10(max / count - min / count)) : 0;
  for (let exponent = Math.max(minExponent, estimate); ; exponent++) {
    const width = [1, 2, 5]
      .map((factor) => Math.min(Number(`${factor}e${exponent}`), Number.MAX_VALUE))
      .find((candidate) => countBuckets(bounds, candidate) <= count);
    if (width) return width;
  }
}

/** Returns the smallest unit and width that divide `times` into at most `maxCount` buckets. */
export function selectCalendarWidth(times: Interval, maxCount: number): [unit: CalendarUnit, width: number] {
  const candidates: [CalendarUnit, number][] = [
    ['day', 1],
    ['month', 1],
    ['month', 3],
    ['year', 1],
  ];
  return (
    candidates.find(([unit, width]) => countBuckets(toUnitIndexes(times, unit), width) <= maxCount) ?? [
      'year',
      Math.ceil(selectWidth(toUnitIndexes(times, 'year'), maxCount)),
    ]
  );
}

/** Returns the exponent of the smallest width whose multiples near `bounds` are distinct in floating point. */
function getPrecision([min, max]: Interval): number {
  return Math.ceil(Math.log10(Math.max(-min, max))) - 13;
}

function toUnitIndexes([min, max]: Interval, unit: CalendarUnit): Interval {
  const { toIndex } = CALENDAR_UNITS[unit];
  return [toIndex(new Date(min)), toIndex(new Date(max))];
}

/** Removes the rounding error of the multiplication: 3 × 0.1 is 0.3. */
function getBoundary(index: number, width: number): number {
  return Math.max(-Number.MAX_VALUE, Math.min(Number((index * width).toPrecision(15)), Number.MAX_VALUE));
}

function getBucketIndex(value: number, width: number): number {
  const index = Math.round(value / width);
  return getBoundary(index, width) <= value ? index : index - 1;
}

function countBuckets([min, max]: Interval, width: number): number {
  return getBucketIndex(max, width) - getBucketIndex(min, width) + 1;
}

function listBucketIndexes(field: string, bounds: Interval, width: number): number[] {
  const length = countBuckets(bounds, width);
  if (!(length <= limits.rangeBuckets)) {
    const remedy = 'Use a larger width or unit, or "auto"';
    throw new TermwiseError(
      'limit',
      `The range facet of "${field}" needs ${length} buckets; the limit is ${limits.rangeBuckets}. ${remedy}.`,
    );
  }
  const firstIndex = getBucketIndex(bounds[0], width);
  return Array.from({ length }, (_, i) => firstIndex + i);
}
