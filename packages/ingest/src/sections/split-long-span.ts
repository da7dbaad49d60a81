import type { Span } from '@termwise/common';
import { SENTENCE_BREAK } from './sentence-starts.ts';

/** A span without headings up to this many characters is not split. */
const MAX_UNSPLIT_LENGTH = 6000;
/** The intended length of the parts of a longer span, in characters. */
const TARGET_LENGTH = 1500;
/** By preference: paragraphs, sentences, lines, words. Each match ends where the next part starts. */
const BOUNDARY_PATTERNS = [/\n[^\S\n]*\n\s*|\f\s*/g, SENTENCE_BREAK, /\n\s*/g, /\s+|[，、]/g];

/** Splits a span of `text` into contiguous parts of similar length. It never splits a word. */
export function splitLongSpan(text: string, [start, end]: Span): Span[] {
  if (end - start <= MAX_UNSPLIT_LENGTH) return [[start, end]];
  const parts: Span[] = [];
  let partStart = start;
  for (let searchStart = start; end - searchStart > 1.5 * TARGET_LENGTH; ) {
    const boundary = findBoundary(text, searchStart + TARGET_LENGTH);
    if (boundary === undefined) searchStart += TARGET_LENGTH;
    else {
      parts.push([partStart, boundary]);
      partStart = searchStart = boundary;
    }
  }
  return [...parts, [partStart, end]];
}

/** Returns the most preferred type of boundary within half the target length of `offset`, nearest first. */
function findBoundary(text: string, offset: number): number | undefined {
  const windowStart = offset - TARGET_LENGTH / 2;
  const window = text.slice(windowStart, offset + TARGET_LENGTH / 2);
  for (const pattern of BOUNDARY_PATTERNS) {
    const boundaries = [...window.matchAll(pattern)].map((match) => windowStart + match.index + match[0].length);
    if (boundaries.length > 0)
      return boundaries.reduce((a, b) => (Math.abs(b - offset) < Math.abs(a - offset) ? b : a));
  }
  return undefined;
}
