import type { Document } from '@termwise/common';
import type { TermCounts } from '@termwise/ingest';
import type {
  Clause,
  ClauseScore,
  Fields,
  FieldValue,
  Matching,
  Retrieval,
  RetrievalResult,
  Scoring,
  Searcher,
  Selection,
  StoredSection,
  Term,
  VectorSearcher,
} from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { fetchHits, runSearch, type SearchHit, splitIntoChunks } from '../cluster/search.ts';
import { decodeId, getFieldPrefix } from '../layout/tokens.ts';
import { decodeColumnToken, getColumnName } from '../layout/values.ts';
import { ClusterSelection } from './cluster-selection.ts';
import type { TermQuerySource } from './conditions.ts';
import { findSimilarForms } from './dictionary.ts';
import { explainScores } from './explain.ts';
import { buildIdFilter, buildMatchQuery } from './matching.ts';
import { buildScoringClauses } from './ranking.ts';
import { toSectionAddresses } from './section-queries.ts';
import { CollectionStatistics } from './statistics.ts';
import { fetchSections } from './stored-sections.ts';
import { retrieveTopHits } from './top-k.ts';
import { ClusterVectorSearcher } from './vector-searcher.ts';

const DOCUMENT_CHUNK_SIZE = 100;
const ID_CHUNK_SIZE = 2_000;
/** Searches an OpenSearch index, using the collection statistics of one commit. */
export class ClusterSearcher implements Searcher {
  readonly documentCount: number;
  readonly sectionCount: number;
  readonly fields: Fields;
  private readonly client: ClusterClient;
  private readonly statistics: CollectionStatistics;

  private constructor(client: ClusterClient, statistics: CollectionStatistics) {
    this.client = client;
    this.statistics = statistics;
    this.documentCount = statistics.documentCount;
    this.sectionCount = statistics.sectionCount;
    this.fields = statistics.fields;
  }

  static async open(client: ClusterClient): Promise<ClusterSearcher> {
    return new ClusterSearcher(client, await CollectionStatistics.load(client));
  }

  get vectors(): VectorSearcher {
    return new ClusterVectorSearcher(this.client, (scope) =>
      buildMatchQuery({ ...scope, clauses: [] }, (terms) => this.statistics.getTermQueries(terms, scope.scoring)),
    );
  }

  getTotalLength(scoring: Scoring): Promise<number> {
    return this.statistics.getTotalLength(scoring);
  }

  getTermCounts(terms: Term[], scoring: Scoring): Promise<TermCounts[]> {
    return this.statistics.getTermCounts(terms, scoring);
  }

  async retrieve(retrieval: Retrieval): Promise<RetrievalResult> {
    const { client } = this;
    const { clauses, scoring, depth } = retrieval;
    const query = await buildMatchQuery(retrieval, (terms) => this.statistics.getTermQueries(terms, scoring));
    const [topHits, total] = await Promise.all([
      depth > 0
        ? buildScoringClauses(this.statistics, clauses, scoring).then((scoringClauses) =>
            retrieveTopHits(client, scoringClauses, query, retrieval),
          )
        : { hits: [] },
      retrieval.total ? runSearch(client, { size: 0, track_total_hits: true, query }) : undefined,
    ]);
    return { ...topHits, total: total?.hits.total.value };
  }

  async select(matching: Matching): Promise<Selection> {
    const getTermQueries: TermQuerySource = (terms) => this.statistics.getTermQueries(terms, matching.scoring);
    return new ClusterSelection(this.client, await buildMatchQuery(matching, getTermQueries), getTermQueries);
  }

  explain(clauses: Clause[], scoring: Scoring, ids: string[], sectionIndexes?: number[]): Promise<ClauseScore[][]> {
    return explainScores(this.client, this.statistics, clauses, scoring, toSectionAddresses(ids, sectionIndexes));
  }

  findSimilarForms(form: string, distance: number): Promise<{ form: string; distance: number }[]> {
    return findSimilarForms(this.client, this.fields, form, distance);
  }

  get(ids: string[]): Promise<(Document | undefined)[]> {
    return this.fetchByIds(ids, DOCUMENT_CHUNK_SIZE, { _source: true }, ({ _source }) => JSON.parse(_source.json));
  }

  getSections(ids: string[], sectionIndexes?: number[]): Promise<(StoredSection | undefined)[]> {
    return fetchSections(this.client, toSectionAddresses(ids, sectionIndexes));
  }

  getFieldValues(field: string, ids: string[]): Promise<(FieldValue[] | undefined)[]> {
    const [column, prefix] = [getColumnName(field), getFieldPrefix(field)];
    return this.fetchByIds(ids, ID_CHUNK_SIZE, { docvalue_fields: [column] }, ({ fields }) =>
      ((fields?.[column] ?? []) as string[]).filter((token) => token.startsWith(prefix)).map(decodeColumnToken),
    );
  }

  /** Uses a search, not the real-time `_mget`, so that it sees the same documents as other searches. */
  private async fetchByIds<T>(
    ids: string[],
    chunkSize: number,
    projection: object,
    readHit: (hit: SearchHit) => T,
  ): Promise<(T | undefined)[]> {
    const valuesById = new Map<string, T>();
    for (const chunk of splitIntoChunks(ids, chunkSize)) {
      const body = { query: buildIdFilter(chunk), sort: ['id'], _source: false, ...projection };
      for (const hit of await fetchHits(this.client, body, chunk.length))
        valuesById.set(decodeId(hit.sort[0] as string), readHit(hit));
    }
    return ids.map((id) => valuesById.get(id));
  }
}
