import { type Document, TermwiseError } from '@termwise/common';
import { hasOperators } from './conditions.ts';
import type { FieldFilter, FieldOperators, Filters, Range } from './filter-types.ts';
import { ValueParser } from './values.ts';

const EXPRESSION = /^([^<>=!]+?)\s*([<>]=?|[=!^]?=)(.*)$/s;
const RANGE_OPERATORS: Record<string, keyof Range> = { '>': 'gt', '>=': 'gte', '<': 'lt', '<=': 'lte' };
const SYNTAX = 'Write field=a,b, field!=a, field==Exact, field^=prefix, field=*, field>=1990 or field=1990..1999.';

/**
 * Parses filter expressions: `tag=red,blue`, `tag!=red`, `owner==Bob`, `sku^=ab`, `isbn=*`, `year>=1990`,
 * `year=1990..1999`, and these joined by `AND` and `OR`. A double-quoted value is literal. All expressions must match,
 * except that those with the same field and `=`, `==` or `^=` are alternatives.
 * @throws TermwiseError `usage` for a malformed expression.
 * @example await index.search('wings', { filters: parseFilter(['year>=1990', 'tag=red OR author==Lund']) });
 */
export function parseFilter<T = Document>(expressions: string | string[]): Filters<T> {
  return parseExpressions(expressions) as Filters<T>;
}

function parseExpressions(expressions: string | string[]): Filters {
  const filters = new Map<string, FieldFilter>();
  const conjuncts: Filters[] = [];
  for (const expression of [expressions].flat()) {
    const [alternatives, operands] = [splitOperands(expression, 'OR'), splitOperands(expression, 'AND')];
    if (alternatives.length > 1) conjuncts.push({ $or: alternatives.map(parseExpressions) });
    else if (operands.length > 1) conjuncts.push(...operands.map(parseExpressions));
    else {
      const [field, filter] = parseComparison(expression);
      const existing = filters.get(field);
      const merged = existing === undefined ? filter : mergeFilters(existing, filter);
      if (merged === undefined) conjuncts.push({ [field]: filter });
      else filters.set(field, merged);
    }
  }
  if (conjuncts.length === 0) return Object.fromEntries(filters);
  if (conjuncts.length === 1 && filters.size === 0) return conjuncts[0];
  return { ...Object.fromEntries(filters), $and: conjuncts };
}

/** Splits outside double quotes, and only before a comparison: `city=Portland OR` has one operand. */
function splitOperands(expression: string, keyword: 'AND' | 'OR'): string[] {
  const separator = new RegExp(`"[^"]*"|( ${keyword} )(?=(?:(?! (?:AND|OR) )[^<>=!"])+(?:[<>=]|!=))`, 'g');
  const operands: string[] = [];
  let start = 0;
  for (const { 1: matchedKeyword, index } of expression.matchAll(separator)) {
    if (!matchedKeyword) continue;
    operands.push(expression.slice(start, index));
    start = index + matchedKeyword.length;
  }
  return [...operands, expression.slice(start)];
}

function parseComparison(expression: string): [field: string, filter: FieldFilter] {
  const [, name = '', operator, rest = ''] = EXPRESSION.exec(expression) ?? [];
  const [field, value] = [name.trim(), rest.trim()];
  if (!field || !value || /^[<>=]/.test(value)) throw createSyntaxError(expression, `cannot be parsed. ${SYNTAX}`);
  if (RANGE_OPERATORS[operator]) return [field, { [RANGE_OPERATORS[operator]]: value }];
  if (operator === '==') return [field, { exact: parseAlternatives(expression, value) }];
  if (operator === '^=') return [field, { prefix: parseAlternatives(expression, value) }];
  if (value === '*') return [field, { exists: operator === '=' }];
  const filter = parseRange(field, value) ?? parseAlternatives(expression, value);
  return [field, operator === '=' ? filter : { not: filter }];
}

/** `1990..1999`, `1990..` or `..1999`, but not a path such as `../notes`. */
function parseRange(field: string, value: string): Range | undefined {
  const bounds = value.split('..').map((bound) => bound.trim());
  const isQuantity = (bound: string): boolean => new ValueParser(field).getPoints(bound).text === undefined;
  if (bounds.length !== 2 || !bounds.some(isQuantity)) return undefined;
  return { ...(bounds[0] && { gte: bounds[0] }), ...(bounds[1] && { lte: bounds[1] }) };
}

/** A comma with a space after it is part of the value, as in "Okafor, Ines" and "March 5, 2024". */
function parseAlternatives(expression: string, value: string): string[] {
  if (/^".*"$/s.test(value)) return [value.slice(1, -1)];
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(value)) {
    const [number, list] = [value.replaceAll(',', ''), value.replaceAll(',', '|')];
    throw createSyntaxError(expression, `may name one number or several. Write ${number} or ${list}.`);
  }
  return value.split(value.includes('|') ? '|' : /,(?! )/).map((part) => part.trim());
}

/** Returns undefined if the two filters on one field cannot be written as one. */
function mergeFilters(existing: FieldFilter, addition: FieldFilter): FieldFilter | undefined {
  if (Array.isArray(existing) && Array.isArray(addition)) return [...existing, ...addition];
  if (!hasOperators(existing) || !hasOperators(addition)) return undefined;
  const merged: FieldOperators = { ...existing, ...addition };
  for (const operator of Object.keys(addition).filter((name) => name in existing)) {
    if (operator !== 'exact' && operator !== 'prefix') return undefined;
    merged[operator] = [existing[operator], addition[operator]].flat() as string[];
  }
  return merged;
}

function createSyntaxError(expression: string, cause: string): TermwiseError {
  return new TermwiseError('usage', `The filter "${expression}" ${cause}`);
}
