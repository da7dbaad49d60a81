/** A query's syntax tree, before analysis. */
export type Syntax =
  /** Plain text, unsplit so that the tagger has its context. */
  | { kind: 'text'; text: string; field?: string; endsWithPrefix?: boolean }
  /** `"exact phrase"`, or `"near by"~3` with `slop` 3. */
  | { kind: 'phrase'; text: string; slop: number; field?: string }
  | { kind: 'prefix'; text: string; field?: string }
  /** `typo~` or `typo~1`; without a number, the word's length determines the distance. */
  | { kind: 'fuzzy'; text: string; distance?: number; field?: string }
  /**
   * All of `must`, none of `not`, and, when `must` is empty, at least one of `should`. With `hasImplicitOperator`, no
   * `OR` is between the clauses of `should`, so the `operator` option applies to them.
   */
  | { kind: 'group'; must: Syntax[]; should: Syntax[]; not: Syntax[]; hasImplicitOperator?: boolean };
