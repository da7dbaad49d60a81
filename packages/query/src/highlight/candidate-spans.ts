import type { Span } from '@termwise/common';

/** How a match can start, in lower case, and the fewest letters and digits that it has. */
export interface MatchStart {
  prefix: string;
  minLength: number;
}

/** A token is never longer, however long the run of characters without whitespace is. */
const MAX_EXTENSION = 600;
const NON_ASCII = 128;
const SEPARATOR = 0;

/** By character code: the lower case of an ASCII letter or digit, `SEPARATOR`, or `NON_ASCII`. */
const FOLDED_CODES = new Uint8Array(2 ** 16).fill(NON_ASCII).fill(SEPARATOR, 0, 128);
for (const character of 'abcdefghijklmnopqrstuvwxyz0123456789') {
  FOLDED_CODES[character.charCodeAt(0)] = FOLDED_CODES[character.toUpperCase().charCodeAt(0)] = character.charCodeAt(0);
}
// The no-break space, dashes and quotation marks.
FOLDED_CODES.fill(SEPARATOR, 0x2010, 0x2027)[0xa0] = SEPARATOR;
/** By character code: 1 for a lowercase ASCII letter. */
const LOWER_CASE_FLAGS = new Uint8Array(2 ** 16).fill(1, 97, 123);

/**
 * Finds the parts of a text that can contain a match, so that only those need to be tokenized. It errs toward
 * inclusion: it ignores separators inside a prefix, and takes a non-ASCII character to be any letter.
 */
export class CandidateFinder {
  /** By the first character's code. */
  private readonly startsByInitial: (MatchStart[] | undefined)[] = new Array(NON_ASCII + 1).fill(undefined);
  /** 1 where `startsByInitial` has an entry. */
  private readonly initialFlags: number[];
  private readonly includesAll: boolean = false;

  constructor(starts: MatchStart[]) {
    for (const start of starts) {
      const initial = FOLDED_CODES[start.prefix.charCodeAt(0)];
      if (!initial) this.includesAll = true;
      else if (initial !== NON_ASCII) this.startsByInitial[initial] = [...(this.startsByInitial[initial] ?? []), start];
    }
    const minLength = starts.reduce((max, start) => Math.max(max, start.minLength), 0);
    this.startsByInitial[NON_ASCII] = [{ prefix: '', minLength }];
    this.initialFlags = this.startsByInitial.map((entry) => (entry ? 1 : 0));
  }

  /** Returns ascending, disjoint spans, delimited by whitespace. */
  findSpans(text: string): Span[] {
    if (this.includesAll) return [[0, text.length]];
    const { startsByInitial, initialFlags } = this;
    const spans: Span[] = [];
    let previousLowerCase = 0;
    for (let offset = 0; offset < text.length; offset++) {
      const code = text.charCodeAt(offset);
      const initial = FOLDED_CODES[code];
      const lowerCase = LOWER_CASE_FLAGS[code];
      // No part of a word starts between two lowercase letters. Bit operations avoid a mispredicted branch for each word.
      const mayStart = initialFlags[initial] & ~(lowerCase & previousLowerCase);
      previousLowerCase = lowerCase;
      if (mayStart === 0) continue;
      for (const { prefix, minLength } of startsByInitial[initial] as MatchStart[]) {
        if (mayStartWith(text, offset, prefix)) addSpan(spans, text, offset, minLength);
      }
    }
    return spans;
  }
}

function mayStartWith(text: string, start: number, prefix: string): boolean {
  const end = Math.min(text.length, start + MAX_EXTENSION);
  for (let offset = start, matchedLength = 0; matchedLength < prefix.length; offset++) {
    const expected = FOLDED_CODES[prefix.charCodeAt(matchedLength)];
    if (expected === SEPARATOR || expected === NON_ASCII) return true;
    if (offset === end) return false;
    const code = FOLDED_CODES[text.charCodeAt(offset)];
    if (code === NON_ASCII) return true;
    if (code === expected) matchedLength++;
    else if (code !== SEPARATOR) return false;
  }
  return true;
}

/** Adds the words from `offset` on that have `minLength` letters and digits, merging them with the previous span. */
function addSpan(spans: Span[], text: string, offset: number, minLength: number): void {
  const previous = spans.length > 0 ? spans[spans.length - 1] : undefined;
  const minStart = Math.max(previous?.[1] ?? 0, offset - MAX_EXTENSION);
  let start = offset;
  while (start > minStart && text.charCodeAt(start - 1) > 32) start--;
  let end = offset;
  for (let length = 0; length < minLength && end < text.length && end - offset < MAX_EXTENSION + 2 * length; end++) {
    if (FOLDED_CODES[text.charCodeAt(end)] !== SEPARATOR) length++;
  }
  const maxEnd = Math.min(text.length, end + MAX_EXTENSION);
  if (previous && previous[1] > end) end = previous[1];
  while (end < maxEnd && text.charCodeAt(end) > 32) end++;
  if (previous && start <= previous[1] + 1) previous[1] = end;
  else spans.push([start, end]);
}
