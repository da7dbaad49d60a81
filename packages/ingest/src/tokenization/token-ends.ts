import { limits } from '@termwise/common';
import { CharacterClass, getClassAtOffset, getNextOffset, isAlphanumeric } from './characters.ts';

const DOT_NET = /\.net(?![\p{L}\p{N}])/iuy;
/** The exponent of a unit of area or volume is part of the word, as when it is typed "m2". */
const UNIT_EXPONENT = /(?<=(?<!\p{L})(?:[kdcmµμ]?m|ft))[²³](?![⁰¹²³⁴-⁹])/uy;

/** Returns the end offset of a run of letters, digits and combining marks. */
function findRunEnd(text: string, scanStart: number): number {
  let end = scanStart;
  while (getClassAtOffset(text, end) <= CharacterClass.Mark) end = getNextOffset(text, end);
  if (getClassAtOffset(text, end) !== CharacterClass.Superscript) return end;
  UNIT_EXPONENT.lastIndex = end;
  return UNIT_EXPONENT.test(text) ? end + 1 : end;
}

export function findSuperscriptEnd(text: string, start: number): number {
  let end = start;
  while (getClassAtOffset(text, end) === CharacterClass.Superscript) end++;
  return end;
}

/** Returns the end offset of the character at `start`, including its combining marks. */
export function findClusterEnd(text: string, start: number): number {
  let end = getNextOffset(text, start);
  if (isRegionalIndicator(text, start) && isRegionalIndicator(text, end)) end += 2;
  while (getClassAtOffset(text, end) === CharacterClass.Mark) end = getNextOffset(text, end);
  return end;
}

function isRegionalIndicator(text: string, offset: number): boolean {
  const codePoint = text.codePointAt(offset) ?? 0;
  return codePoint >= 0x1f1e6 && codePoint <= 0x1f1ff;
}

/** Whether the period at `periodOffset` is the first character of a word: ".NET", ".5". */
export function isLeadingPeriod(text: string, periodOffset: number): boolean {
  if (getClassAtOffset(text, periodOffset - 1) !== CharacterClass.Space && !'\n(['.includes(text[periodOffset - 1])) {
    return (
      text[periodOffset - 1] !== '.' &&
      !isAlphanumeric(getClassAtOffset(text, periodOffset - 1)) &&
      isDotNet(text, periodOffset)
    );
  }
  return /\d/.test(text[periodOffset + 1] ?? '') || isDotNet(text, periodOffset);
}

function isDotNet(text: string, periodOffset: number): boolean {
  DOT_NET.lastIndex = periodOffset;
  return DOT_NET.test(text);
}

/**
 * Returns the end offset of the word that begins at `start` and extends at least to `scanStart`. The word includes each
 * separator between letters or digits, up to `limits.tokenLength`; the remainder becomes another token.
 */
export function findWordEnd(text: string, start: number, scanStart: number): number {
  let runStart = start;
  let end = findRunEnd(text, scanStart);
  for (;;) {
    if (end - runStart === 1 && getClassAtOffset(text, runStart) === CharacterClass.Letter)
      end += getSymbolSuffixLength(text, end);
    const next = findSeparatorEnd(text, start, end);
    if (!isAlphanumeric(getClassAtOffset(text, next))) return end;
    const nextEnd = findRunEnd(text, next);
    if (nextEnd - start > limits.tokenLength) return end;
    runStart = next;
    end = nextEnd;
  }
}

/** Returns the length of the symbol suffix of a one-letter name (C++, F#), or 0, as in a+b and a#b. */
function getSymbolSuffixLength(text: string, offset: number): number {
  const length = /^(?:[+＋]{2}|[#＃♯])/.exec(text.slice(offset, offset + 2))?.[0].length ?? 0;
  return getClassAtOffset(text, offset + length) === CharacterClass.Letter ? 0 : length;
}

/** Returns the end offset of the separator at `offset` if the word can continue after it, otherwise `offset`. */
function findSeparatorEnd(text: string, start: number, offset: number): number {
  const character = text[offset];
  switch (character) {
    case ',':
      return isBetweenDigits(text, offset) ? offset + 1 : offset;
    case ':':
      return text.startsWith('://', offset) ? offset + 3 : isBetweenDigits(text, offset) ? offset + 1 : offset;
    case '_':
      return text[offset + 1] === '_' ? offset + 2 : offset + 1;
    case '/':
      return text[offset + 1] === '.' && isDotNet(text, offset + 1) ? offset + 2 : offset + 1;
    case '.':
      if (isMissingSpace(text, start, offset)) return offset;
      // "U.S.-based"
      return text[offset + 1] === '-' && /\.\P{M}\p{M}*$/u.test(text.slice(Math.max(0, offset - 5), offset))
        ? offset + 2
        : offset + 1;
    case '-':
      // A word hyphenated at a line break. A page break or double spacing adds a blank line.
      return (
        offset + (/^[\p{Ll}\p{M}](-(?:\r?\n){1,2})\p{Ll}/u.exec(text.slice(offset - 1, offset + 6))?.[1].length ?? 1)
      );
  }
  const characterClass = getClassAtOffset(text, offset);
  return characterClass === CharacterClass.Connector || characterClass === CharacterClass.Apostrophe
    ? offset + 1
    : offset;
}

function isBetweenDigits(text: string, offset: number): boolean {
  return (
    getClassAtOffset(text, offset - 1) === CharacterClass.Digit &&
    getClassAtOffset(text, offset + 1) === CharacterClass.Digit
  );
}

/** "the end.Next day" is two sentences with a space missing, where "node.js" and "System.Console" are names. */
function isMissingSpace(text: string, start: number, periodOffset: number): boolean {
  return (
    /^\p{Lu}\p{M}*\p{Ll}/u.test(text.slice(periodOffset + 1, periodOffset + 6)) &&
    /^(?:\p{Ll}\p{M}*){2,}$/u.test(text.slice(start, periodOffset))
  );
}
