/**
 * The end of a sentence and the whitespace after it, unless the period follows an initial or a short title ("J.",
 * "Mrs.") or precedes a lowercase letter. It approximates the tokenizer's boundaries, for text that is not tokenized.
 */
export const SENTENCE_BREAK = /(?:[!?]|(?<!\b[A-Z][a-z]{0,2})\.)["'’”)\]]*\s+(?![\s\p{Ll}])|[。！？]\s*(?!\s)/gu;

const FULL_WIDTH_STOPS = [0x3002, 0xff01, 0xff1f];
const AFTER_BREAK = new RegExp(`(?<=${SENTENCE_BREAK.source}|\\n\\s*\\n\\s*)\\S`, 'uy');

/** Whether a sentence or a paragraph starts at `offset`, other than the first. */
export function isSentenceStart(text: string, offset: number): boolean {
  if (offset === 0) return false;
  // Two comparisons reject nearly every offset before the pattern is run.
  const previousCode = text.charCodeAt(offset - 1);
  if (previousCode > 32 && !FULL_WIDTH_STOPS.includes(previousCode)) return false;
  if (previousCode === 32 && offset > 1 && text.charCodeAt(offset - 2) >= 97 && text.charCodeAt(offset - 2) < 128)
    return false;
  AFTER_BREAK.lastIndex = offset;
  return AFTER_BREAK.test(text);
}
