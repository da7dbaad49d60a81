import { limits, TermwiseError } from '@termwise/common';
import { UNSPACED_LETTER_PATTERN } from '@termwise/ingest';
import type { Notice } from '../options.ts';
import {
  createConjunction,
  createGroup,
  type Group,
  hoistNegations,
  isEmpty,
  isPureNegation,
  simplifyGroup,
} from './groups.ts';
import { type FieldLookup, isOperator, isPlain, type QueryToken, tokenizeQuery } from './lexer.ts';
import { hasPunctuationQuotes, normalizeTokens } from './normalize-tokens.ts';
import { findSyntaxNotices } from './syntax-notices.ts';
import type { Syntax } from './syntax-tree.ts';

export interface ParseOptions {
  /** Whether the query's last word is incomplete. */
  prefix?: boolean;
  /** Receives a notice for each piece of malformed or unsupported syntax. */
  notices?: Notice[];
  /** The field names that a notice may mention. */
  suggestedFields?: readonly string[];
}

/** A query that does not match this is plain text, even if it has parentheses. */
const MAY_BE_SYNTAX = /["“”„«»＂*~:<>=^]|(?:^|[\s(])[+!-]\S|AND|OR|NOT|&&|\|\||\?[a-z]/;
/** A space or punctuation at the end shows that the last word is complete. */
const INCOMPLETE_ENDING = /[\p{L}\p{M}\p{N}]$/u;
/** A single query word that is indexed as several terms: "water-cooled", "maxRetry", "图书馆". */
const COMPOUND = new RegExp(
  String.raw`[\p{L}\p{N}][-_./@&]+[\p{L}\p{N}]|[\p{Ll}'’]\p{Lu}|\p{L}\d|\d\p{L}|(?:${UNSPACED_LETTER_PATTERN}\p{M}*){2}`,
  'u',
);

/**
 * Parses a query. Malformed syntax is treated as plain text, never as an error.
 *
 *     query    = all { "OR" all }
 *     all      = clauses { "AND" clauses }
 *     clauses  = { text | [ "+" | "-" | "NOT" ] [ field ":" ] ( word | phrase | prefix | fuzzy | "(" query ")" ) }
 */
export function parseQuery(text: string, lookUpField: FieldLookup, options: ParseOptions = {}): Syntax {
  const { prefix, notices, suggestedFields = [] } = options;
  const plainText = createPlainText(text, prefix);
  if (!MAY_BE_SYNTAX.test(text)) return plainText;
  const tokens = tokenizeQuery(text, lookUpField);
  normalizeTokens(text, tokens);
  checkPatternCount(tokens);
  notices?.push(...findSyntaxNotices(text, tokens, { lookUpField, suggestedFields }));
  if (tokens.every(isPlain)) return plainText;
  const syntaxTokens = tokens.filter((token) => !isPlain(token));
  if (syntaxTokens.every(isBareQuotation) && hasPunctuationQuotes(text, tokens)) {
    return createGroup({ should: [plainText, ...syntaxTokens.map((token) => createLeaf(text, token, undefined))] });
  }
  return new Parser(text, tokens, plainText.endsWithPrefix).parseDisjunction(undefined, 0);
}

export function createPlainText(text: string, prefix: boolean | undefined): Syntax & { kind: 'text' } {
  return { kind: 'text', text, endsWithPrefix: prefix && INCOMPLETE_ENDING.test(text) };
}

/** Each prefix and fuzzy term needs a scan of the term dictionary. */
function checkPatternCount(tokens: QueryToken[]): void {
  const count = tokens.filter(({ kind }) => kind === 'prefix' || kind === 'fuzzy').length;
  if (count <= limits.patternTerms) return;
  throw new TermwiseError(
    'limit',
    `The query has ${count} prefix* and fuzzy~ terms, but the limit is ${limits.patternTerms}. Remove some.`,
  );
}

class Parser {
  private readonly text: string;
  private readonly tokens: QueryToken[];
  private readonly endsWithPrefix: boolean;
  private tokenIndex = 0;

  constructor(text: string, tokens: QueryToken[], endsWithPrefix = false) {
    this.endsWithPrefix = endsWithPrefix;
    this.text = text;
    this.tokens = tokens;
  }

  /** `-word` applies across OR to the enclosing group: "cats OR dogs -mice" excludes every document with "mice". */
  parseDisjunction(field: string | undefined, depth: number): Syntax {
    if (depth > limits.nesting) {
      throw new TermwiseError(
        'limit',
        `The query has parentheses nested more than ${limits.nesting} deep. Reduce the nesting.`,
      );
    }
    const not: Syntax[] = [];
    const should: Syntax[] = [];
    do {
      const parts: Group[] = [];
      do parts.push(this.parseClauses(field, depth, not));
      while (this.consumeToken('AND'));
      const conjunction = parts.length === 1 ? parts[0] : createConjunction(parts);
      if (!isEmpty(conjunction)) should.push(simplifyGroup(conjunction));
    } while (this.consumeToken('OR'));
    const [firstClause] = should;
    if (should.length === 1 && firstClause.kind === 'group')
      return createGroup({ ...firstClause, not: [...firstClause.not, ...not] });
    return simplifyGroup(createGroup({ should, not }));
  }

  /** Parses adjacent clauses. Phrases and field clauses are required. */
  private parseClauses(field: string | undefined, depth: number, excluded: Syntax[]): Group {
    const clauses = createGroup({ hasImplicitOperator: true });
    for (
      let next = this.tokens[this.tokenIndex];
      next && !isClauseTerminator(next);
      next = this.tokens[this.tokenIndex]
    ) {
      if (isPlain(next)) {
        clauses.should.push(...this.parsePlainText(field));
        continue;
      }
      let negationCount = 0;
      for (; this.consumeToken('NOT'); negationCount++) while (this.consumeToken('mark'));
      const token = this.tokens[this.tokenIndex++];
      const scope = token.field ?? field;
      const clause = token.kind === 'open' ? this.parseParenthesized(scope, depth) : this.parseLeaf(token, scope);
      const isExcluded = token.sign === '-' && negationCount === 0;
      if (token.sign === '-') negationCount++;
      if (negationCount % 2 === 0) {
        const isRequired = negationCount > 0 || token.sign || token.field || token.kind === 'phrase';
        (isRequired || isPureNegation(clause) ? clauses.must : clauses.should).push(clause);
      } else if (isPureNegation(clause)) clauses.must.push(simplifyGroup(createGroup({ should: clause.not })));
      else (isExcluded ? excluded : clauses.not).push(clause);
    }
    return hoistNegations(clauses);
  }

  private parseLeaf(token: QueryToken, field: string | undefined): Syntax {
    const leaf = createLeaf(this.text, token, field);
    if (token.kind !== 'word' || !this.isPrefixEnd(token.end)) return leaf;
    if (leaf.kind === 'text') return { ...leaf, endsWithPrefix: true };
    return createGroup({ should: [leaf, createLeaf(this.text, { ...token, kind: 'prefix' }, field)] });
  }

  private isPrefixEnd(offset: number): boolean {
    return this.endsWithPrefix && offset === this.text.length;
  }

  private parseParenthesized(field: string | undefined, depth: number): Syntax {
    const inner = this.parseDisjunction(field, depth + 1);
    this.consumeToken('close');
    return inner;
  }

  /** Parses consecutive plain tokens as one node, or none if they are all punctuation. */
  private parsePlainText(field: string | undefined): Syntax[] {
    const first = this.tokenIndex;
    while (this.tokenIndex < this.tokens.length && isPlain(this.tokens[this.tokenIndex])) this.tokenIndex++;
    const run = this.tokens.slice(first, this.tokenIndex);
    const words = run.filter(({ kind }) => kind === 'word');
    if (words.length === 0) return [];
    const isOperand = isOperator(this.tokens[first - 1]) || isOperator(this.tokens[this.tokenIndex]);
    if (words.length === 1 && isOperand) return [this.parseLeaf(words[0], field)];
    const { end } = run[run.length - 1];
    return [{ kind: 'text', text: this.text.slice(run[0].start, end), field, endsWithPrefix: this.isPrefixEnd(end) }];
  }

  private consumeToken(kind: QueryToken['kind']): boolean {
    const isMatch = this.tokens[this.tokenIndex]?.kind === kind;
    if (isMatch) this.tokenIndex++;
    return isMatch;
  }
}

function createLeaf(
  query: string,
  { kind, start, end, slopOrMaxEdits }: QueryToken,
  field: string | undefined,
): Syntax {
  const text = query.slice(start, end);
  if (kind === 'prefix') return { kind, text, field };
  if (kind === 'fuzzy') return { kind, text, distance: slopOrMaxEdits, field };
  if (kind === 'phrase') return { kind, text, slop: slopOrMaxEdits ?? 0, field };
  return COMPOUND.test(text) ? createCompoundQuery(text, field) : { kind: 'text', text, field };
}

/** Matches the parts as a phrase or their concatenation: "-water-cooled" must not exclude "water" alone. */
function createCompoundQuery(text: string, field: string | undefined): Syntax {
  const joined = text.toLowerCase().replace(/(?<=\p{L})[-_.](?=\p{L})/gu, '');
  const spellings = [...new Set([text, joined])];
  return simplifyGroup(
    createGroup({ should: spellings.map((spelling) => ({ kind: 'phrase', text: spelling, slop: 0, field })) }),
  );
}

function isClauseTerminator({ kind }: QueryToken): boolean {
  return kind === 'AND' || kind === 'OR' || kind === 'close';
}

function isBareQuotation({ kind, sign, field, slopOrMaxEdits }: QueryToken): boolean {
  return kind === 'phrase' && !sign && !field && !slopOrMaxEdits;
}
