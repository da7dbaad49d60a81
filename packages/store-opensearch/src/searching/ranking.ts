import type { Clause, ScoredId, Scoring } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { fetchHits, type Query } from '../cluster/search.ts';
import { SECTION_PATH } from '../layout/sections.ts';
import { buildAnyTermFilter, buildDisjunction } from './boolean-queries.ts';
import { buildLengthScript, createScorerFactory } from './scripts.ts';
import {
  buildBestSectionQuery,
  ID_SORT,
  readSortValues,
  type SectionScores,
  scoreSections,
} from './section-queries.ts';
import type { CollectionStatistics } from './statistics.ts';
import type { TermQueries } from './term-queries.ts';

/** A clause translated into the query DSL. */
export interface ScoringClause {
  queries: TermQueries;
  /** Computes the clause's contribution to the score of a whole document. */
  scorer: Query;
  /** The same for a nested section. Undefined if no nested section is a unit of the scoring. */
  sectionScorer?: Query;
  /** An upper bound on that contribution. */
  maxScore: number;
  documentFrequency: number;
  /** The number of clauses that the scorers count toward the cluster's clause limit. */
  clauseCount: number;
}

export interface DocumentHit extends ScoredId {
  /** The number of nested sections that were scored; 0 if the document was scored as a whole. */
  nestedCount: number;
  /** Equal for documents that have the same value in the sort field. */
  sortKey: string;
  /** Those of its sections that can be among the hits, once they are known. */
  sections?: SectionScores;
}

/** Scores are returned as 32-bit floats. */
export const SCORE_TOLERANCE = 1 + 1e-5;

export async function buildScoringClauses(
  statistics: CollectionStatistics,
  clauses: Clause[],
  scoring: Scoring,
): Promise<ScoringClause[]> {
  if (clauses.length === 0) return [];
  const terms = clauses.map(({ term }) => term);
  const termQueries = await statistics.getTermQueries(terms, scoring);
  const counts = await statistics.getTermCounts(terms, scoring);
  const averageLength = await statistics.getAverageLength(scoring);
  const [buildScorer, buildSectionScorer] = (['', SECTION_PATH] as const).map((path) =>
    createScorerFactory(buildLengthScript(statistics.fields, scoring, path), scoring, averageLength),
  );
  return clauses.map(({ weight }, i) => {
    const queries = termQueries[i];
    const { stw, sections, clauseCount } = queries;
    return {
      queries,
      scorer: buildScorer(buildDisjunction(stw), weight),
      sectionScorer: sections && buildSectionScorer(buildDisjunction(sections.stw), weight),
      maxScore: weight * (scoring.k1 + 1),
      documentFrequency: counts[i].documents,
      clauseCount: clauseCount + (sections?.clauseCount ?? 0),
    };
  });
}

/** Scores every document that matches `filter`, and returns the first `depth` by `order`, then by score and id. */
export async function searchExhaustively(
  client: ClusterClient,
  clauses: ScoringClause[],
  filter: Query,
  depth: number,
  order: object[] = [],
): Promise<DocumentHit[]> {
  const hasSections = clauses.some(({ sectionScorer }) => sectionScorer);
  const scorers = clauses.map(({ scorer }) => scorer);
  const should = hasSections ? buildBestSectionQuery(buildDisjunction(scorers), buildSectionQuery(clauses)) : scorers;
  const body = { query: { bool: { filter, should } }, sort: [...order, '_score', ...ID_SORT], stored_fields: '_none_' };
  return (await fetchHits(client, body, depth)).map((hit) => {
    const { id, sectionCount } = readSortValues(hit);
    const nestedCount = hasSections && sectionCount > 1 ? sectionCount : 0;
    return {
      id,
      score: hit.sort[order.length] as number,
      nestedCount,
      sortKey: hit.sort.slice(0, order.length).join(),
    };
  });
}

/**
 * Sets `sections` on the hits that have nested sections and lack it.
 * @param clauseGroups Each fits in one request. With several, all matching sections are needed to sum their scores.
 * @param limit The number of best sections that is needed of each document.
 * @param minScore A section with a lower score is not needed.
 */
export async function loadSectionScores(
  client: ClusterClient,
  hits: DocumentHit[],
  clauseGroups: ScoringClause[][],
  limit = Number.POSITIVE_INFINITY,
  minScore = 0,
): Promise<void> {
  const pendingHits = hits.filter(({ nestedCount, sections }) => nestedCount > 0 && !sections);
  if (pendingHits.length === 0) return;
  const ids = pendingHits.map(({ id }) => id);
  const maxCount = pendingHits.reduce((max, { nestedCount }) => Math.max(max, nestedCount), 0);
  const isSummed = clauseGroups.length > 1;
  const scoresByGroup = await Promise.all(
    clauseGroups.map((clauses) => {
      // A term whose tag weights are 0 has no STW postings, but a section that contains it is still a match.
      const filter = buildAnyTermFilter(clauses.flatMap(({ queries }) => queries.sections ?? []));
      const query = { bool: { filter, should: buildSectionQuery(clauses) } };
      if (isSummed) return scoreSections(client, query, ids, maxCount);
      const boundedQuery = {
        script_score: { query, script: { source: '_score' }, min_score: minScore / SCORE_TOLERANCE },
      };
      return scoreSections(client, minScore > 0 ? boundedQuery : query, ids, Math.min(limit, maxCount));
    }),
  );
  for (const hit of pendingHits) {
    hit.sections = new Map();
    for (const [sectionIndex, score] of scoresByGroup.flatMap((scoresById) => [...(scoresById.get(hit.id) ?? [])])) {
      hit.sections.set(sectionIndex, (hit.sections.get(sectionIndex) ?? 0) + score);
    }
  }
}

function buildSectionQuery(clauses: ScoringClause[]): Query {
  return buildDisjunction(clauses.flatMap(({ sectionScorer }) => (sectionScorer ? [sectionScorer] : [])));
}
