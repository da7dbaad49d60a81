import { MATCH_ALL, type Retrieval, type Scoring, type Searcher, type Selection, type Term } from '../searcher.ts';

/** The documents that a response may use: those that pass the `filters` and `within` options. */
export type Scope = Pick<Retrieval, 'conditions' | 'within'>;

export function isRestricted({ conditions, within }: Scope): boolean {
  return conditions.length > 0 || within !== undefined;
}

export function selectScope(searcher: Searcher, scoring: Scoring, { conditions, within }: Scope): Promise<Selection> {
  return searcher.select({ scoring, clauses: [], match: MATCH_ALL, conditions, within });
}

/** Returns, for each term, a document frequency that counts only `scope`. It is 0 if the term does not occur there. */
export async function countDocumentsInScope(
  searcher: Searcher,
  terms: Term[],
  scoring: Scoring,
  scope: Scope,
): Promise<number[]> {
  if (terms.length === 0) return [];
  if (!isRestricted(scope)) return (await searcher.getTermCounts(terms, scoring)).map(({ documents }) => documents);
  const selection = await selectScope(searcher, scoring, scope);
  return selection.countMatching(terms.map((term) => ({ kind: 'terms', terms: [term] })));
}
