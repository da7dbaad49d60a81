import type { Analyzer } from '@termwise/ingest';
import type { Condition } from '../searcher.ts';
import { RANGE_OPERATORS } from './check-filters.ts';
import type { FieldResolver } from './field-resolver.ts';
import type { FieldFilter, FieldOperators, FieldValue, Filters } from './filter-types.ts';
import { createMentionCondition, isMentionsName } from './mentions.ts';
import { ValueConditionBuilder } from './value-conditions.ts';

/** Compiles filters that have passed `checkFilters`. A document must satisfy every returned condition. */
export async function toConditions(
  filters: Filters,
  resolver: FieldResolver,
  analyzer: Analyzer,
): Promise<Condition[]> {
  const conditions: Condition[] = [];
  for (const [name, filter] of Object.entries(filters)) {
    if (name === '$or' || name === '$and') {
      const operands: Condition[] = [];
      for (const operand of filter as Filters[]) {
        operands.push(joinConditions('and', await toConditions(operand, resolver, analyzer)));
      }
      conditions.push(joinConditions(name === '$or' ? 'or' : 'and', operands));
    } else if (isMentionsName(name, resolver.searcher.fields)) {
      conditions.push(compileMentions(filter as FieldFilter, analyzer));
    } else conditions.push(await compileField(resolver.resolveField(name), filter as FieldFilter, resolver));
  }
  return conditions;
}

function compileMentions(filter: FieldFilter, analyzer: Analyzer): Condition {
  if (!hasOperators(filter)) return createMentionCondition(toList(filter).map(String), analyzer);
  // Other operators reach here only under the name `mentions`, and match nothing.
  if (filter.not === undefined || Object.keys(filter).length > 1) return joinConditions('or', []);
  return { kind: 'not', condition: compileMentions(filter.not, analyzer) };
}

async function compileField(field: string, filter: FieldFilter, resolver: FieldResolver): Promise<Condition> {
  const builder = new ValueConditionBuilder(field, resolver);
  if (!hasOperators(filter)) return builder.buildEquality(toList(filter));
  const { exact, prefix, exists, not } = filter;
  const bounds = Object.entries(filter).filter(([operator]) => RANGE_OPERATORS.some((name) => name === operator));
  const conditions: Condition[] = [];
  if (exact !== undefined) conditions.push(builder.buildExact(toList(exact)));
  if (prefix !== undefined) conditions.push(builder.buildPrefix(toList(prefix)));
  if (bounds.length > 0) conditions.push(await builder.buildRange(bounds));
  if (exists === true) conditions.push({ kind: 'exists', field });
  if (exists === false) conditions.push({ kind: 'not', condition: { kind: 'exists', field } });
  if (not !== undefined) conditions.push({ kind: 'not', condition: await compileField(field, not, resolver) });
  return joinConditions('and', conditions);
}

function joinConditions(kind: 'and' | 'or', conditions: Condition[]): Condition {
  return conditions.length === 1 ? conditions[0] : { kind, conditions };
}

export function hasOperators(filter: unknown): filter is FieldOperators {
  return typeof filter === 'object' && !Array.isArray(filter);
}

export function toList<Value extends FieldValue>(values: Value | readonly Value[]): Value[] {
  return typeof values === 'object' ? [...values] : [values];
}
