import { MAIN_TERMS } from '@termwise/common';
import {
  type Axis,
  type Condition,
  createValueCondition,
  type FacetCount,
  getValueKey,
  type Interval,
  mergeVariants,
  type Selection,
  selectTopKeys,
  type ValueCounts,
} from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { type Bucket, MAX_RESULT_WINDOW, type Query, runSearch, splitIntoChunks } from '../cluster/search.ts';
import { getFieldPrefix } from '../layout/tokens.ts';
import {
  decodeColumnToken,
  decodePoint,
  getColumnName,
  getPointPrefix,
  getTermPrefix,
  WORD_SEPARATOR,
} from '../layout/values.ts';
import { buildConditionQueries, type TermQuerySource } from './conditions.ts';

/** Buckets requested beyond twice the limit, for spelling variants and for values that are more frequent on other shards. */
const EXTRA_BUCKET_COUNT = 1_000;
/** OpenSearch allows 65,535 buckets per response. */
const MAX_BUCKET_COUNT = 60_000;
const MAX_FILTERS_PER_REQUEST = 500;
/** No index term is this long. */
const MAX_COMPLETED_LENGTH = 200;

interface TermsAggregation<Key = string> {
  buckets: { key: Key; doc_count: number }[];
  sum_other_doc_count: number;
}

/** The documents that a query matches, counted with aggregations. */
export class ClusterSelection implements Selection {
  private readonly client: ClusterClient;
  private readonly query: Query;
  private readonly getTermQueries: TermQuerySource;

  constructor(client: ClusterClient, query: Query, getTermQueries: TermQuerySource) {
    this.client = client;
    this.query = query;
    this.getTermQueries = getTermQueries;
  }

  async countMatching(conditions: Condition[]): Promise<number[]> {
    const counts: number[] = [];
    for (const chunk of splitIntoChunks(conditions, MAX_FILTERS_PER_REQUEST)) {
      const filters = await buildConditionQueries(chunk, this.getTermQueries);
      const [{ buckets }] = await this.aggregate([{ filters: { filters } }]);
      counts.push(...buckets.map(({ doc_count }) => doc_count));
    }
    return counts;
  }

  async countValues(field: string, limit: number): Promise<ValueCounts> {
    const { buckets, isComplete } = await this.aggregateTopTokens(field, `${getFieldPrefix(field)}.*`, limit);
    // Only a complete listing gives the exact number of distinct values.
    const groups = groupByKey(field, isComplete ? buckets : await this.listTokens(field, getFieldPrefix(field)));
    return { values: selectTopGroups(groups, limit).map(([, group]) => group), distinctCount: groups.size };
  }

  async countTopTerms(limit: number, prefixes: string[] = []): Promise<FacetCount[]> {
    if (prefixes.join('').length > MAX_COMPLETED_LENGTH) return [];
    const wordPatterns = prefixes.map((prefix) => `"${WORD_SEPARATOR}${prefix.replace(' ', WORD_SEPARATOR)}".*`);
    const pattern = `${getFieldPrefix(MAIN_TERMS)}.*${wordPatterns.join('')}`;
    const { buckets, isComplete } = await this.aggregateTopTokens(MAIN_TERMS, pattern, limit);
    const candidates = selectTopGroups(groupByKey(MAIN_TERMS, buckets), isComplete ? limit : 2 * limit);
    if (!isComplete) {
      // A bucket omits rare spellings, and the shards on which the term is not among the most frequent.
      const counts = await this.countMatching(
        candidates.map(([key]) => createValueCondition(MAIN_TERMS, { keys: [key] })),
      );
      for (const [i, [, group]] of candidates.entries()) group.count = counts[i];
    }
    return selectTopGroups(new Map(candidates), limit).map(([, group]) => group);
  }

