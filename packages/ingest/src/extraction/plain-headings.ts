import type { Span } from '@termwise/common';
import { getLexicalCategory, LexicalCategory } from '../candidates/word-lists.ts';

/** A single-line paragraph of at most ten words, without final punctuation, that is followed by more text. */
const SHORT_PARAGRAPH_PATTERN =
  /(?<=^|\n[ \t]?\r?\n)(?:\S{1,40} ){0,9}(\S{1,40})(?<![.,;:!"”$-])(?= ?\r?\n[ \t]?\r?\n\s{0,20}(\S))/g;
/** A Markdown heading in a file that was read as plain text. */
const ATX_HEADING_PATTERN = /(?<=^|\n[ \t]?\r?\n)#{1,6} [^\r\n]{1,300}(?=\r?\n[ \t]?\r?\n)/g;

/**
 * Detects headings in plain text: Markdown headings if it has several, otherwise short paragraphs without a period
 * (Lahtinen 2000, 21.4).
 */
export function detectPlainHeadings(text: string): Span[] {
  const atxHeadings = text.includes('# ') ? [...text.matchAll(ATX_HEADING_PATTERN)] : [];
  const headings =
    atxHeadings.length > 1 ? atxHeadings : [...text.matchAll(SHORT_PARAGRAPH_PATTERN)].filter(isCompleteLine);
  return headings.map(({ 0: line, index }) => [index, index + line.length]);
}

/** Rejects a line of a sentence that scanning has split into several paragraphs. */
function isCompleteLine([line, lastWord, nextCharacter]: RegExpExecArray): boolean {
  const isLong = line.split(' ').length > 5;
  const isMidSentence = /^\p{Ll}+$|^\p{Ll}\S* |,["”]/u.test(line) || (isLong && /[\p{Ll}$"“]/u.test(nextCharacter));
  return /\p{L}/u.test(line) && !isMidSentence && getLexicalCategory(lastWord) > LexicalCategory['function word'];
}
