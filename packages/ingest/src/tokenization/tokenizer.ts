import { limits } from '@termwise/common';
import type { Tokens } from '../analysis.ts';
import { ensureCapacity } from './arrays.ts';
import { CharacterClass, classByCodePoint, getClassAtOffset, getNextOffset, isAlphanumeric } from './characters.ts';
import { extendHash, finishHash, hashString, INITIAL_HASH } from './string-table.ts';
import { findClusterEnd, findSuperscriptEnd, findWordEnd, isLeadingPeriod } from './token-ends.ts';
import type { Vocabulary } from './vocabulary.ts';

const SPACE = 32;
const PERIOD = 46;

/** Whether `codes[offset]` is a comma, period or semicolon that is followed by a space or a line feed. */
function isClosingPunctuation(codes: Uint16Array, offset: number): boolean {
  const code = codes[offset];
  return (code === 44 || code === PERIOD || code === 59) && (codes[offset + 1] === SPACE || codes[offset + 1] === 10);
}

/** Splits a text into words and punctuation, and interns each token in the vocabulary. */
export class Tokenizer {
  readonly tokens: Tokens = {
    count: 0,
    word: new Int32Array(256),
    start: new Int32Array(256),
    end: new Int32Array(256),
    tag: new Uint8Array(256),
    role: new Uint8Array(256),
    flags: new Uint8Array(256),
  };
  text = '';
  /** The text's code units, then two sentinel spaces. Reading a typed array is faster than `charCodeAt`. */
  codes = new Uint16Array(0);
  private bytes = Buffer.alloc(0);
  /** Inside single quotes, the apostrophe in "the students' " is the closing quote, not a possessive. */
  private isInSingleQuotes = false;
  private readonly vocabulary: Vocabulary;

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Fills the tokens' words and offsets. */
  tokenize(text: string): void {
    this.loadText(text);
    const { codes, vocabulary } = this;
    const classByCode = classByCodePoint;
    const { length } = text;
    let offset = 0;
    while (offset < length) {
      let code = codes[offset];
      if (code === SPACE) {
        offset++;
        continue;
      }
      let characterClass = classByCode[code];
      if (characterClass !== CharacterClass.Letter && characterClass !== CharacterClass.Digit) {
        if (!isClosingPunctuation(codes, offset)) offset = this.consumeOther(offset);
        else
          this.push(
            vocabulary.internWord(codes, offset, offset + 1, finishHash(extendHash(INITIAL_HASH, code))),
            offset,
            ++offset,
          );
        continue;
      }
      // Fast path: letters and digits followed by a space or closing punctuation.
      const start = offset;
      let hash = INITIAL_HASH;
      do {
        hash = extendHash(hash, code);
        code = codes[++offset];
        characterClass = classByCode[code];
      } while (characterClass === CharacterClass.Letter || characterClass === CharacterClass.Digit);
      if (
        (code === SPACE || code === 41 || isClosingPunctuation(codes, offset)) &&
        offset - start <= limits.tokenLength
      ) {
        this.push(vocabulary.internWord(codes, start, offset, finishHash(hash)), start, offset);
      } else offset = this.consumeWord(start, offset);
    }
  }

  /** Returns the word id of the range `[start, end)` of the current text, truncated to `limits.tokenLength`. */
  internWord(start: number, end: number): number {
    const { text } = this;
    const limit = start + limits.tokenLength;
    const truncatedEnd = end <= limit ? end : getNextOffset(text, limit - 1) > limit ? limit - 1 : limit;
    return this.vocabulary.internWord(this.codes, start, truncatedEnd, hashString(text, start, truncatedEnd));
  }

  private loadText(text: string): void {
    if (this.codes.length < text.length + 2) {
      this.codes = new Uint16Array(Math.max(1024, Math.ceil(text.length * 1.1) + 2));
      this.bytes = Buffer.from(this.codes.buffer);
    }
    this.bytes.write(text, 'utf16le');
    this.codes[text.length] = SPACE;
    this.codes[text.length + 1] = SPACE;
    this.text = text;
    this.isInSingleQuotes = false;
    this.tokens.count = 0;
  }

  /** Slow path: consumes the token or whitespace at `start`, and returns its end offset. */
  private consumeOther(start: number): number {
    const { text, codes } = this;
    const characterClass = getClassAtOffset(text, start);
    if (isAlphanumeric(characterClass)) return this.consumeWord(start, start);
    if (characterClass === CharacterClass.Unspaced || characterClass === CharacterClass.Emoji)
      return this.consumeRange(start, findClusterEnd(text, start));
    if (characterClass === CharacterClass.Superscript) return this.consumeRange(start, findSuperscriptEnd(text, start));
    const code = codes[start];
    if (characterClass <= CharacterClass.LineBreak || code === 0x200b) return getNextOffset(text, start);
    if (code === PERIOD && codes[start + 1] !== SPACE && isLeadingPeriod(text, start)) {
      return this.consumeWord(start, start + 1);
    }
    if (characterClass === CharacterClass.Apostrophe)
      this.isInSingleQuotes = isAlphanumeric(getClassAtOffset(text, start + 1));
    // A run of one punctuation character, such as "..." or "--", is one token.
    let end = getNextOffset(text, start);
    if (code < 0xd800) while (codes[end] === code) end++;
    return this.consumeRange(start, end);
  }

  private consumeWord(start: number, scanStart: number): number {
    const { text } = this;
    const { elision } = this.vocabulary.morphology;
    if (elision) {
      elision.lastIndex = start;
      if (elision.test(text)) return this.consumeRange(start, elision.lastIndex);
    }
    const end = findWordEnd(text, start, scanStart);
    const isPossessive =
      !this.isInSingleQuotes &&
      getClassAtOffset(text, end) === CharacterClass.Apostrophe &&
      'sS'.includes(text[end - 1]);
    return this.consumeRange(start, isPossessive ? end + 1 : end);
  }

  private consumeRange(start: number, end: number): number {
    this.push(this.internWord(start, end), start, end);
    return end;
  }

  private push(word: number, start: number, end: number): void {
    const { tokens } = this;
    const token = tokens.count++;
    if (token === tokens.word.length) this.increaseCapacity();
    tokens.word[token] = word;
    tokens.start[token] = start;
    tokens.end[token] = end;
  }

  private increaseCapacity(): void {
    const { tokens } = this;
    for (const name of ['word', 'start', 'end'] as const) tokens[name] = ensureCapacity(tokens[name], tokens.count);
    tokens.tag = ensureCapacity(tokens.tag, tokens.count);
    tokens.role = ensureCapacity(tokens.role, tokens.count);
    tokens.flags = ensureCapacity(tokens.flags, tokens.count);
  }
}
