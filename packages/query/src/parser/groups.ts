/** Builds and simplifies the Boolean groups of a syntax tree. */
import type { Syntax } from './syntax-tree.ts';

export type Group = Extract<Syntax, { kind: 'group' }>;

export function createGroup({ must = [], should = [], not = [], hasImplicitOperator }: Partial<Group>): Group {
  return { kind: 'group', must, should, not, hasImplicitOperator };
}

export function createConjunction(parts: Group[]): Group {
  return hoistNegations(createGroup({ must: parts.filter((part) => !isEmpty(part)).map(simplifyGroup) }));
}

/** Hoists purely negative clauses into the parent group: "a AND (NOT b)" becomes "a NOT b". */
export function hoistNegations(group: Group): Group {
  const { must, not } = group;
  const exclusions = must.filter(isPureNegation).flatMap((clause) => clause.not);
  return { ...group, must: must.filter((clause) => !isPureNegation(clause)), not: [...not, ...exclusions] };
}

/** Replaces a group of one positive clause with that clause. */
export function simplifyGroup(clauses: Group): Syntax {
  const positiveClauses = [...clauses.must, ...clauses.should];
  return positiveClauses.length === 1 && clauses.not.length === 0 ? positiveClauses[0] : clauses;
}

export function isPureNegation(clause: Syntax): clause is Group {
  return clause.kind === 'group' && clause.must.length + clause.should.length === 0;
}

export function isEmpty(clauses: Group): boolean {
  return clauses.not.length === 0 && isPureNegation(clauses);
}
