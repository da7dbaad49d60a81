import type { ClusterClient } from '../cluster/cluster-client.ts';
import { type Query, runMultiSearch, type SearchHit, splitIntoChunks } from '../cluster/search.ts';
import { encodeSectionKey, SECTION_PATH, SECTIONS_PATH, SINGLE_SECTION_DOCUMENTS } from '../layout/sections.ts';
import { decodeId } from '../layout/tokens.ts';
import { buildDisjunction } from './boolean-queries.ts';
import { buildIdFilter } from './matching.ts';

export interface SectionAddress {
  id: string;
  sectionIndex: number;
}

/** The score of each matching section of one document, by section index. */
export type SectionScores = Map<number, number>;

const MAX_INNER_HITS_PER_SEARCH = 10_000;

/** The sort values of a hit then end with its id and its number of sections, so no stored field is loaded. */
export const ID_SORT = ['id', { sectionCount: { missing: 1 } }];

export function readSortValues({ sort }: SearchHit): { id: string; sectionCount: number } {
  return { id: decodeId(sort.at(-2) as string), sectionCount: sort.at(-1) as number };
}

/** @param innerHits The options of the matching sections that each hit is to include. */
export function buildNestedQuery(query: Query, scoreMode: 'max' | 'sum' | 'none', innerHits?: object): Query {
  return { nested: { path: SECTIONS_PATH, query, score_mode: scoreMode, inner_hits: innerHits } };
}

export function listInnerHits({ inner_hits }: SearchHit): SearchHit[] {
  return inner_hits?.[SECTIONS_PATH].hits.hits ?? [];
}

export function readSectionScores(hit: SearchHit): SectionScores {
  return new Map(listInnerHits(hit).map(({ _nested, _score }) => [_nested.offset, _score]));
}

/** Scores a document by its best section: by `documentQuery` if it has one section, and otherwise by `sectionQuery`. */
export function buildBestSectionQuery(documentQuery: Query, sectionQuery: Query, innerHits?: object): Query {
  return buildDisjunction([
    { bool: { filter: SINGLE_SECTION_DOCUMENTS, must: documentQuery } },
    buildNestedQuery(sectionQuery, 'max', innerHits),
  ]);
}

/** Returns, by id, the `limit` highest-scoring sections of each document. Of equal scores, the earliest are returned. */
export async function scoreSections(
  client: ClusterClient,
  query: Query,
  ids: string[],
  limit: number,
): Promise<Map<string, SectionScores>> {
  const nestedQuery = buildNestedQuery(query, 'none', { size: limit, stored_fields: '_none_' });
  const bodies = Array.from(splitIntoChunks(ids, Math.ceil(MAX_INNER_HITS_PER_SEARCH / limit)), (chunk) => ({
    query: { bool: { filter: [buildIdFilter(chunk), nestedQuery] } },
    size: chunk.length,
    sort: ID_SORT,
    stored_fields: '_none_',
  }));
  const hits = (await runMultiSearch(client, bodies)).flatMap((response) => response.hits.hits);
  return new Map(hits.map((hit) => [readSortValues(hit).id, readSectionScores(hit)]));
}

export function buildSectionFilter(addresses: SectionAddress[]): Query {
  return {
    terms: { [`${SECTION_PATH}key`]: addresses.map(({ id, sectionIndex }) => encodeSectionKey(id, sectionIndex)) },
  };
}

/** Returns the highest number of `addresses` that belong to one document. */
export function countMaxSections(addresses: SectionAddress[]): number {
  const countsById = new Map<string, number>();
  for (const { id } of addresses) countsById.set(id, (countsById.get(id) ?? 0) + 1);
  return Math.max(...countsById.values());
}

export function toSectionAddresses(ids: string[], sectionIndexes?: number[]): SectionAddress[] {
  return ids.map((id, i) => ({ id, sectionIndex: sectionIndexes?.[i] ?? 0 }));
}
