import type { Span } from '@termwise/common';
import { TokenFlag, type Tokens } from '../analysis.ts';

const TAG_PATTERN = /<(\/?)([a-z][a-z\d]{0,15})((?:\s[^<>]{0,500})?\/?)>/gi;
const VOID_ELEMENTS = new Set(['br', 'hr']);
/** Display math; inline math, which differs from two prices by its operators; a command with an argument. */
const LATEX_PATTERN =
  /\$\$(?:[^$\n]|\n(?!\s*\n)){1,2000}\$\$|\$(?=[^$\n]{0,200}[\\_^=])[^$\s](?:[^$\n]{0,200}[^$\s])?\$(?!\w)|\\(?:begin|end|cite[pt]?|ref|label)\{[^{}\n]{0,100}\}|\\[a-z]{2,20}(?=\{)/g;
const URL_PATTERN = /\b(?:https?|ftp):\/\/[^\s<>")\]]+/g;
/** One capitalized word on the last line, such as a news agency's name. */
const SIGN_OFF_PATTERN = /(?<=\n[ \t]*)\p{Lu}\p{L}+(?=[\s\p{Cc}]*$)/u;
const SIGN_OFF_WINDOW = 40;
const MIN_SIGNED_TOKEN_COUNT = 10;

/**
 * Sets `TokenFlag.NonProse` on markup that remains in plain text (HTML tags, LaTeX, URLs), on a sign-off, and on the
 * tokens in `excludedSpans`. The substring tests avoid a regular expression scan of most texts.
 */
export function markNonProse(text: string, tokens: Tokens, excludedSpans: readonly Span[] = []): void {
  for (const [start, end] of excludedSpans) markSpan(tokens, start, end);
  if (text.includes('<')) markTags(text, tokens);
  if (text.includes('$') || text.includes('\\')) markMatches(text, tokens, LATEX_PATTERN);
  if (text.includes('://')) markMatches(text, tokens, URL_PATTERN);
  markSignOff(text, tokens);
}

/** An opening tag needs attributes or a closing tag: "<IBM>" is a ticker symbol and "<table>" can be a subject. */
function markTags(text: string, tokens: Tokens): void {
  const tags = [...text.matchAll(TAG_PATTERN)];
  const closedNames = new Set(tags.filter(([, slash]) => slash).map(([, , name]) => name));
  for (const { 0: tag, 2: name, 3: attributes, index } of tags) {
    if (closedNames.has(name) || VOID_ELEMENTS.has(name) || /\w=["']|\/$/.test(attributes))
      markSpan(tokens, index, index + tag.length);
  }
}

function markMatches(text: string, tokens: Tokens, pattern: RegExp): void {
  for (const { 0: match, index } of text.matchAll(pattern)) markSpan(tokens, index, index + match.length);
}

function markSignOff(text: string, tokens: Tokens): void {
  const windowStart = Math.max(0, text.length - SIGN_OFF_WINDOW);
  if (tokens.count < MIN_SIGNED_TOKEN_COUNT || !text.includes('\n', windowStart)) return;
  const match = SIGN_OFF_PATTERN.exec(text.slice(windowStart));
  if (!match) return;
  // After a word, the line continues a sentence or a list.
  const start = windowStart + match.index;
  const isAfterWord = /\p{L}\s*$/u.test(text.slice(Math.max(0, start - SIGN_OFF_WINDOW), start));
  if (!isAfterWord || /[ \t]/.test(text[start - 1])) markSpan(tokens, start, text.length);
}

function markSpan({ end, start, flags, count }: Tokens, spanStart: number, spanEnd: number): void {
  let token = 0;
  for (let high = count; token < high; ) {
    const middle = (token + high) >> 1;
    if (end[middle] <= spanStart) token = middle + 1;
    else high = middle;
  }
  for (; token < count && start[token] < spanEnd; token++) flags[token] |= TokenFlag.NonProse;
}
