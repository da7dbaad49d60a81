import type { Retrieval, RetrievalResult } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import type { Query } from '../cluster/search.ts';
import { buildAnyTermFilter } from './boolean-queries.ts';
import { buildConjunction } from './matching.ts';
import {
  type DocumentHit,
  loadSectionScores,
  SCORE_TOLERANCE,
  type ScoringClause,
  searchExhaustively,
} from './ranking.ts';
import { buildFieldSort } from './scripts.ts';
import type { SectionAddress } from './section-queries.ts';
import { searchWithThresholdAlgorithm, sortWithThresholdAlgorithm } from './threshold-algorithm.ts';

type SectionHit = SectionAddress & { score: number };

/** OpenSearch allows 1,024 clauses in a query by default. The remainder is reserved for filters. */
const MAX_SCORING_CLAUSES = 800;
/** With fewer postings than this, a second request takes longer than scoring them all. */
const MIN_POSTINGS_FOR_PRUNING = 20_000;
/** The fraction of all postings that may select candidates in the first pass. */
const FIRST_PASS_POSTINGS_RATIO = 0.05;

/** Returns the top `depth` hits, identical to those of exhaustive scoring. */
export async function retrieveTopHits(
  client: ClusterClient,
  clauses: ScoringClause[],
  matchQuery: Query,
  retrieval: Retrieval,
): Promise<Pick<RetrievalResult, 'hits' | 'sectionIndexes'>> {
  const { depth, sort, sections } = retrieval;
  const groups = groupClauses(clauses.toSorted((a, b) => b.maxScore - a.maxScore));
  const documents = await retrieveTopDocuments(client, groups, matchQuery, retrieval);

  // The top sections lie in the top documents, and none scores less than the best section of the last document.
  const limit = sections ? depth : 1;
  const minScore = sections && !sort && documents.length === depth ? documents[depth - 1].score : 0;
  await loadSectionScores(client, documents, groups, limit, minScore);
  const hits = sections ? rankSections(documents).slice(0, depth) : documents.map(toBestSection);
  return {
    hits: hits.map(({ id, score }) => ({ id, score })),
    sectionIndexes: hits.map(({ sectionIndex }) => sectionIndex),
  };
}

function retrieveTopDocuments(
  client: ClusterClient,
  groups: ScoringClause[][],
  matchQuery: Query,
  { depth, sort }: Retrieval,
): Promise<DocumentHit[]> {
  if (groups.length > 1) {
    return sort
      ? sortWithThresholdAlgorithm(client, groups, matchQuery, depth, sort)
      : searchWithThresholdAlgorithm(client, groups, matchQuery, depth);
  }
  return sort
    ? searchExhaustively(client, groups[0], matchQuery, depth, [buildFieldSort(sort)])
    : searchWithMaxScore(client, groups[0], matchQuery, depth);
}

/** Returns the scored sections in descending order of score. A document with none is represented by its first. */
function listSections({ id, score, sections }: DocumentHit): SectionHit[] {
  if (!sections?.size) return [{ id, score, sectionIndex: 0 }];
  return Array.from(sections, ([sectionIndex, score]) => ({ id, score, sectionIndex })).sort(compareSections);
}

function toBestSection(document: DocumentHit): SectionHit {
  return { ...listSections(document)[0], score: document.score };
}

/** Merges the sections of each run of documents that have the same value in the sort field. */
function rankSections(documents: DocumentHit[]): SectionHit[] {
  const runs: DocumentHit[][] = [];
  for (const [i, document] of documents.entries()) {
    if (document.sortKey !== documents[i - 1]?.sortKey) runs.push([]);
    runs[runs.length - 1].push(document);
  }
  return runs.flatMap((run) => run.flatMap(listSections).sort(compareSections));
}

function compareSections(a: SectionHit, b: SectionHit): number {
  return b.score - a.score || (a.id === b.id ? a.sectionIndex - b.sectionIndex : a.id < b.id ? -1 : 1);
}

/**
 * MaxScore (Turtle and Flood, 1995), run by the client because Lucene has no upper bound for a script score. A first
 * pass over the highest-weighted terms sets a threshold; terms whose bounds sum to less than it are non-essential.
 */
async function searchWithMaxScore(
  client: ClusterClient,
  clauses: ScoringClause[],
  matchQuery: Query,
  depth: number,
): Promise<DocumentHit[]> {
  const searchWithEssentialClauses = (count: number): Promise<DocumentHit[]> => {
    const essential = buildAnyTermFilter(clauses.slice(0, count).map(({ queries }) => queries));
    return searchExhaustively(client, clauses, buildConjunction([matchQuery, essential]), depth);
  };
  const postingCount = clauses.reduce((sum, { documentFrequency }) => sum + documentFrequency, 0);
  if (postingCount < MIN_POSTINGS_FOR_PRUNING || clauses.length < 2)
    return searchExhaustively(client, clauses, matchQuery, depth);

  let firstPassCount = 1;
  for (
    let selectedPostings = clauses[0].documentFrequency;
    firstPassCount < clauses.length;
    selectedPostings += clauses[firstPassCount++].documentFrequency
  ) {
    if (
      selectedPostings >= depth &&
      selectedPostings + clauses[firstPassCount].documentFrequency > FIRST_PASS_POSTINGS_RATIO * postingCount
    )
      break;
  }
  const hits = await searchWithEssentialClauses(firstPassCount);
  if (hits.length < depth || hits[depth - 1].score === 0) return searchExhaustively(client, clauses, matchQuery, depth);

  let essentialCount = clauses.length;
  for (
    let nonEssentialBound = 0;
    essentialCount > firstPassCount;
    nonEssentialBound += clauses[--essentialCount].maxScore
  ) {
    if ((nonEssentialBound + clauses[essentialCount - 1].maxScore) * SCORE_TOLERANCE >= hits[depth - 1].score) break;
  }
  return essentialCount > firstPassCount ? searchWithEssentialClauses(essentialCount) : hits;
}

function groupClauses(clauses: ScoringClause[]): ScoringClause[][] {
  const groups: ScoringClause[][] = [[]];
  let size = 0;
  for (const clause of clauses) {
    if (size > 0 && size + clause.clauseCount > MAX_SCORING_CLAUSES) {
      groups.push([]);
      size = 0;
    }
    groups[groups.length - 1].push(clause);
    size += clause.clauseCount;
  }
  return groups;
}
