import { createHash } from 'node:crypto';
import { limits, type Scalar } from '@termwise/common';
import { foldText } from './tokenization/fold.ts';

/** A longer list of numbers is not searched as text. */
const MAX_SEARCHED_NUMBER_COUNT = 100;
/** The components of an embedding have more decimal places than prices and measurements. */
const DECIMAL_SCALE = 1e4;
const DIGEST_LENGTH = 24;
const ABBREVIATION_SUFFIX = new RegExp(`…[0-9a-f]{${2 * DIGEST_LENGTH}}$`);
const ABBREVIATED_LENGTH = limits.filterValueLength + 1 + 2 * DIGEST_LENGTH;

export function isLongNumberList(values: Scalar[]): boolean {
  return values.length > MAX_SEARCHED_NUMBER_COUNT && typeof values[0] === 'number';
}

/** Returns a field's distinct values for filters, facets and sorting. An embedding vector has none. */
export function listColumnValues(values: Scalar[]): Scalar[] {
  if (isLongNumberList(values) && values.filter(hasManyDecimals).length > values.length / 2) return [];
  return [...new Set(values.map((value) => toColumnValue(value, 'document')))].filter((value) => value !== '');
}

function hasManyDecimals(value: Scalar): boolean {
  return (
    typeof value === 'number' && !Number.isInteger(value) && Math.round(value * DECIMAL_SCALE) / DECIMAL_SCALE !== value
  );
}

/**
 * Abbreviates a string that exceeds `limits.filterValueLength` to that prefix and two digests: of the folded string,
 * and of the string itself.
 * @param role An `operand` may be the abbreviation already, as a facet returns it.
 */
export function toColumnValue(value: Scalar, role: 'document' | 'operand'): Scalar {
  if (typeof value !== 'string' || value.length <= limits.filterValueLength) return value;
  if (role === 'operand' && isAbbreviated(value)) return value;
  return `${value.slice(0, limits.filterValueLength)}…${computeDigest(foldValue(value))}${computeDigest(value)}`;
}

/** Returns a result of `toColumnValue` without its differences in case, accents and whitespace. */
export function foldColumnValue(value: Scalar): string {
  const text = String(value);
  return foldValue(isAbbreviated(text) ? text.slice(0, -DIGEST_LENGTH) : text);
}

function isAbbreviated(text: string): boolean {
  return text.length === ABBREVIATED_LENGTH && ABBREVIATION_SUFFIX.test(text);
}

function foldValue(text: string): string {
  return foldText(text.trim().replace(/\s{2,}|[^\S ]/g, ' '));
}

function computeDigest(text: string): string {
  return createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, DIGEST_LENGTH);
}
