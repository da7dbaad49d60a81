import { getTermKey, type Match } from '../searcher.ts';
import type { WeightedClause } from './clauses.ts';

/** Removes the terms whose weight is 0 from the positive clauses of `match`, as if the query did not have them. */
export function removeDisabledTerms(match: Match, clauses: WeightedClause[]): Match {
  const enabledTerms = clauses.filter(({ queryWeight }) => queryWeight > 0).map(({ term }) => term);
  const enabledKeys = new Set(enabledTerms.map(getTermKey));
  /** Returns undefined if every positive clause is disabled. */
  const pruneMatch = (node: Match): Match | undefined => {
    if (node.kind === 'any') {
      const terms = node.terms.filter((term) => enabledKeys.has(getTermKey(term)));
      return terms.length > 0 || node.terms.length === 0 ? { kind: 'any', terms } : undefined;
    }
    const [must, should] = [node.must, node.should].map((nodes) => nodes.flatMap((child) => pruneMatch(child) ?? []));
    const isDisabled = must.length + should.length === 0 && node.must.length + node.should.length > 0;
    return isDisabled ? undefined : { ...node, must, should };
  };
  const not = match.kind === 'group' ? match.not : [];
  return pruneMatch(match) ?? { kind: 'group', must: [{ kind: 'any', terms: enabledTerms }], should: [], not };
}
