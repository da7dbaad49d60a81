import { TokenFlag, type Tokens } from '../analysis.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';

/** Justified prose and sentence spacing have gaps of two spaces. */
const MIN_COLUMN_GAP = 3;
const LOWERCASE_FUNCTION_WORD = Feature.FunctionWord | Feature.LowerCase;

/**
 * Marks each cell of a plain-text table as a sentence, so that no phrase spans two cells. A line is a table row if a tab
 * or a run of spaces follows one of its words.
 */
export function markTableCells(text: string, tokens: Tokens, vocabulary: Vocabulary): void {
  const { word, start, end, count } = tokens;
  const hasTabs = text.includes('\t');
  for (let token = 1; token < count; token++) {
    if (start[token] - end[token - 1] < MIN_COLUMN_GAP && !(hasTabs && text[end[token - 1]] === '\t')) continue;
    const followsPunctuation = vocabulary.getFeatures(word[token - 1]) & Feature.Punctuation;
    if (followsPunctuation) continue;
    if (!getGap(text, tokens, token).includes('\n')) token = markRow(text, tokens, vocabulary, token);
    else if (isRowLabel(tokens, vocabulary, token)) tokens.flags[token] |= TokenFlag.SentenceStart;
  }
}

/** Marks the cells of the line that contains `token`, unless it is justified prose. Returns the line's end token. */
function markRow(text: string, tokens: Tokens, vocabulary: Vocabulary, token: number): number {
  const { word, flags, count } = tokens;
  let lineStart = token - 1;
  let lineEnd = token + 1;
  while (lineStart > 0 && !getGap(text, tokens, lineStart).includes('\n')) lineStart--;
  while (lineEnd < count && !getGap(text, tokens, lineEnd).includes('\n')) lineEnd++;

  const cellStarts = lineEnd < count ? [lineStart, lineEnd] : [lineStart];
  let hasFunctionWordCell = false;
  for (let next = lineStart + 1; next < lineEnd; next++) {
    const gap = getGap(text, tokens, next);
    if (gap.length < 2 && gap !== '\t') continue;
    cellStarts.push(next);
    // A cell does not end with "the" or "of", but justification pads after any word.
    const previousFeatures = vocabulary.getFeatures(word[next - 1]) & LOWERCASE_FUNCTION_WORD;
    hasFunctionWordCell ||= previousFeatures === LOWERCASE_FUNCTION_WORD && !gap.includes('\t');
  }
  if (!hasFunctionWordCell) for (const cellStart of cellStarts) flags[cellStart] |= TokenFlag.SentenceStart;
  return lineEnd;
}

/** Whether the first token of an indented line is capitalized and follows an amount, such as "807,000" or "34 cts". */
function isRowLabel({ word }: Tokens, vocabulary: Vocabulary, token: number): boolean {
  const isNumber = (other: number): boolean =>
    other >= 0 && (vocabulary.getFeatures(word[other]) & Feature.Digit) !== 0;
  const followsUnit =
    isNumber(token - 2) && (vocabulary.getFeatures(word[token - 1]) & LOWERCASE_FUNCTION_WORD) === Feature.LowerCase;
  return (vocabulary.getFeatures(word[token]) & Feature.Capitalized) !== 0 && (isNumber(token - 1) || followsUnit);
}

/** Returns the whitespace before `token`. */
function getGap(text: string, { start, end }: Tokens, token: number): string {
  return text.slice(end[token - 1], start[token]);
}
