import { MAIN_TERMS } from '@termwise/common';
import { foldColumnValue } from '@termwise/ingest';
import {
  AXES,
  type Axis,
  type DateOrder,
  type FieldValue,
  getSortKey,
  getValueKey,
  isSortedByText,
  splitFoldedWords,
  ValueParser,
} from '@termwise/query';
import { computeDigest, encodeId, getFieldNumber, getFieldPrefix } from './tokens.ts';

/** Follows the sort key of a column token, and precedes its JSON value. */
export const SORT_KEY_SEPARATOR = '\u0001';
/** Surrounds each word of an index term in its column token, for completion by a regular expression. */
export const WORD_SEPARATOR = '\u0002';
/** Sorts after every sort key. An ambiguous date has it, and its two real keys are in the field `ambiguous`. */
export const NO_SORT_KEY = 'z';
const TEXT_SORT_KEY_PREFIX = 'g';
const MAX_SORT_KEY_LENGTH = 500;
/** Lucene limits a token to 32,766 bytes. */
const MAX_KEY_LENGTH = 4_000;
/** In collation order. Punctuation sorts before digits, and digits before letters. */
const PUNCTUATION_ORDER = ' _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$';

/** The cost of a facet grows with the cardinality of its column, so high-cardinality fields have separate columns. */
export function getColumnName(field: string): 'values' | 'uniqueValues' | 'termValues' {
  return field === MAIN_TERMS ? 'termValues' : field === 'id' || field === 'title' ? 'uniqueValues' : 'values';
}

/** Encodes the field values of one document as tokens of the mapping's filter, facet and sort fields. */
export class ValueEncoder {
  private readonly addToken: (mappingField: string, token: string) => void;
  private readonly keyTokens = new Set<string>();

  constructor(addToken: (mappingField: string, token: string) => void) {
    this.addToken = addToken;
  }

  addValue(field: string, value: FieldValue): void {
    const { addToken } = this;
    const key = getValueKey(field, value);
    const keyToken = encodeKeyToken(field, key);
    addToken('filterable', JSON.stringify(field));
    addToken('texts', encodeExistsToken(field));
    addToken('texts', keyToken);
    addToken('texts', encodeExactToken(field, String(value)));
    if (field === '$source') {
      for (const { index } of key.matchAll(/\//g)) addToken('texts', encodeDirectoryToken(key.slice(0, index + 1)));
    }
    const points = new ValueParser(field).getPoints(value);
    for (const [axis, point] of Object.entries(points) as [Axis, number][]) {
      addToken('quantities', encodeQuantity(field, axis, point));
      if (axis !== 'text') addToken('points', getPointPrefix(field, axis) + encodeSortableDouble(point));
    }

    // A document counts once in a facet, however many spellings of a key it has.
    if (this.keyTokens.has(keyToken)) return;
    this.keyTokens.add(keyToken);
    let head: string;
    if (field === MAIN_TERMS) {
      head = getTermPrefix(key) + SORT_KEY_SEPARATOR + ['', ...splitFoldedWords(key), ''].join(WORD_SEPARATOR);
    } else if (points.dayFirst === undefined) {
      head = getFieldPrefix(field) + createSortKey(getSortKey(points, 'monthFirst'), value);
    } else {
      head = getFieldPrefix(field) + NO_SORT_KEY;
      for (const order of ['dayFirst', 'monthFirst'] as const) {
        const sortKey = encodeSortableDouble(getSortKey(points, order));
        addToken('ambiguous', getAmbiguousPrefix(field, order) + sortKey + SORT_KEY_SEPARATOR);
      }
    }
    addToken(getColumnName(field), head + SORT_KEY_SEPARATOR + JSON.stringify(value));
  }
}

export function decodeColumnToken(token: string): FieldValue {
  return JSON.parse(token.slice(token.lastIndexOf(SORT_KEY_SEPARATOR) + 1));
}

/** Returns the start of the column token of an index term. These tokens sort by key. */
export function getTermPrefix(key: string): string {
  return getFieldPrefix(MAIN_TERMS) + TEXT_SORT_KEY_PREFIX + encodeId(key);
}

export function getAmbiguousPrefix(field: string, order: DateOrder): string {
  return getFieldPrefix(field) + order[0];
}

export function getPointPrefix(field: string, axis: Axis): string {
  return getFieldPrefix(field) + AXES.indexOf(axis).toString(16);
}

export function encodeExistsToken(field: string): string {
  return getFieldPrefix(field);
}

/** The token of a key starts with the token of each of its prefixes. */
export function encodeKeyToken(field: string, key: string): string {
  const text = key.length > MAX_KEY_LENGTH ? key.slice(0, MAX_KEY_LENGTH) + computeDigest(key) : key;
  return `${getFieldPrefix(field)}k${encodeId(text)}`;
}

export function encodeExactToken(field: string, value: string): string {
  return `${getFieldPrefix(field)}x${computeDigest(value)}`;
}

/** Lets any number of directories be one `terms` query. `directory` ends in a slash. */
export function encodeDirectoryToken(directory: string): string {
  return `${getFieldPrefix('$source')}d${computeDigest(directory)}`;
}

/** Returns an IPv6 address: `ip` is the only range-indexed type with 128 bits, enough for `field`, `axis` and a double. */
export function encodeQuantity(field: string, axis: Axis, point: number): string {
  const prefix = (AXES.indexOf(axis) + 1).toString(16) + getFieldNumber(field).toString(16).padStart(15, '0');
  return (prefix + encodeSortableDouble(point)).replace(/.{4}(?!$)/g, '$&:');
}

/** The byte order of the keys matches the order of a local index, except for the collation of non-Latin scripts. */
function createSortKey(magnitude: number, value: FieldValue): string {
  if (!isSortedByText(magnitude)) return encodeSortableDouble(magnitude);
  const text = foldColumnValue(value).slice(0, MAX_SORT_KEY_LENGTH);
  const textKey = text.replace(/0*(\d+)|[^a-z]/gu, (match, digits?: string) => {
    if (digits) return `9${String(digits.length).padStart(3, '0')}${digits}`;
    if (PUNCTUATION_ORDER.includes(match)) return String.fromCharCode(2 + PUNCTUATION_ORDER.indexOf(match));
    return /\p{L}/u.test(match) ? match : `8${match.codePointAt(0)?.toString(16).padStart(5, '0')}`;
  });
  return (Number.isFinite(magnitude) ? encodeSortableDouble(magnitude) : TEXT_SORT_KEY_PREFIX) + textKey;
}

const SIGN_BIT = 1n << 63n;

/** Returns 16 hexadecimal digits whose lexicographic order is the numeric order. */
function encodeSortableDouble(value: number): string {
  const bits = new BigUint64Array(Float64Array.of(value + 0).buffer)[0];
  return (bits & SIGN_BIT ? BigInt.asUintN(64, ~bits) : bits | SIGN_BIT).toString(16).padStart(16, '0');
}

/** Returns the point of a token of the field `points`. */
export function decodePoint(token: string): number {
  const bits = BigInt(`0x${token.slice(-16)}`);
  return new Float64Array(BigUint64Array.of(bits & SIGN_BIT ? bits ^ SIGN_BIT : ~bits).buffer)[0];
}
