import type { Span } from '@termwise/common';
import { TokenFlag, type Tokens } from '../analysis.ts';
import { isSentenceOpener } from './abbreviations.ts';
import { CharacterClass, getCharacterClass } from './characters.ts';
import type { Tokenizer } from './tokenizer.ts';
import type { Vocabulary } from './vocabulary.ts';
import { Feature } from './word-features.ts';

const PARAGRAPH_START_FLAGS = TokenFlag.ParagraphStart | TokenFlag.SentenceStart;
/** A line of more code units than this is assumed not to be hard-wrapped, and so ends a paragraph. */
const MAX_WRAPPED_LINE_LENGTH = 160;
const LIST_MARKER = /[-*+•◦‣▪|#>]+[ \t]|\d{1,3}[.)][ \t]+\p{Lu}/uy;
const TERMINATORS = '.?!…।؟۔';
/** Sentence terminators that need no following space. */
const WIDE_TERMINATORS = '。？！｡';
/** Characters that belong to the preceding sentence when they directly follow its terminator. */
const TRAILING_PUNCTUATION = `${TERMINATORS}${WIDE_TERMINATORS}"'’”»)]}*_」』）`;

/** Marks the tokens that begin a sentence or a paragraph, and those in headings. */
export function markBoundaries(tokenizer: Tokenizer, vocabulary: Vocabulary, headings: readonly Span[]): void {
  const { tokens } = tokenizer;
  if (tokens.count === 0) return;
  tokens.flags.fill(0, 0, tokens.count)[0] = PARAGRAPH_START_FLAGS;
  markHeadings(tokens, headings);
  markLines(tokenizer, vocabulary);
  markSentences(tokenizer, vocabulary);
}

/** Marks each heading as a separate paragraph. */
function markHeadings({ start, flags, count }: Tokens, headings: readonly Span[]): void {
  let token = 0;
  for (const [headingStart, headingEnd] of headings.length > 1 ? headings.toSorted((a, b) => a[0] - b[0]) : headings) {
    while (token < count && start[token] < headingStart) token++;
    if (token === count || start[token] >= headingEnd) continue;
    flags[token] |= PARAGRAPH_START_FLAGS;
    while (token < count && start[token] < headingEnd) flags[token++] |= TokenFlag.Heading;
    if (token < count) flags[token] |= PARAGRAPH_START_FLAGS;
  }
}

/**
 * A blank line ends a paragraph. A single line break is treated as a space, unless a list marker follows it or the line
 * is longer than `MAX_WRAPPED_LINE_LENGTH`.
 */
function markLines({ text, codes, tokens }: Tokenizer, vocabulary: Vocabulary): void {
  const { word, start, end, flags, count } = tokens;
  let lineStart = 0;
  for (let i = 1; i < count; i++) {
    let lineBreakCount = 0;
    for (let offset = end[i - 1]; offset < start[i]; offset++) {
      const code = codes[offset];
      if (
        code === 32 ||
        getCharacterClass(code) !== CharacterClass.LineBreak ||
        (code === 13 && codes[offset + 1] === 10)
      )
        continue;
      lineBreakCount += code === 0x2029 ? 2 : 1;
    }
    if (lineBreakCount === 0) continue;
    const isUnwrapped =
      end[i - 1] - lineStart > MAX_WRAPPED_LINE_LENGTH && !(vocabulary.getFeatures(word[i]) & Feature.LowerCase);
    lineStart = LIST_MARKER.lastIndex = start[i];
    if (lineBreakCount > 1 || isUnwrapped) flags[i] |= PARAGRAPH_START_FLAGS;
    else if (LIST_MARKER.test(text)) flags[i] |= TokenFlag.SentenceStart;
  }
}

function markSentences({ text, codes, tokens }: Tokenizer, vocabulary: Vocabulary): void {
  const { word, start, end, flags, count } = tokens;
  /** In a sentence with capitalized words, a terminator before a lowercase word is not a boundary: "Yahoo! is". */
  let sentenceFeatures = 0;
  for (let i = 0; i + 1 < count; i++) {
    const features = vocabulary.getFeatures(word[i]);
    sentenceFeatures = flags[i] & TokenFlag.SentenceStart ? features : sentenceFeatures | features;
    if (!(features & (Feature.Punctuation | Feature.TrailingPeriod)) || codes[start[i]] === 44) continue;
    if (features & Feature.TrailingPeriod) {
      if (isSentenceOpener(vocabulary.getFeatures(word[i + 1]))) flags[i + 1] |= TokenFlag.SentenceStart;
      continue;
    }
    const isWide = WIDE_TERMINATORS.includes(text[start[i]]);
    if (!isWide && !TERMINATORS.includes(text[start[i]])) continue;
    // The period of a list item's number is not a terminator.
    if (i > 0 && flags[i - 1] & TokenFlag.SentenceStart && vocabulary.getFeatures(word[i - 1]) & Feature.Letterless)
      continue;

    while (i + 1 < count && start[i + 1] === end[i] && TRAILING_PUNCTUATION.includes(text[start[i + 1]])) i++;
    if (i + 1 === count) return;
    const nextFeatures = vocabulary.getFeatures(word[i + 1]);
    const isContinuation =
      nextFeatures & Feature.Punctuation
        ? ',;:'.includes(text[start[i + 1]]) || (start[i + 1] === end[i] && !isWide)
        : nextFeatures & Feature.LowerCase && sentenceFeatures & Feature.Capitalized;
    if (!isContinuation) flags[i + 1] |= TokenFlag.SentenceStart;
  }
}
