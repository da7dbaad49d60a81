import { MAIN_TERMS } from '@termwise/common';
import type { DocSet } from '@termwise/index';
import {
  type Axis,
  type Condition,
  type FacetCount,
  type Interval,
  loadSuggesterFactory,
  mergeVariants,
  type Selection,
  type Suggester,
  selectLookupPrefix,
  selectTopKeys,
  type ValueCounts,
} from '@termwise/query';
import type { ConditionEvaluator } from './condition-evaluator.ts';
import { SegmentCounts } from './segment-counts.ts';
import { findTopKeys } from './top-keys.ts';

/** A set of live documents of one commit. */
export class IndexSelection implements Selection {
  private readonly docs: DocSet;
  private readonly evaluator: ConditionEvaluator;

  constructor(docs: DocSet, evaluator: ConditionEvaluator) {
    this.docs = docs;
    this.evaluator = evaluator;
  }

  async countMatching(conditions: Condition[]): Promise<number[]> {
    return conditions.map((condition) => this.evaluator.evaluate(condition).intersect(this.docs).count());
  }

  async countValues(field: string, limit: number): Promise<ValueCounts> {
    const segments = this.countBySegment(field);
    const totals = new Map<string, number>();
    for (const {
      byKeyId,
      dictionary: { keys },
    } of segments) {
      for (let keyId = 0; keyId < keys.length; keyId++) {
        if (byKeyId[keyId] > 0) totals.set(keys[keyId], (totals.get(keys[keyId]) ?? 0) + byKeyId[keyId]);
      }
    }
    return { values: describeKeys(segments, selectTopKeys(totals, limit)), distinctCount: totals.size };
  }

  async countTopTerms(limit: number, prefixes?: string[]): Promise<FacetCount[]> {
    const segments = this.countBySegment(MAIN_TERMS);
    const candidates = prefixes
      ? await findCompletions(segments, prefixes)
      : segments.map((segment) => segment.getRankedKeyIds());
    return describeKeys(segments, findTopKeys(segments, candidates, limit));
  }

  async listTerms(start: string, end: string, limit: number): Promise<FacetCount[]> {
    const segments = this.countBySegment(MAIN_TERMS);
    const keys = new Set<string>();
    for (const { index, dictionary, byKeyId } of segments) {
      const keyIds = index.findKeyRange(start, end);
      for (let i = 0, keyCount = 0; i < keyIds.length && keyCount < limit; i++) {
        if (byKeyId[keyIds[i]] === 0) continue;
        keys.add(dictionary.keys[keyIds[i]]);
        keyCount++;
      }
    }
    return describeKeys(segments, [...keys].sort().slice(0, limit));
  }

  async getBounds(field: string, axes: Axis[]): Promise<Interval | undefined> {
    let [min, max] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const index of this.evaluator.getColumns(field)) {
      const { starts, docs } = index.getPostings();
      const isSelected = (ordinal: number): boolean => {
        for (let i = starts[ordinal]; i < starts[ordinal + 1]; i++)
          if (this.docs.has(index.base + docs[i])) return true;
        return false;
      };
      for (const [axis, { points, ordinals }] of index.getPointIndex()) {
        const first = axes.includes(axis) ? ordinals.findIndex(isSelected) : -1;
        if (first < 0) continue;
        min = Math.min(min, points[first]);
        max = Math.max(max, points[ordinals.findLastIndex(isSelected)]);
      }
    }
    return min <= max ? [min, max] : undefined;
  }

  private countBySegment(field: string): SegmentCounts[] {
    return SegmentCounts.list(this.evaluator.getColumns(field), this.docs);
  }
}

function describeKeys(segments: SegmentCounts[], keys: string[]): FacetCount[] {
  return keys.map((key) => mergeVariants(segments.flatMap((segment) => segment.listVariants(key))));
}

/** Returns, by segment, the ids of the keys that complete `prefixes`, in the order of `getRankedKeyIds`. */
async function findCompletions(segments: SegmentCounts[], prefixes: string[]): Promise<number[][]> {
  const createSuggester = await loadSuggesterFactory();
  // One suggester per initial, so that a process that completes one prefix indexes few of the terms.
  const initial = selectLookupPrefix(prefixes)[0];
  return segments.map((segment) => {
    const { keys } = segment.dictionary;
    const buildSuggester = (): Suggester => createSuggester(keys, segment.getRankedKeyIds(), initial);
    return segment.index.getCached(`suggester ${initial}`, buildSuggester).findMatches(keys, prefixes);
  });
}
