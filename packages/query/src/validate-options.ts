import { checkOptionNames, limits, TermwiseError } from '@termwise/common';

import { checkFilters } from './filters/check-filters.ts';
import { FEEDBACK_OPTIONS, type OptionDeclaration, SEARCH_OPTIONS } from './option-declarations.ts';
import { BOOSTS, checkValue, isRecord, WEIGHTED_TERMS } from './option-types.ts';
import { DEFAULT_LIMIT, type SearchOptions, type WeightedTerm } from './options.ts';
import { checkStwConstants } from './scoring/stw-constants.ts';
import { checkHybridConstants } from './semantic/settings.ts';

/** @throws TermwiseError `usage` for an option that `declarations` lacks, or whose value is invalid. */
export function checkOptions(options: object, declarations: Record<string, OptionDeclaration>, prefix = ''): void {
  checkOptionNames(options, declarations, prefix);
  for (const name in options) {
    const value: unknown = options[name as keyof object];
    checkValue(prefix + name, value, declarations[name].type);
    if (name === 'filters' && value !== undefined) checkFilters(value);
  }
}

/** @throws TermwiseError `usage` for an unknown or invalid option; `limit` if `offset + limit` exceeds `limits.depth`. */
export function checkSearchOptions(options: SearchOptions): void {
  checkOptions(options, SEARCH_OPTIONS);
  if (isRecord(options.feedback)) checkOptions(options.feedback, FEEDBACK_OPTIONS, 'feedback.');
  checkStwConstants(options);
  if (options.hybrid) checkHybridConstants(options.hybrid);
  const depth = (options.offset ?? 0) + (options.limit ?? DEFAULT_LIMIT);
  if (depth > limits.depth) {
    throw new TermwiseError('limit', `offset + limit must be at most ${limits.depth}, but is ${depth}. Lower one.`);
  }
}

/** @throws TermwiseError `usage` for an invalid type; `limit` if the query exceeds `limits.queryLength`. */
export function checkQuery(query: string | WeightedTerm[]): void {
  if (typeof query !== 'string') {
    checkValue('The query', query ?? null, { ...WEIGHTED_TERMS, expected: `a string, or ${WEIGHTED_TERMS.expected}` });
  }
  const length = typeof query === 'string' ? query.length : query.reduce((sum, { term }) => sum + term.length + 1, 0);
  if (length > limits.queryLength) {
    throw new TermwiseError(
      'limit',
      `The query has ${length} characters; the limit is ${limits.queryLength}. Shorten it.`,
    );
  }
}

export function checkBoosts(fields: unknown): void {
  checkValue('fields', fields, BOOSTS);
}
