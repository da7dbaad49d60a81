import { callApi } from '../api.ts';

/** A word with a lower document frequency than this may be an incomplete word. */
const RARE_WORD_THRESHOLD = 20;
/** It is treated as one if, as a prefix, it matches more than this many times as many documents. */
const PREFIX_MATCH_RATIO = 5;
/** The search itself waits for these requests. */
const TIMEOUT_MS = 3000;

/** Appends `*` to a query whose last word is probably incomplete: "albert ein" becomes `albert ein*`. */
export async function applyPrefixCompletion(query: string): Promise<string> {
  const lastWord = /(?:^|\s)(\p{L}{2,})$/u.exec(query)?.[1];
  if (!lastWord || query.includes('"')) return query;
  const exactMatchCount = await countMatches(lastWord);
  return exactMatchCount < RARE_WORD_THRESHOLD &&
    (await countMatches(`${lastWord}*`)) > PREFIX_MATCH_RATIO * exactMatchCount
    ? `${query}*`
    : query;
}

async function countMatches(q: string): Promise<number> {
  const options = { q, limit: 0, total: true, snippets: false, typos: false, mode: 'lexical' } as const;
  return (await callApi('search', options, undefined, TIMEOUT_MS)).data?.total ?? 0;
}

/** Splits a query before the plain words at its end, which suggestions complete: `wing -oi` into `wing -` and `oi`. */
export function splitLastOperand(query: string): [head: string, operand: string] {
  if (query.split('"').length % 2 === 0) return [query, ''];
  const afterOperator = /^(.*(?:^|[\s(])(?:[+-]|[\w.$]+:))(\p{L}[^\s"()*~]*)$/u.exec(query);
  const afterSyntax = /^(.*(?:(?:^|\s)(?:[+-]\S*|\S*:\S+|AND|OR|NOT)(?:\s+|$)|["()*~]\s*))?(.*)$/.exec(query);
  const [, head = '', operand = ''] = afterOperator ?? afterSyntax ?? [];
  return [head, operand];
}

/** Replaces the last operand. After a sign or a field name, a term of several words is quoted, to remain one operand. */
export function applySuggestion(query: string, term: string): string {
  const [head] = splitLastOperand(query);
  return head + (/[+:-]$/.test(head) && term.includes(' ') ? `"${term}"` : term);
}
