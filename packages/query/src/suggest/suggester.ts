import { foldText, UNSPACED_LETTER_PATTERN } from '@termwise/ingest';
import type { Index } from 'flexsearch';

/** A character of an unspaced script, or a word including decimal points and the suffixes of C++ and F#. */
const WORD = new RegExp(
  String.raw`${UNSPACED_LETTER_PATTERN}|(?:(?!${UNSPACED_LETTER_PATTERN})[\p{L}\p{M}\p{N}]|(?<=\d)\.(?=\d))+[+#]*`,
  'gu',
);
/** FlexSearch indexes every prefix of a token up to this length. Longer prefixes are verified on its results. */
const MAX_INDEXED_PREFIX_LENGTH = 4;
/** FlexSearch's memory for one term, with its share of the prefix table. */
const BYTES_PER_TERM = 120;

export type SuggesterFactory = (keys: readonly string[], rankedIds: Iterable<number>, initial: string) => Suggester;

/** FlexSearch is loaded on first use. */
export async function loadSuggesterFactory(): Promise<SuggesterFactory> {
  const { Index } = await import('flexsearch');
  // FlexSearch's default encoder splits numbers and collapses doubled letters; `resolution: 1` retains insertion order.
  const encode = (text: string): string[] => text.split(' ');
  return (keys, rankedIds, initial) =>
    new Suggester(new Index({ tokenize: 'forward', resolution: 1, encode }), keys, rankedIds, initial);
}

/** Autocompletes those index terms of one segment that have a word with one initial. */
export class Suggester {
  /** The FlexSearch id of a term is its index in `keys`. */
  private readonly index: Index;
  private termCount = 0;

  /**
   * @param keys The folded terms.
   * @param rankedIds The indexes of `keys`, in the order in which matches are to be returned.
   */
  constructor(index: Index, keys: readonly string[], rankedIds: Iterable<number>, initial: string) {
    this.index = index;
    for (const id of rankedIds) {
      if (!keys[id].includes(initial)) continue;
      const words = splitFoldedWords(keys[id]).filter((word) => word.startsWith(initial));
      if (words.length === 0) continue;
      index.add(id, words.map((word) => word.slice(0, MAX_INDEXED_PREFIX_LENGTH)).join(' '));
      this.termCount++;
    }
  }

  get byteLength(): number {
    return BYTES_PER_TERM * this.termCount;
  }

  /**
   * Returns the indexes of the `keys` that have each of `prefixes` as the prefix of a word, in order.
   * @param prefixes From `parsePrefixes`. `selectLookupPrefix` must return one with this suggester's initial.
   */
  findMatches(keys: readonly string[], prefixes: string[]): number[] {
    const lookupPrefix = selectLookupPrefix(prefixes).slice(0, MAX_INDEXED_PREFIX_LENGTH).trimEnd();
    const ids = this.index.search(lookupPrefix, { limit: this.termCount + 1 }) as number[];
    if (prefixes.length === 1 && prefixes[0] === lookupPrefix) return ids;
    return ids.filter((id) => hasPrefixesInOrder(keys[id], prefixes));
  }
}

/** Returns the folded words of `input`. Trailing whitespace marks the last as complete, and it then ends in a space. */
export function parsePrefixes(input: string): string[] {
  const prefixes = splitFoldedWords(foldText(input));
  if (prefixes.length > 0 && /\s$/.test(input)) prefixes[prefixes.length - 1] += ' ';
  return prefixes;
}

/** Returns the first prefix of the greatest indexed length, which is the most selective. */
export function selectLookupPrefix(prefixes: string[]): string {
  const getIndexedLength = ({ length }: string): number => Math.min(length, MAX_INDEXED_PREFIX_LENGTH);
  return prefixes.reduce((best, prefix) => (getIndexedLength(prefix) > getIndexedLength(best) ? prefix : best));
}

function hasPrefixesInOrder(key: string, prefixes: string[]): boolean {
  let matchCount = 0;
  for (const word of splitFoldedWords(key))
    if (matchCount < prefixes.length && `${word} `.startsWith(prefixes[matchCount])) matchCount++;
  return matchCount === prefixes.length;
}

export function splitFoldedWords(folded: string): string[] {
  return (/^[a-z ]*$/.test(folded) ? folded.match(/[a-z]+/g) : folded.replaceAll("'", '').match(WORD)) ?? [];
}
