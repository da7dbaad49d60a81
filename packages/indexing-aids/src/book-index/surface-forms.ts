import { foldText, normalizeTerm } from '@termwise/ingest';

/** Rewrites British spellings as American: "civilisation", "labour", "centre". */
const BRITISH_SPELLING_RULES: [letters: RegExp, american: string][] = [
  [/(?<=\w{3}[iy])s(?=ation|e\b|ed\b|ing\b)/g, 'z'],
  [/(?<=\w{3})our(?=\b|al|is|er|hood)/g, 'or'],
  [/(?<=\w{2}t|fib)re\b/g, 'er'],
];

/**
 * Returns a key common to a term's variants: "data set", "datasets" and "Data-Set", or "retrieval of information" and
 * "information retrieval". A single capitalized word retains its final s, so "Mills" differs from "mill".
 */
export function getIdentityKey(term: string): string {
  if (/^\p{Lu}[\p{L}.]*$/u.test(term))
    return term[0] + (/\p{Ll}/u.test(term) ? foldText(term) : term).replaceAll('.', '');
  return BRITISH_SPELLING_RULES.reduce((form, rule) => form.replace(...rule), normalizeTerm(term))
    .replace(/^(.+) of (.+)$/, (match, head, modifier) => (/\p{Lu}/u.test(term) ? match : `${modifier} ${head}`))
    .replace(/(?<!\d) | (?!\d)/g, '');
}

/** Returns the most frequent surface form. Title case is discounted, because headings capitalize common nouns. */
export function selectSurfaceForm(surfaceForms: ReadonlyMap<string, number>): string {
  const getVoteCount = ([surfaceForm, count]: [string, number]): number =>
    /^\p{Lu}.* \p{Lu}/u.test(surfaceForm) ? count / 2.5 : count;
  return [...surfaceForms].reduce((a, b) => (getVoteCount(b) > getVoteCount(a) ? b : a))[0];
}
