import type { Clause, Scoring, Searcher } from './searcher.ts';

/**
 * Returns the index of the highest-scoring section of each document; undefined where none has a clause's term.
 * @param scoring Its unit must be the section.
 */
export async function findBestSections(
  ids: string[],
  clauses: Clause[],
  scoring: Scoring,
  searcher: Searcher,
): Promise<(number | undefined)[]> {
  if (clauses.length === 0 || searcher.sectionCount === searcher.documentCount) return ids.map(() => undefined);
  const retrieval = { scoring, clauses, conditions: [], within: ids, depth: ids.length };
  const { hits, sectionIndexes } = await searcher.retrieve(retrieval);
  const sectionById = new Map(hits.map(({ id }, i) => [id, sectionIndexes?.[i] ?? 0]));
  return ids.map((id) => sectionById.get(id));
}

/** Returns the indexes of the `count` highest-scoring sections of one document, in descending order of score. */
export async function rankSections(
  id: string,
  count: number,
  clauses: Clause[],
  scoring: Scoring,
  searcher: Searcher,
): Promise<number[]> {
  const retrieval = { scoring, clauses, conditions: [], within: [id], sections: true, depth: count };
  return (await searcher.retrieve(retrieval)).sectionIndexes ?? [];
}
