const WHITESPACE_OR_CONTROL = /[\s\p{Cc}]/u;

/**
 * Encodes an id for a TREC file, in which whitespace separates columns. An id that contains whitespace is
 * percent-encoded. Any other id is unchanged, so that it matches judgments from other tools.
 * @example encodeTrecId('my notes.txt'); // 'my%20notes.txt'
 */
export function encodeTrecId(id: string): string {
  return WHITESPACE_OR_CONTROL.test(id) ? id.replace(/[\s\p{Cc}%]/gu, encodeURIComponent) : id;
}

/**
 * Returns every id that `encodeTrecId` maps to `encodedId`.
 * @example decodeTrecId('my%20notes.txt'); // ['my%20notes.txt', 'my notes.txt']
 */
export function decodeTrecId(encodedId: string): string[] {
  try {
    const decodedId = decodeURIComponent(encodedId);
    return decodedId !== encodedId && encodeTrecId(decodedId) === encodedId ? [encodedId, decodedId] : [encodedId];
  } catch {
    return [encodedId];
  }
}

/** Returns a copy of `valuesById` with `encodeTrecId` applied to each key. */
export function encodeKeys<T>(valuesById: Map<string, T>): Map<string, T> {
  return new Map(Array.from(valuesById, ([id, value]) => [encodeTrecId(id), value]));
}

/** SMART and early TREC files zero-pad numeric ids that their companion files do not. */
export function stripLeadingZeros(id: string): string {
  return /^\d+$/.test(id) ? id.replace(/^0+(?=\d)/, '') : id;
}

/** Compares by code point, like C's `strcmp` on UTF-8. The `<` operator compares UTF-16 code units instead. */
export function compareUtf8(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a.charCodeAt(i) === b.charCodeAt(i)) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}

/** Returns `ids` in natural sort order: 2 before 10. */
export function sortNumerically(ids: string[]): string[] {
  return ids.toSorted(new Intl.Collator('en', { numeric: true }).compare);
}
