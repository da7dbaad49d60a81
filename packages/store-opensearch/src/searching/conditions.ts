import type { Condition, Term, ValueCondition } from '@termwise/query';
import type { Query } from '../cluster/search.ts';
import { ALL_DOCUMENTS } from '../layout/mapping.ts';
import {
  encodeDirectoryToken,
  encodeExactToken,
  encodeExistsToken,
  encodeKeyToken,
  encodeQuantity,
} from '../layout/values.ts';
import { buildAnyTermFilter, buildDisjunction } from './boolean-queries.ts';
import type { TermQueries } from './term-queries.ts';

export type TermQuerySource = (terms: Term[]) => Promise<TermQueries[]>;

/** Translates each condition into a non-scoring query. */
export function buildConditionQueries(conditions: Condition[], getTermQueries: TermQuerySource): Promise<Query[]> {
  return Promise.all(conditions.map((condition) => buildConditionQuery(condition, getTermQueries)));
}

async function buildConditionQuery(condition: Condition, getTermQueries: TermQuerySource): Promise<Query> {
  switch (condition.kind) {
    case 'values':
      return buildValueQuery(condition);
    case 'exists':
      return { term: { texts: encodeExistsToken(condition.field) } };
    case 'terms':
      return buildAnyTermFilter(await getTermQueries(condition.terms));
    case 'not':
      return {
        bool: { filter: ALL_DOCUMENTS, must_not: await buildConditionQuery(condition.condition, getTermQueries) },
      };
    case 'and':
      if (condition.conditions.length === 0) return ALL_DOCUMENTS;
      return { bool: { filter: await buildConditionQueries(condition.conditions, getTermQueries) } };
    case 'or':
      return buildDisjunction(await buildConditionQueries(condition.conditions, getTermQueries));
  }
}

function buildValueQuery({ field, keys, prefixes, exactValues, intervals }: ValueCondition): Query {
  const texts = [
    ...keys.map((key) => encodeKeyToken(field, key)),
    ...exactValues.map((value) => encodeExactToken(field, value)),
  ];
  const quantities: string[] = [];
  const queries: Query[] = [];
  for (const prefix of prefixes) {
    if (field === '$source' && prefix.endsWith('/')) texts.push(encodeDirectoryToken(prefix));
    else queries.push({ prefix: { texts: encodeKeyToken(field, prefix) } });
  }
  for (const [axis, min, max] of intervals) {
    const [gte, lte] = [encodeQuantity(field, axis, min), encodeQuantity(field, axis, max)];
    if (min === max) quantities.push(gte);
    if (min < max) queries.push({ range: { quantities: { gte, lte } } });
  }
  if (texts.length > 0) queries.push({ terms: { texts } });
  if (quantities.length > 0) queries.push({ terms: { quantities } });
  return queries.length === 1 ? queries[0] : buildDisjunction(queries);
}
