import type { FieldSort } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { type Query, splitIntoChunks } from '../cluster/search.ts';
import { buildConjunction, buildIdFilter } from './matching.ts';
import {
  type DocumentHit,
  loadSectionScores,
  SCORE_TOLERANCE,
  type ScoringClause,
  searchExhaustively,
} from './ranking.ts';
import { buildFieldSort, buildSortKeyFilter } from './scripts.ts';

const MIN_RESCORED_COUNT = 20;

/**
 * For a query too long for one request, the threshold algorithm (Fagin and others, 2001): each group of clauses
 * returns its top documents, all groups score their union, and the depth grows until no unseen document can qualify.
 */
export async function searchWithThresholdAlgorithm(
  client: ClusterClient,
  groups: ScoringClause[][],
  matchQuery: Query,
  depth: number,
): Promise<DocumentHit[]> {
  const candidatesById = new Map<string, DocumentHit>();
  for (let groupDepth = 4 * depth + 100; ; groupDepth *= 4) {
    const lists = await Promise.all(groups.map((group) => searchExhaustively(client, group, matchQuery, groupDepth)));
    const ids = [...new Set(lists.flat().map(({ id }) => id))].filter((id) => !candidatesById.has(id));
    for (const group of ids.length > 0 ? groups : []) {
      for (const hit of await searchExhaustively(client, group, buildIdFilter(ids), ids.length)) {
        candidatesById.set(hit.id, { ...hit, score: hit.score + (candidatesById.get(hit.id)?.score ?? 0) });
      }
    }
    const hits = await selectTopHits(client, [...candidatesById.values()], groups, depth);
    if (lists.some((list) => list.length < groupDepth)) return hits;
    const unseenBound = lists.reduce((sum, list) => sum + list[groupDepth - 1].score, 0);
    if (hits.length === depth && unseenBound < hits[depth - 1].score) return hits;
  }
}

/** Sorts by a field. Scores only order the documents that have the same value, so each set of those is ranked separately. */
export async function sortWithThresholdAlgorithm(
  client: ClusterClient,
  groups: ScoringClause[][],
  matchQuery: Query,
  depth: number,
  sort: FieldSort,
): Promise<DocumentHit[]> {
  const unscoredHits = await searchExhaustively(client, [], matchQuery, depth, [buildFieldSort(sort)]);
  const lastSortKey = unscoredHits.at(-1)?.sortKey;
  if (lastSortKey === undefined) return [];
  // All documents with an earlier value are hits, but those with the last value compete for the remaining ranks.
  const sortKeysById = new Map(
    unscoredHits.filter(({ sortKey }) => sortKey !== lastSortKey).map(({ id, sortKey }) => [id, sortKey]),
  );
  const leadingFilter = buildIdFilter([...sortKeysById.keys()]);
  const lastValueFilter = buildConjunction([matchQuery, buildSortKeyFilter(sort, lastSortKey)]);
  const hitLists = await Promise.all([
    searchWithThresholdAlgorithm(client, groups, leadingFilter, sortKeysById.size),
    searchWithThresholdAlgorithm(client, groups, lastValueFilter, depth - sortKeysById.size),
  ]);
  const ranksBySortKey = new Map(unscoredHits.map(({ sortKey }, rank) => [sortKey, rank]));
  const getRank = ({ sortKey }: DocumentHit): number => ranksBySortKey.get(sortKey) as number;
  return hitLists
    .flat()
    .map((hit) => ({ ...hit, sortKey: sortKeysById.get(hit.id) ?? lastSortKey }))
    .sort((a, b) => getRank(a) - getRank(b) || compareHits(a, b));
}

/**
 * The groups may have different best sections in a document, so the sum of their scores is only an upper bound.
 * Candidates get their exact scores in descending order of that bound, until none of the others can qualify.
 */
async function selectTopHits(
  client: ClusterClient,
  candidates: DocumentHit[],
  groups: ScoringClause[][],
  depth: number,
): Promise<DocumentHit[]> {
  let hits: DocumentHit[] = [];
  for (const chunk of splitIntoChunks(candidates.sort(compareHits), Math.max(depth, MIN_RESCORED_COUNT))) {
    if (hits.length === depth && chunk[0].score * SCORE_TOLERANCE < hits[depth - 1].score) break;
    await loadSectionScores(client, chunk, groups);
    for (const hit of chunk) {
      if (hit.sections) hit.score = [...hit.sections.values()].reduce((max, score) => Math.max(max, score), 0);
    }
    hits = [...hits, ...chunk].sort(compareHits).slice(0, depth);
  }
  return hits;
}

function compareHits(a: DocumentHit, b: DocumentHit): number {
  return b.score - a.score || (a.id < b.id ? -1 : 1);
}