  async listTerms(start: string, end: string, limit: number): Promise<FacetCount[]> {
    // One key beyond the limit shows that every spelling of the previous key has been listed.
    const isSufficient = (buckets: Bucket[]): boolean => {
      const keys = [...groupByKey(MAIN_TERMS, buckets).keys()];
      return keys.length > limit || keys[keys.length - 1] >= end;
    };
    const buckets = await this.listTokens(MAIN_TERMS, getTermPrefix(start), 2 * limit + 10, isSufficient);
    return [...groupByKey(MAIN_TERMS, buckets)]
      .filter(([key]) => key >= start && key < end)
      .sort((a, b) => (a[0] < b[0] ? -1 : 1))
      .slice(0, limit)
      .map(([, group]) => group);
  }

  async getBounds(field: string, axes: Axis[]): Promise<Interval | undefined> {
    const aggregations = axes.flatMap((axis) =>
      ['asc', 'desc'].map((order) => ({
        terms: { field: 'points', include: `${getPointPrefix(field, axis)}.*`, size: 1, order: { _key: order } },
      })),
    );
    const points = (await this.aggregate(aggregations)).flatMap(({ buckets }) =>
      buckets.map(({ key }) => decodePoint(key)),
    );
    return points.length > 0 ? [Math.min(...points), Math.max(...points)] : undefined;
  }

  private async aggregate<Key = string>(definitions: object[]): Promise<TermsAggregation<Key>[]> {
    const aggs = Object.fromEntries(definitions.map((definition, i) => [`a${i}`, definition]));
    const { aggregations } = await runSearch(this.client, {
      size: 0,
      track_total_hits: false,
      query: this.query,
      aggs,
    });
    return definitions.map((_, i) => aggregations[`a${i}`] as unknown as TermsAggregation<Key>);
  }

  private async aggregateTopTokens(
    field: string,
    include: string,
    limit: number,
  ): Promise<{ buckets: Bucket[]; isComplete: boolean }> {
    const size = Math.min(2 * limit + EXTRA_BUCKET_COUNT, MAX_BUCKET_COUNT);
    const [result] = await this.aggregate([
      { terms: { field: getColumnName(field), include, size, shard_size: size } },
    ]);
    return { buckets: result.buckets, isComplete: result.sum_other_doc_count === 0 };
  }

  /** Pages through the field's tokens that follow `after`, in byte order, until `isSufficient` accepts them. */
  private async listTokens(
    field: string,
    after: string,
    pageSize = MAX_RESULT_WINDOW,
    isSufficient?: (buckets: Bucket[]) => boolean,
  ): Promise<Bucket[]> {
    const [prefix, size] = [getFieldPrefix(field), Math.min(pageSize, MAX_RESULT_WINDOW)];
    const sources = [{ token: { terms: { field: getColumnName(field) } } }];
    const buckets: Bucket[] = [];
    for (let token = after; ; token = buckets[buckets.length - 1].key) {
      const [result] = await this.aggregate<{ token: string }>([{ composite: { size, sources, after: { token } } }]);
      const page = result.buckets.filter(({ key }) => key.token.startsWith(prefix));
      buckets.push(...page.map(({ key, doc_count }) => ({ key: key.token, doc_count })));
      if (page.length < size || isSufficient?.(buckets)) return buckets;
    }
  }
}

function groupByKey(field: string, buckets: Bucket[]): Map<string, FacetCount> {
  const variantsByKey = new Map<string, FacetCount[]>();
  for (const { key: token, doc_count: count } of buckets) {
    const value = String(decodeColumnToken(token));
    const key = getValueKey(field, value);
    variantsByKey.set(key, [...(variantsByKey.get(key) ?? []), { value, count }]);
  }
  return new Map(Array.from(variantsByKey, ([key, variants]) => [key, mergeVariants(variants)]));
}

function selectTopGroups(groups: Map<string, FacetCount>, limit: number): [key: string, group: FacetCount][] {
  const counts = Array.from(groups, ([key, { count }]): [string, number] => [key, count]);
  return selectTopKeys(counts, limit).map((key) => [key, groups.get(key) as FacetCount]);
}
