/** Splits a query into tokens. `normalizeTokens` then decides from context which of them are syntax. */

export interface QueryToken {
  /** A `mark` is punctuation with no syntactic function. */
  kind: 'word' | 'mark' | 'phrase' | 'prefix' | 'fuzzy' | 'open' | 'close' | 'AND' | 'OR' | 'NOT';
  /** Offsets in the query, without a sign, a field name or a phrase's quotes. */
  start: number;
  end: number;
  sign?: '+' | '-';
  field?: string;
  /** A phrase's slop, or a fuzzy term's maximum edit distance. */
  slopOrMaxEdits?: number;
  /** Set on a word that was an operator without an operand. */
  isDanglingOperator?: boolean;
  /** Set on a mark that was an unmatched parenthesis. */
  isUnmatched?: boolean;
}

/** Resolves a searchable field's name case-insensitively; undefined if there is no such field. */
export type FieldLookup = (name: string) => string | undefined;

const MAX_EDITS = 2;
const MAX_SLOP = 1_000_000;

const SPACE = /\s*/y;
const QUOTE = /["“”„«»＂]/g;
const CHUNK = /[^\s()"“”„«»＂]+/y;
/** Not "-5", "+1", "--force", a flag such as "-l", or "-an aside-". */
const SIGN =
  /(?<![^\s(])(?:\+(?!\d{1,3}(?![\p{L}\d]))(?=\.?[\p{L}\p{N}("“„«＂])|-(?=\.?\p{L}|[("“„«＂])(?![a-zA-Z](?:[\s,.?)]|$)|\p{L}+-(?:\s|$)))/uy;
/** Not "note: this", "std::map" or "file:///". */
const FIELD = /([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*):(?=[.#@$]?[\p{L}\p{N}]|[("“„«＂])/uy;
/** Not "5*3", "*stress*" or the name "A*". */
const PREFIX = /^(?![A-Z]\*)([^*~]*[\p{L}\p{M}\p{N}])[-_./]?\*[.,;?!]*$/u;
/** Not "~5" or "5~10". */
const FUZZY = /^(\p{L}[^*~]*)~(?:(\d)|0\.\d+)?[.,;?!]*$/u;
const SLOP = /~(\d*)/y;
/** A quote directly after a digit or cased letter is an inch mark or unmatched. Caseless scripts may omit spaces. */
const OPENING_QUOTE = /(?<![\p{Lu}\p{Ll}\p{N}])["“”„«»＂]/uy;
const NEXT_OPENING_QUOTE = /(?<=\s[+-]?)["“„«＂][\p{L}\p{N}]/uy;
const SEARCHABLE = /[\p{L}\p{N}\p{So}]/u;

export function tokenizeQuery(query: string, lookUpField: FieldLookup): QueryToken[] {
  const tokens: QueryToken[] = [];
  let offset = 0;
  const peekPattern = (pattern: RegExp, startOffset: number = offset): RegExpExecArray | null => {
    pattern.lastIndex = startOffset;
    return pattern.exec(query);
  };
  const consumePattern = (pattern: RegExp): RegExpExecArray | null => {
    const match = peekPattern(pattern);
    if (match) offset = pattern.lastIndex;
    return match;
  };

  const consumeField = (): string | undefined => {
    const match = peekPattern(FIELD);
    const field = match ? lookUpField(match[1]) : undefined;
    if (field !== undefined) consumePattern(FIELD);
    return field;
  };

  const consumePhrase = (): QueryToken | undefined => {
    const start = offset + 1;
    const end = peekPattern(OPENING_QUOTE) ? peekPattern(QUOTE, start)?.index : undefined;
    if (end === undefined || peekPattern(NEXT_OPENING_QUOTE, end)) return undefined;
    offset = end + 1;
    if (!SEARCHABLE.test(query.slice(start, end))) return { kind: 'mark', start: start - 1, end: offset };
    return { kind: 'phrase', start, end, slopOrMaxEdits: Math.min(Number(consumePattern(SLOP)?.[1] ?? 0), MAX_SLOP) };
  };

  for (consumePattern(SPACE); offset < query.length; consumePattern(SPACE)) {
    const sign = consumePattern(SIGN)?.[0] as QueryToken['sign'];
    const field = consumeField();
    const start = offset;
    const token =
      consumePhrase() ?? classifyChunk(consumePattern(CHUNK)?.[0] ?? query[offset++], start, Boolean(sign || field));
    if (token.kind !== 'mark') Object.assign(token, { sign, field });
    tokens.push(token);
  }
  return tokens;
}

function classifyChunk(chunk: string, start: number, isQualified: boolean): QueryToken {
  const end = start + chunk.length;
  if (chunk === '(') return { kind: 'open', start, end };
  if (chunk === ')') return { kind: 'close', start, end };
  if (!isQualified && (chunk === 'AND' || chunk === 'OR' || chunk === 'NOT')) return { kind: chunk, start, end };
  const prefix = PREFIX.exec(chunk);
  if (prefix) return { kind: 'prefix', start, end: start + prefix[1].length };
  const fuzzy = FUZZY.exec(chunk);
  if (fuzzy) {
    const slopOrMaxEdits = fuzzy[2] === undefined ? undefined : Math.min(Number(fuzzy[2]), MAX_EDITS);
    return { kind: 'fuzzy', start, end: start + fuzzy[1].length, slopOrMaxEdits };
  }
  return { kind: SEARCHABLE.test(chunk) ? 'word' : 'mark', start, end };
}

/** Whether the token is plain text, with no sign or field. */
export function isPlain({ kind, sign, field }: QueryToken): boolean {
  return kind === 'mark' || (kind === 'word' && !sign && !field);
}

export function isOperator(token: QueryToken | undefined): boolean {
  return token?.kind === 'AND' || token?.kind === 'OR' || token?.kind === 'NOT';
}
