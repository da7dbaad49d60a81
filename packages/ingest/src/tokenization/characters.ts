import { UNSPACED_LETTER_PATTERN } from './unspaced-scripts.ts';

/** The tokenizer's character classes. The classes up to `Mark` continue a word. */
export enum CharacterClass {
  Letter = 1,
  Digit = 2,
  /** Attaches to the preceding character: a combining accent, a soft hyphen, an emoji modifier. */
  Mark = 3,
  Space = 4,
  LineBreak = 5,
  /** A letter of a script that is indexed by character bigrams. */
  Unspaced = 6,
  Emoji = 7,
  Apostrophe = 8,
  /** Joins two parts of a word: - . / _ @ & */
  Connector = 9,
  Other = 10,
  /** A raised digit or letter, usually a footnote mark or an exponent. A run of them is a token of its own. */
  Superscript = 11,
}

/** The first matching pattern determines the class. */
const CLASS_PATTERNS: [RegExp, number][] = [
  [/[\n\v\f\r\u0085\u2028\u2029]/, CharacterClass.LineBreak],
  [/['‘’ʻʼ´＇]/, CharacterClass.Apostrophe],
  [/[-./_@&\u2010\u2011\u200b－．／＿＠＆]/, CharacterClass.Connector],
  [/[0-9]/, CharacterClass.Digit],
  [/[a-zA-Z]/, CharacterClass.Letter],
  [/[!-~]/, CharacterClass.Other],
  [/[⁰¹²³⁴-⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ]/, CharacterClass.Superscript],
  [/[\p{Z}\p{Cc}]/u, CharacterClass.Space],
  // Also the vowels and finals of decomposed Hangul, and half-width kana's voicing marks.
  [/[\p{M}\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]|[\u1160-\u11ff]|[\uff9e\uff9f]/u, CharacterClass.Mark],
  [new RegExp(UNSPACED_LETTER_PATTERN, 'u'), CharacterClass.Unspaced],
  [/\p{L}/u, CharacterClass.Letter],
  [/\p{N}/u, CharacterClass.Digit],
  [/\p{Emoji_Presentation}|(?![\0-\u25ff])\p{Extended_Pictographic}/u, CharacterClass.Emoji],
];

/** A lazily filled cache; 0 means not computed. Surrogates remain 0, so that a loop over code units stops at them. */
export const classByCodePoint = new Uint8Array(0x110000);

export function getCharacterClass(codePoint: number): number {
  if (classByCodePoint[codePoint] !== 0) return classByCodePoint[codePoint];
  if (codePoint >= 0xd800 && codePoint <= 0xdfff) return CharacterClass.Other;
  const character = String.fromCodePoint(codePoint);
  classByCodePoint[codePoint] =
    CLASS_PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? CharacterClass.Other;
  return classByCodePoint[codePoint];
}

/** Returns the class of the character at `offset`, or `Space` if `offset` is out of range. */
export function getClassAtOffset(text: string, offset: number): number {
  return offset >= 0 && offset < text.length
    ? getCharacterClass(text.codePointAt(offset) as number)
    : CharacterClass.Space;
}

export function isAlphanumeric(characterClass: number): boolean {
  return characterClass <= CharacterClass.Digit;
}

/** Returns the offset after the code point at `offset`. */
export function getNextOffset(text: string, offset: number): number {
  return offset + ((text.codePointAt(offset) as number) > 0xffff ? 2 : 1);
}

/** Returns at most `length` code units of `text`, without splitting a surrogate pair. */
export function truncateText(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, getNextOffset(text, length - 1) > length ? length - 1 : length);
}
