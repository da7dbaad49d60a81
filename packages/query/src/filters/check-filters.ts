import { limits, TermwiseError } from '@termwise/common';
import { formatValue, isPlainObject } from '../option-types.ts';

export const MENTIONS = '$mentions';
export const RANGE_OPERATORS = ['gt', 'gte', 'lt', 'lte'] as const;

const EXPECTED_OPERATORS = `an object of exact, prefix, exists, not, ${RANGE_OPERATORS.join(', ')}`;
const EXPECTED_VALUE = 'a string, a finite number or a boolean (pass a date as a string)';

/**
 * Rejects anything that would otherwise match more documents than intended, such as `undefined`, an empty prefix or a
 * promise. It runs before serialization, because JSON omits `undefined`.
 * @throws TermwiseError `usage` for a malformed filter; `limit` if `filters` exceeds `limits`.
 */
export function checkFilters(filters: unknown): void {
  let conditionCount = 0;

  function countCondition(depth: number): void {
    if (depth > limits.nesting) {
      throw new TermwiseError('limit', `filters are nested more than ${limits.nesting} levels deep. Flatten them.`);
    }
    if (++conditionCount > limits.filterConditions) {
      const remedy = 'Pass the alternatives of a field as one list';
      throw new TermwiseError('limit', `filters have more than ${limits.filterConditions} conditions. ${remedy}.`);
    }
  }

  function checkGroup(path: string, group: unknown, depth: number): void {
    if (!isPlainObject(group)) throwInvalid(path, 'a plain object, such as { year: { gte: 1990 } }', group);
    for (const [name, filter] of Object.entries(group)) {
      if (name !== '$or' && name !== '$and') checkField(`${path}.${name}`, filter, name === MENTIONS, depth);
      else if (!Array.isArray(filter)) throwInvalid(`${path}.${name}`, 'a list of filters', filter);
      else {
        countCondition(depth);
        for (const [i, operand] of filter.entries()) checkGroup(`${path}.${name}[${i}]`, operand, depth + 1);
      }
    }
  }

  function checkField(path: string, filter: unknown, isMention: boolean, depth: number): void {
    countCondition(depth);
    if (!isPlainObject(filter)) {
      checkEach(path, filter, EXPECTED_VALUE, isFieldValue);
      return;
    }
    if (Object.keys(filter).length === 0) throwInvalid(path, EXPECTED_OPERATORS, filter);
    for (const [operator, operand] of Object.entries(filter)) {
      if (operator === 'not') checkField(`${path}.not`, operand, isMention, depth + 1);
      else if (isMention) throwInvalid(path, 'a term, a list of terms or { not }', filter);
      else if (!checkOperand(`${path}.${operator}`, operator, operand)) throwInvalid(path, EXPECTED_OPERATORS, filter);
    }
  }

  checkGroup('filters', filters, 0);
}

/** Returns false for an unknown operator. */
function checkOperand(path: string, operator: string, operand: unknown): boolean {
  if (operator === 'exact') checkEach(path, operand, EXPECTED_VALUE, isFieldValue);
  else if (operator === 'prefix') {
    const isPrefix = (value: unknown): boolean => isNonEmptyString(value) && value.length <= limits.filterValueLength;
    checkEach(path, operand, `a string of 1 to ${limits.filterValueLength} characters`, isPrefix);
  } else if (operator === 'exists') {
    if (typeof operand !== 'boolean') throwInvalid(path, 'true or false', operand);
  } else if ((RANGE_OPERATORS as readonly string[]).includes(operator)) {
    const isBound = typeof operand === 'string' || Number.isFinite(operand);
    if (!isBound) throwInvalid(path, 'a finite number, or a date as a string', operand);
  } else return false;
  return true;
}

function checkEach(path: string, operand: unknown, expected: string, isValid: (value: unknown) => boolean): void {
  if (!Array.isArray(operand)) {
    if (!isValid(operand)) throwInvalid(path, expected, operand);
  } else
    for (const [i, value] of operand.entries()) if (!isValid(value)) throwInvalid(`${path}[${i}]`, expected, value);
}

function isFieldValue(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

function isNonEmptyString(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

function throwInvalid(path: string, expected: string, value: unknown): never {
  const remedy =
    value === undefined
      ? ' Omit the key to apply no filter.'
      : value === null
        ? ' Use { exists: false } for a missing field.'
        : '';
  throw new TermwiseError('usage', `${path} must be ${expected}, but is ${formatValue(value)}.${remedy}`);
}
