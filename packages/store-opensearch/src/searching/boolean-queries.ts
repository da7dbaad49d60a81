import type { Query } from '../cluster/search.ts';

/** Matches if any of `queries` matches, and sums their scores. */
export function buildDisjunction(queries: Query[]): Query {
  return queries.length === 0 ? { match_none: {} } : { bool: { should: queries, minimum_should_match: 1 } };
}

/** Matches units that contain any of `terms`. Token lists are merged, since a `terms` query of any length is one clause. */
export function buildAnyTermFilter(terms: { filters: Query[] }[]): Query {
  const tokensByField = new Map<string, string[][]>();
  const otherQueries: Query[] = [];
  for (const query of terms.flatMap(({ filters }) => filters)) {
    const [field, tokens] = Object.entries(query.terms ?? {})[0] ?? [];
    if (!field) otherQueries.push(query);
    else if (tokensByField.has(field)) tokensByField.get(field)?.push(tokens);
    else tokensByField.set(field, [tokens]);
  }
  return buildDisjunction([
    ...Array.from(tokensByField, ([field, tokens]) => ({ terms: { [field]: tokens.flat() } })),
    ...otherQueries,
  ]);
}
