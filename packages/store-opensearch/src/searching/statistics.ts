import type { TermCounts } from '@termwise/ingest';
import { type Fields, getTermKey, type Scoring, type Term } from '@termwise/query';
import { LRUCache } from 'lru-cache';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { runSearch } from '../cluster/search.ts';
import { ALL_DOCUMENTS } from '../layout/mapping.ts';
import { computeDigest } from '../layout/tokens.ts';
import { buildLengthScript } from './scripts.ts';
import { countTerms } from './term-counts.ts';
import { buildTermQueries, type TermQueries } from './term-queries.ts';

/** In characters of JSON, for each cache. */
const CACHE_SIZE = 16_000_000;
const MAX_FIELD_COUNT = 30_000;

/**
 * Collection-wide statistics. Lucene's are per shard and include deleted documents, so these are computed by
 * aggregations over the live documents, once per commit.
 */
export class CollectionStatistics {
  readonly documentCount: number;
  readonly sectionCount: number;
  readonly fields: Fields;
  private readonly client: ClusterClient;
  private readonly lengths = new LRUCache<string, number>({ max: 64 });
  private readonly termCounts = new LRUCache<string, TermCounts>({ maxSize: CACHE_SIZE });
  private readonly termQueries = new LRUCache<string, TermQueries>({ maxSize: CACHE_SIZE });

  private constructor(client: ClusterClient, documentCount: number, sectionCount: number, fields: Fields) {
    this.client = client;
    this.documentCount = documentCount;
    this.sectionCount = sectionCount;
    this.fields = fields;
  }

  static async load(client: ClusterClient): Promise<CollectionStatistics> {
    const buildTermsAggregation = (field: string): object => ({
      terms: { field, size: MAX_FIELD_COUNT, shard_size: MAX_FIELD_COUNT },
    });
    const aggs = {
      indexed: buildTermsAggregation('indexed'),
      filterable: buildTermsAggregation('filterable'),
      sections: { sum: { field: 'sectionCount' } },
    };
    const { hits, aggregations } = await runSearch(client, {
      size: 0,
      track_total_hits: true,
      query: ALL_DOCUMENTS,
      aggs,
    });
    const [indexed, filterable] = [aggregations.indexed, aggregations.filterable].map(({ buckets }) =>
      buckets.map(({ key }): string => JSON.parse(key)).sort(),
    );
    return new CollectionStatistics(client, hits.total.value, aggregations.sections.value ?? 0, {
      indexed,
      filterable,
    });
  }

  /** If false, every unit of `scoring` is a whole document, and no query needs to read the nested sections. */
  hasNestedUnits({ unit }: Scoring): boolean {
    return unit === 'section' && this.sectionCount > this.documentCount;
  }

  async getAverageLength(scoring: Scoring): Promise<number> {
    return (await this.getTotalLength(scoring)) / this.getUnitCount(scoring) || 1;
  }

  async getTotalLength(scoring: Scoring): Promise<number> {
    const script = buildLengthScript(this.fields, scoring);
    const key = JSON.stringify(script.params);
    let total = this.lengths.get(key);
    if (total === undefined) {
      const body = { size: 0, track_total_hits: false, query: ALL_DOCUMENTS, aggs: { length: { sum: { script } } } };
      total = (await runSearch(this.client, body)).aggregations.length.value ?? 0;
      this.lengths.set(key, total);
    }
    return total;
  }

  getTermQueries(terms: Term[], scoring: Scoring): Promise<TermQueries[]> {
    const loadValues = (missing: Term[]): Promise<TermQueries[]> =>
      Promise.all(missing.map((term) => buildTermQueries(this.client, term, scoring, this.hasNestedUnits(scoring))));
    return getOrLoad(this.termQueries, scoring.key, terms, loadValues);
  }

  getTermCounts(terms: Term[], scoring: Scoring): Promise<TermCounts[]> {
    const scope = JSON.stringify([this.hasNestedUnits(scoring), scoring.fields.map(([name]) => name)]);
    return getOrLoad(this.termCounts, scope, terms, async (missing) => {
      const counts = await countTerms(this.client, await this.getTermQueries(missing, scoring));
      // Other processes may have added documents since they were counted, and IDF must not be negative.
      return counts.map(({ documents, moments }) => ({
        documents: Math.min(documents, this.getUnitCount(scoring)),
        moments,
      }));
    });
  }

  private getUnitCount({ unit }: Scoring): number {
    return unit === 'section' ? this.sectionCount : this.documentCount;
  }
}

async function getOrLoad<T extends object>(
  cache: LRUCache<string, T>,
  scope: string,
  terms: Term[],
  loadValues: (missing: Term[]) => Promise<T[]>,
): Promise<T[]> {
  const prefix = computeDigest(scope);
  const keys = terms.map((term) => `${prefix}${getTermKey(term)}\t${term.lemma ?? ''}`);
  const values = keys.map((key) => cache.get(key));
  const missing = [...values.keys()].filter((i) => !values[i]);
  const loadedValues = await loadValues(missing.map((i) => terms[i]));
  for (const [missingIndex, i] of missing.entries()) {
    const key = keys[i];
    values[i] = loadedValues[missingIndex];
    cache.set(key, loadedValues[missingIndex], {
      size: key.length + JSON.stringify(loadedValues[missingIndex]).length,
    });
  }
  return values as T[];
}
