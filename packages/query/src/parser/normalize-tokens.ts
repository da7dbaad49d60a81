/** Demotes tokens that only resemble syntax to text, so that the remaining syntax is well formed. */
import { isOperator, isPlain, type QueryToken } from './lexer.ts';

/** A query with at least this many unquoted words is a natural-language passage. */
const MIN_PASSAGE_WORDS = 10;

/** Mutates `tokens`. */
export function normalizeTokens(query: string, tokens: QueryToken[]): void {
  const pairs = matchParentheses(tokens);
  const content = tokens.filter(({ kind }) => kind !== 'mark');
  if (hasLiteralOperators(query, content)) {
    for (const token of content) if (isOperator(token)) token.kind = 'word';
  }
  demoteDanglingOperators(content);
  demoteRedundantParentheses(content, pairs);
}

/** In a question or a passage, quotes are punctuation: the phrase is boosted but not required. */
export function hasPunctuationQuotes(query: string, tokens: QueryToken[]): boolean {
  const wordCount = tokens.filter(isPlainWord).length;
  return !tokens.some(isOperator) && wordCount >= (isQuestion(query) ? 2 : MIN_PASSAGE_WORDS);
}

/** True for "ANALYSIS AND DESIGN OF FILTERS", "NOT NULL" and "what is an OR gate?"; false for "IBM AND NASA". */
function hasLiteralOperators(query: string, content: QueryToken[]): boolean {
  const isUpperCase = ({ start, end }: QueryToken): boolean => /^(?=.*\p{Lu})\P{Ll}*$/u.test(query.slice(start, end));
  const [first, second] = content;
  if (first?.kind === 'NOT' && second && isPlainWord(second) && isUpperCase(second)) {
    if (content.filter(isOperator).length === 1) return true;
  }
  const adjacentWords = content.filter((token, i) => i > 0 && isPlainWord(token) && isPlainWord(content[i - 1]));
  return isQuestion(query) ? adjacentWords.length > 0 : !/\p{Ll}/u.test(query) && adjacentWords.some(isUpperCase);
}

/** Maps each opening parenthesis to its closing one. Unmatched parentheses and empty pairs become marks. */
function matchParentheses(tokens: QueryToken[]): Map<QueryToken, QueryToken> {
  const pairs = new Map<QueryToken, QueryToken>();
  const unclosed: QueryToken[] = [];
  let lastContentOffset = -1;
  for (const token of tokens) {
    if (token.kind === 'open') unclosed.push(token);
    else if (token.kind === 'close') {
      const open = unclosed.pop();
      if (open && open.start < lastContentOffset) pairs.set(open, token);
      else demoteToMarks(open, token);
      if (!open) token.isUnmatched = true;
    } else if (token.kind !== 'mark') lastContentOffset = token.start;
  }
  for (const open of unclosed) Object.assign(open, { kind: 'mark', isUnmatched: true });
  return pairs;
}

/** An operator that lacks an operand is a word: "AND gate", "to be OR". */
function demoteDanglingOperators(content: QueryToken[]): void {
  content.forEach((token, i) => {
    if (!isOperator(token)) return;
    // "oil NOT NOT" ends with two words.
    let next = i + 1;
    while (token.kind === 'NOT' && content[next]?.kind === 'NOT' && content[i - 1]?.kind !== 'NOT') next++;
    const [before, after] = [content[i - 1], content[next]];
    const hasLeft = before && before.kind !== 'open' && !isOperator(before);
    const hasRight = after && after.kind !== 'close';
    if (hasRight && (token.kind === 'NOT' || hasLeft)) return;
    token.kind = 'word';
    token.isDanglingOperator = true;
  });
}

/** Parentheses group only if they have a sign or a field, are adjacent to an operator, or contain one. */
function demoteRedundantParentheses(content: QueryToken[], pairs: Map<QueryToken, QueryToken>): void {
  const unclosed: { open: QueryToken; isGrouping: boolean }[] = [];
  content.forEach((token, i) => {
    const inner = unclosed.at(-1);
    if (inner && (isOperator(token) || token.sign)) inner.isGrouping = true;
    if (token.kind === 'open') {
      unclosed.push({ open: token, isGrouping: Boolean(token.sign || token.field) || isOperator(content[i - 1]) });
    } else if (inner && pairs.get(inner.open) === token) {
      unclosed.pop();
      if (!inner.isGrouping && !isOperator(content[i + 1])) demoteToMarks(inner.open, token);
    }
  });
}

function demoteToMarks(...parentheses: (QueryToken | undefined)[]): void {
  for (const parenthesis of parentheses) if (parenthesis) parenthesis.kind = 'mark';
}

function isPlainWord(token: QueryToken): boolean {
  return token.kind === 'word' && isPlain(token);
}

function isQuestion(query: string): boolean {
  return query.trimEnd().endsWith('?');
}
