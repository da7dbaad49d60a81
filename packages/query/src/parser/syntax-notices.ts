/** Reports what resembles query syntax, but is searched as plain text. Ordinary prose gets no notice. */
import type { Notice } from '../options.ts';
import { findFuzzyMatches, getDefaultMaxEdits } from '../suggest/fuzzy.ts';
import { type FieldLookup, isPlain, type QueryToken } from './lexer.ts';

export interface NoticeContext {
  lookUpField: FieldLookup;
  /** The field names that a notice may mention. */
  suggestedFields: readonly string[];
}

type NoticeRule = [pattern: RegExp, createNotice: (match: string[], context: NoticeContext) => Notice | undefined];

const MAX_NOTICES_PER_RULE = 3;
const MAX_EXCERPT_LENGTH = 60;
const NAME = String.raw`(?<![^\s(+-])(\p{L}[\p{L}\p{N}_.]{0,63})`;
const URI_SCHEME = /^(?:mailto|doi|urn|isbn|issn|arxiv|tel|pmid|re|fwd?)$/i;

const RULES: NoticeRule[] = [
  [
    new RegExp(String.raw`${NAME}(?::?\s?([<>]=?|!=|==?)\s?|:(?=[[{]))([^\s=>]\S*)`, 'gu'),
    ([text, name, operator, value], { lookUpField }) => {
      const isComparison = operator ? name.length > 2 && /^[<>]/.test(operator) && /^\d/.test(value) : true;
      if (!isComparison && !lookUpField(name)) return undefined;
      const filter = operator ? `${name}${operator}${toExcerpt(value)}` : `${name}=1990..2000`;
      return createTextNotice(
        'filter-in-query',
        text,
        `A query cannot compare values: use a filter, such as ${filter}.`,
      );
    },
  ],
  [
    new RegExp(String.raw`${NAME}:(\s*)([\p{L}\p{N}]\S*|(?=["“„«(])|\*(?!\S))`, 'gu'),
    ([text, name, space, value], { lookUpField, suggestedFields }) => {
      if (lookUpField(name)) {
        const remedy = space
          ? 'To search in the field, remove the space after the colon.'
          : 'Put a word after the colon.';
        return space || value === '*' ? createTextNotice('incomplete-field', text, remedy) : undefined;
      }
      if (space || name.length < 2 || URI_SCHEME.test(name)) return undefined;
      const [nearest] = findNearestFields(name.toLowerCase(), suggestedFields);
      const remedy = `There is no field "${name}"${nearest ? `: did you mean "${nearest}"?` : '.'}`;
      return createTextNotice('unknown-field', text, remedy);
    },
  ],
  [
    /(?<!\S)(?:&&|\|\||!\p{L}\S*)(?!\S)/gu,
    ([text]) => createTextNotice('unsupported-syntax', text, 'The operators are AND, OR and NOT.'),
  ],
  [
    /(?<![^\s(])(?:\*\p{L}{2,}|\p{L}+[*?]\p{Ll}{2,}|\p{L}{2,}[*?]\p{Ll})(?![^\s)])/gu,
    ([text]) => createTextNotice('unsupported-syntax', text, 'The only wildcard is * at the end of a word.'),
  ],
  [
    /(?<![^\s(])\p{L}{3,}\^[\d.]+(?![^\s)])/gu,
    ([text]) =>
      createTextNotice('unsupported-syntax', text, 'To boost a term, set its weight with the weights option.'),
  ],
  [
    /(?<![^\s(:+-])["“„«＂][\p{L}\p{N}][^\s"“”„«»＂]*|(?<![\p{L}\p{N}])\p{L}+["”»＂]/gu,
    ([text]) => createTextNotice('unmatched-quote', text, 'The quote is unmatched: put one at each end of a phrase.'),
  ],
];

/** `tokens` must be normalized. */
export function findSyntaxNotices(query: string, tokens: QueryToken[], context: NoticeContext): Notice[] {
  const notices: Notice[] = [];
  const addNotices = (candidates: (Notice | undefined)[]): void => {
    const distinct = new Map(candidates.flatMap((notice) => (notice ? [[notice.message, notice]] : [])));
    notices.push(...[...distinct.values()].slice(0, MAX_NOTICES_PER_RULE));
  };
  const unquoted = maskPhrases(query, tokens);
  for (const [pattern, createNotice] of RULES) {
    addNotices([...unquoted.matchAll(pattern)].map((match) => createNotice(match, context)));
  }
  addNotices(
    tokens
      .filter(({ isDanglingOperator }) => isDanglingOperator)
      .map(({ start, end }) =>
        createTextNotice('missing-operand', query.slice(start, end), 'The operator lacks an operand.'),
      ),
  );
  // In prose, an unmatched parenthesis changes nothing.
  const hasSyntax = tokens.some((token) => token.field || token.sign || !isPlain(token));
  if (hasSyntax && tokens.some(({ isUnmatched }) => isUnmatched)) {
    notices.push({ code: 'unmatched-parenthesis', message: 'An unmatched parenthesis was ignored. Close each group.' });
  }
  return notices;
}

/** Replaces each phrase and its quotes with "(…)", which no rule matches inside. */
function maskPhrases(query: string, tokens: QueryToken[]): string {
  let masked = '';
  let offset = 0;
  for (const { kind, start, end } of tokens) {
    if (kind !== 'phrase') continue;
    masked += `${query.slice(offset, start - 1)}(…)`;
    offset = end + 1;
  }
  return masked + query.slice(offset);
}

/** Also finds "meta.author" for "author". */
function findNearestFields(name: string, fields: readonly string[]): string[] {
  return fields.filter((field) => {
    const names = [field, field.slice(field.lastIndexOf('.') + 1)].map((candidate) => candidate.toLowerCase());
    return findFuzzyMatches(name, getDefaultMaxEdits(name), names).length > 0;
  });
}

function createTextNotice(code: string, text: string, remedy: string): Notice {
  return { code, message: `${toExcerpt(text)} was searched as plain text. ${remedy}` };
}

function toExcerpt(text: string): string {
  return text.length > MAX_EXCERPT_LENGTH ? `${[...text].slice(0, MAX_EXCERPT_LENGTH).join('')}…` : text;
}
