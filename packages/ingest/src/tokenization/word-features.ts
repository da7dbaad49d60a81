import { LexiconFlag } from './lexicon.ts';

/** The context-free features of a word, as bit flags (Lahtinen 2000, 21.3). */
export enum Feature {
  /** The first letter is uppercase. */
  Capitalized = 1,
  /** Two or more uppercase letters and no lowercase letter, except a plural or possessive s. */
  AllCapitals = 2,
  Hyphen = 4,
  Digit = 8,
  Possessive = 16,
  Plural = 32,
  NotInLexicon = 64,
  Uncountable = 128,
  /** A closed-class word according to the lexicon, regardless of its tag: both "it" and "IT". */
  FunctionWord = 256,
  /** One character of a script that is indexed by character bigrams, such as Chinese or Thai. */
  Unspaced = 512,
  /** The word has no parts and is not indexed. */
  Punctuation = 1024,
  /** The first letter is lowercase. */
  LowerCase = 2048,
  /** A following period can be part of the word: "Dr", "etc". */
  Abbreviation = 4096,
  /** The word has no letter: a number, a date, an emoji. */
  Letterless = 8192,
  /** The word includes a final period: "Dr.", "U.S.". */
  TrailingPeriod = 16384,
  /** The word has joined forms or subforms. */
  HasJoins = 32768,
}

/** The endings that are typical of index terms (21.3.1). A word's ending class is an index in this array; 0 is none. */
export const THESIS_ENDINGS = ['', 'ist', 'ogy', 'ism', 'ory', 'ity', 'al', 'ic'] as const;

const THESIS_ENDING_PATTERN = /(?:ist|ogy|ism|ory|ity|al|ic)$/;

export function getEndingIndex(form: string, isPlural: boolean): number {
  if (form.length < 5) return 0;
  const singular = isPlural ? inferSingular(form) : form;
  const match = THESIS_ENDING_PATTERN.exec(singular.slice(-3));
  return match ? (THESIS_ENDINGS as readonly string[]).indexOf(match[0]) : 0;
}

/** Approximates the singular by removing a regular plural suffix, which is sufficient for lexicon lookups. */
export function inferSingular(form: string): string {
  return form.endsWith('ies') ? `${form.slice(0, -3)}y` : form.endsWith('s') ? form.slice(0, -1) : form;
}

const SHAPE_PATTERNS: [pattern: RegExp, feature: number][] = [
  [/^\.?[\p{Lu}\p{Lt}]/u, Feature.Capitalized],
  [/^\p{Ll}/u, Feature.LowerCase],
  [/^[^\p{Ll}\p{Lu}]*\p{Lu}[^\p{Ll}\p{Lu}]*\p{Lu}\P{Ll}*s?$/u, Feature.AllCapitals],
  [/[-\u2010\u2011]/, Feature.Hyphen],
  [/\p{N}/u, Feature.Digit],
  [/^\P{L}*$/u, Feature.Letterless],
  [/\.$/, Feature.TrailingPeriod],
];

/** Returns the `Feature` flags that depend only on `spelling`. */
export function getShapeFeatures(spelling: string): number {
  let features = 0;
  for (const [pattern, feature] of SHAPE_PATTERNS) if (pattern.test(spelling)) features |= feature;
  return features;
}

/** Like `getShapeFeatures`, for an ASCII word that is a number, capitalized, or in one case. */
export function getSimpleShape(spelling: string): number {
  const first = spelling.charCodeAt(0);
  if (first >= 97) return Feature.LowerCase;
  if (first < 65) return Feature.Digit | Feature.Letterless;
  return Feature.Capitalized | (spelling.length > 1 && spelling.charCodeAt(1) < 97 ? Feature.AllCapitals : 0);
}

/** Returns the `Feature` flags that depend on `form` and its lexicon `entry`. */
export function getLexicalFeatures(form: string, entry: number): number {
  const isPlural = entry & LexiconFlag.Singular ? false : entry & LexiconFlag.Plural || hasPluralEnding(form);
  return (
    (entry ? 0 : Feature.NotInLexicon) |
    (entry & LexiconFlag.Uncountable ? Feature.Uncountable : 0) |
    (entry & LexiconFlag.Abbreviation ? Feature.Abbreviation : 0) |
    (entry & LexiconFlag.FunctionWord ? Feature.FunctionWord : isPlural ? Feature.Plural : 0)
  );
}

function hasPluralEnding(form: string): boolean {
  return form.length > 3 && form.endsWith('s') && !'siu'.includes(form[form.length - 2]);
}
