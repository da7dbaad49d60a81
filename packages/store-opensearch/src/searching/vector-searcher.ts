import { type Neighbor, quantizeVector, type VectorScope, type VectorSearcher } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { type AggregationResult, type Query, runMultiSearch, runSearch } from '../cluster/search.ts';
import { decodePassageRecord, PASSAGE_FIELDS, PASSAGES_PATH } from '../layout/passages.ts';
import { decodeId } from '../layout/tokens.ts';
import { buildIdFilter } from './matching.ts';

/** Below the default of `search.max_buckets`. */
export const MAX_RECORD_COUNT = 10_000;
/** A section has at most about this many passages. */
const PASSAGES_PER_SECTION = 4;

/** Selects passages by their document and by their own fields. */
export interface PassageSelector {
  documents: Query;
  passages: Query;
}

/** Returns, for each selector, the hashes and vectors of its passages: at most `MAX_RECORD_COUNT` distinct ones. */
export async function fetchPassages(client: ClusterClient, selectors: PassageSelector[]) {
  const records = { terms: { field: PASSAGE_FIELDS.record, size: MAX_RECORD_COUNT, execution_hint: 'map' } };
  const bodies = selectors.map(({ documents, passages }) => ({
    size: 0,
    query: documents,
    aggs: { all: { nested: { path: PASSAGES_PATH }, aggs: { selected: { filter: passages, aggs: { records } } } } },
  }));
  return (await runMultiSearch(client, bodies)).map(({ aggregations }) => {
    const { selected } = aggregations.all as unknown as { selected: { records: AggregationResult } };
    return selected.records.buckets.map(({ key, doc_count: count }) => ({ ...decodePassageRecord(key), count }));
  });
}

export class ClusterVectorSearcher implements VectorSearcher {
  private readonly client: ClusterClient;
  private readonly buildFilter: (scope: VectorScope) => Promise<Query>;

  constructor(client: ClusterClient, buildFilter: (scope: VectorScope) => Promise<Query>) {
    this.client = client;
    this.buildFilter = buildFilter;
  }

  /** The nearest `count` sections lie in the nearest `count` documents. */
  async findNearest(query: Float32Array, scope: VectorScope, count: number): Promise<Neighbor[]> {
    if (!query.some(Boolean)) return [];
    const params = { field: PASSAGE_FIELDS.vector, query_value: [...quantizeVector(query)], space_type: 'cosinesimil' };
    const nested = {
      path: PASSAGES_PATH,
      score_mode: 'max',
      query: { script_score: { query: { match_all: {} }, script: { lang: 'knn', source: 'knn_score', params } } },
      inner_hits: {
        size: PASSAGES_PER_SECTION * count,
        _source: false,
        docvalue_fields: [PASSAGE_FIELDS.sectionIndex],
      },
    };
    const { hits } = await runSearch(this.client, {
      query: { bool: { filter: await this.buildFilter(scope), must: { nested } } },
      size: count,
      sort: ['_score', 'id'],
      _source: false,
    });
    const neighbors = hits.hits.flatMap(({ sort, inner_hits: innerHits }) => {
      const bySection = new Map<number, Neighbor>();
      for (const { _score: score, fields } of innerHits?.[PASSAGES_PATH].hits.hits ?? []) {
        const sectionIndex = fields[PASSAGE_FIELDS.sectionIndex]?.[0] as number;
        if (bySection.has(sectionIndex)) continue;
        // The script returns 1 + cosine.
        bySection.set(sectionIndex, { id: decodeId(sort[1] as string), sectionIndex, similarity: score - 1 });
      }
      return [...bySection.values()];
    });
    return neighbors.sort((a, b) => b.similarity - a.similarity).slice(0, count);
  }

  async getVectors(ids: string[], sectionIndexes?: (number | undefined)[]): Promise<Int8Array[][]> {
    const selectors = ids.map((id, i) => ({
      documents: buildIdFilter([id]),
      passages:
        sectionIndexes?.[i] === undefined
          ? { match_all: {} }
          : { term: { [PASSAGE_FIELDS.sectionIndex]: sectionIndexes[i] } },
    }));
    return (await fetchPassages(this.client, selectors)).map((passages) =>
      passages.flatMap(({ components, count }) => new Array<Int8Array>(count).fill(components)),
    );
  }
}
