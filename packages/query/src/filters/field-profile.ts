import { MATCH_ALL, type Scoring, type Searcher } from '../searcher.ts';
import type { DateOrder } from './dates.ts';
import { AXES, type Axis, createValueCondition, UNBOUNDED } from './values.ts';

/** The kinds of value that a field has, over all live documents. */
export interface FieldProfile {
  /** The number of documents with a point on each axis. */
  counts: Record<Axis, number>;
  /** The order of the majority of the unambiguous dates. Without a majority, the month is first. */
  dateOrder: DateOrder;
}

const profileCaches = new WeakMap<Searcher, Map<string, FieldProfile>>();

export async function getFieldProfile(searcher: Searcher, scoring: Scoring, field: string): Promise<FieldProfile> {
  const cache = profileCaches.get(searcher) ?? new Map<string, FieldProfile>();
  profileCaches.set(searcher, cache);
  const cached = cache.get(field);
  if (cached) return cached;
  const selection = await searcher.select({ scoring, clauses: [], match: MATCH_ALL, conditions: [] });
  const axisCounts = await selection.countMatching(
    AXES.map((axis) => createValueCondition(field, { intervals: [[axis, ...UNBOUNDED]] })),
  );
  const counts = Object.fromEntries(AXES.map((axis, i) => [axis, axisCounts[i]])) as Record<Axis, number>;
  const dateOrder = counts.dayFirstEvidence > counts.monthFirstEvidence ? 'dayFirst' : 'monthFirst';
  const profile: FieldProfile = { counts, dateOrder };
  // Only existing fields are cached, which bounds the cache.
  if (axisCounts.some(Boolean)) cache.set(field, profile);
  return profile;
}

/** Whether the field has ambiguous dates, and its other dates show either no order or both. */
export function isDateOrderAssumed({ counts }: FieldProfile): boolean {
  return counts.dayFirst > 0 && counts.dayFirstEvidence > 0 === counts.monthFirstEvidence > 0;
}
