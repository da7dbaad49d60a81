import { limits, TermwiseError } from '@termwise/common';
import type { Selection } from '../searcher.ts';
import { formatDay, type Interval } from './dates.ts';
import type { FieldResolver } from './field-resolver.ts';
import type { RangeBuckets, RangeFacet } from './filter-types.ts';
import {
  type Bucket,
  createBoundaryBuckets,
  createDateBuckets,
  createNumberBuckets,
  selectCalendarWidth,
  selectWidth,
} from './range-buckets.ts';
import { ValueConditionBuilder } from './value-conditions.ts';
import { type Axis, getSortKey, ValueParser } from './values.ts';

/** Counts the selected documents in each range of a number or date field. */
export async function computeRangeFacet(
  field: string,
  request: RangeBuckets,
  maxAutoCount: number,
  selection: Selection,
  resolver: FieldResolver,
): Promise<RangeFacet> {
  const dateOrder = await resolver.getDateOrder(field);
  const { counts } = await resolver.getProfile(field);
  const isCalendarUnit = typeof request === 'string' && request !== 'auto';
  const dateCount = counts.time + counts.dayFirst;
  const hasOnlyYears = dateCount === 0 && counts.number === counts.numberAsTime;
  const isDate = isCalendarUnit || dateCount > counts.number - counts.numberAsTime;
  const axes: Axis[] = isDate ? ['time', dateOrder, 'numberAsTime'] : ['number'];
  const bounds = await selection.getBounds(field, axes);

  let buckets: Bucket[] = [];
  if (typeof request === 'object') {
    checkAscending(field, request);
    buckets = createBoundaryBuckets(request);
  } else if (bounds && isDate) buckets = createCalendarBuckets(field, bounds, request, maxAutoCount);
  else if (bounds) {
    const width = typeof request === 'number' ? request : selectWidth(bounds, toBucketLimit(maxAutoCount));
    buckets = createNumberBuckets(field, bounds, hasOnlyYears && request === 'auto' ? Math.ceil(width) : width);
    if (hasOnlyYears) buckets = buckets.map(relabelYears);
  }

  const builder = new ValueConditionBuilder(field, resolver);
  const conditions = [];
  for (const { range } of buckets) conditions.push(await builder.buildRange(Object.entries(range)));
  const bucketCounts = await selection.countMatching(conditions);
  const [min, max] = isDate ? (bounds ?? []).map(formatDay) : (bounds ?? []);
  return {
    ...(bounds && { min, max }),
    buckets: buckets.map(({ label, range }, i) => ({ label, count: bucketCounts[i], range })),
  };
}

/** A numeric width is a number of years. */
function createCalendarBuckets(
  field: string,
  times: Interval,
  request: Exclude<RangeBuckets, object>,
  maxAutoCount: number,
): Bucket[] {
  if (request === 'auto')
    return createDateBuckets(field, times, ...selectCalendarWidth(times, toBucketLimit(maxAutoCount)));
  if (typeof request === 'string') return createDateBuckets(field, times, request, 1);
  if (Number.isInteger(request)) return createDateBuckets(field, times, 'year', request);
  throw new TermwiseError(
    'usage',
    `rangeFacets.${field} must be an integer number of years, "year", "month" or "day", but is ${request}.`,
  );
}

function toBucketLimit(facetLimit: number): number {
  return Math.min(facetLimit, limits.rangeBuckets);
}

/** A decade is labeled 1990–1999, and a single year 1990. */
function relabelYears({ label, range }: Bucket): Bucket {
  const [first, last] = [Number(range.gte), Number(range.lt) - 1];
  if (!Number.isInteger(first) || !Number.isInteger(last)) return { label, range };
  return { label: first === last ? String(first) : `${first}–${last}`, range };
}

function checkAscending(field: string, boundaries: readonly (number | string)[]): void {
  const parser = new ValueParser(field);
  const keys = boundaries.map((boundary) => getSortKey(parser.getPoints(boundary), 'monthFirst'));
  if (keys.every((key, i) => Number.isFinite(key) && (i === 0 || keys[i - 1] < key))) return;
  throw new TermwiseError(
    'usage',
    `rangeFacets.${field} must list numbers or dates in ascending order, but is ${JSON.stringify(boundaries)}.`,
  );
}
