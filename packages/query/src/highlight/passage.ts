import type { Span } from '@termwise/common';
import { isSentenceStart } from '@termwise/ingest';

/** After this fraction of its maximum length, a snippet ends at a sentence boundary. */
const MIN_PREFERRED_FRACTION = 0.72;

/**
 * Selects a passage that contains the span. It prefers sentence boundaries, and splits only a word that does not fit.
 * @param maxLength In characters.
 */
export function selectPassage(text: string, span: Span, maxLength: number): Span {
  const textEnd = skipWhitespaceBackward(text, text.length);
  if (textEnd === 0) return [0, 0];
  const start = selectStart(text, span, textEnd, maxLength);
  return [start, textEnd - start <= maxLength ? textEnd : selectEnd(text, start, span[1], maxLength)];
}

function selectStart(text: string, [spanStart, spanEnd]: Span, textEnd: number, maxLength: number): number {
  const minStart = Math.max(0, spanEnd - maxLength);
  const textStart = text.search(/\S/);
  if (textEnd - textStart <= maxLength) return textStart;
  // Near the end of the text, an earlier sentence fills the snippet.
  const maxPreferredStart = textEnd - MIN_PREFERRED_FRACTION * maxLength;
  let nearestSentenceStart = -1;
  for (let offset = spanStart; offset >= minStart; offset--) {
    if (offset !== textStart && !isSentenceStart(text, offset)) continue;
    if (offset <= maxPreferredStart) return offset;
    if (nearestSentenceStart < 0) nearestSentenceStart = offset;
  }
  if (nearestSentenceStart >= 0) return nearestSentenceStart;
  const contextStart = spanStart - Math.max(0, Math.floor((maxLength - (spanEnd - spanStart)) / 3));
  for (let offset = contextStart; offset > minStart; offset--) {
    if (isWhitespace(text, offset - 1) && !isWhitespace(text, offset)) return offset;
  }
  return alignToCodePoint(text, Math.max(textStart, contextStart));
}

function selectEnd(text: string, start: number, spanEnd: number, maxLength: number): number {
  const maxEnd = start + maxLength;
  const minPreferredEnd = Math.max(spanEnd, start + MIN_PREFERRED_FRACTION * maxLength);
  for (let offset = maxEnd; offset >= minPreferredEnd; offset--) {
    if (isSentenceStart(text, offset)) return skipWhitespaceBackward(text, offset);
  }
  for (let offset = maxEnd; offset >= minPreferredEnd; offset--) {
    if (isWhitespace(text, offset)) return skipWhitespaceBackward(text, offset);
  }
  return alignToCodePoint(text, maxEnd);
}

function isWhitespace(text: string, offset: number): boolean {
  return text.charCodeAt(offset) <= 32;
}

function skipWhitespaceBackward(text: string, start: number): number {
  let offset = start;
  while (offset > 0 && /\s/.test(text[offset - 1])) offset--;
  return offset;
}

/** Decrements `offset` if it splits a surrogate pair. */
function alignToCodePoint(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}
