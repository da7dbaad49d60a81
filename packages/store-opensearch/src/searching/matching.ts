import type { Match, Matching } from '@termwise/query';
import type { Query } from '../cluster/search.ts';
import { ALL_DOCUMENTS } from '../layout/mapping.ts';
import { encodeId } from '../layout/tokens.ts';
import { buildAnyTermFilter, buildDisjunction } from './boolean-queries.ts';
import { buildConditionQueries, type TermQuerySource } from './conditions.ts';

/** Builds the non-scoring query that selects the documents a retrieval matches. */
export async function buildMatchQuery(
  { match, clauses, conditions, within, includedIds, excludedIds }: Matching,
  getTermQueries: TermQuerySource,
): Promise<Query> {
  async function translateMatch(match: Match): Promise<Query> {
    if (match.kind === 'any') return buildAnyTermFilter(await getTermQueries(match.terms));
    const [must, should, mustNot] = await Promise.all(
      [match.must, match.should, match.not].map((parts) => Promise.all(parts.map(translateMatch))),
    );
    return {
      bool: {
        filter: must.length > 0 ? must : should.length > 0 ? buildDisjunction(should) : ALL_DOCUMENTS,
        must_not: mustNot,
      },
    };
  }

  const filters = [await translateMatch(match ?? { kind: 'any', terms: clauses.map(({ term }) => term) })];
  if (includedIds) filters[0] = buildDisjunction([filters[0], buildIdFilter(includedIds)]);
  if (within) filters.push(buildIdFilter(within));
  if (excludedIds) filters.push({ bool: { must_not: buildIdFilter(excludedIds) } });
  return buildConjunction([...filters, ...(await buildConditionQueries(conditions, getTermQueries))]);
}

export function buildConjunction(filter: Query[]): Query {
  return { bool: { filter } };
}

export function buildIdFilter(ids: string[]): Query {
  return { terms: { id: ids.map(encodeId) } };
}
