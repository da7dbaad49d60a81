import { countDocumentsInScope, isRestricted, type Scope } from '../filters/scope.ts';
import type { WeightedTerm } from '../options.ts';
import type { RankingModel } from '../scoring/ranking-model.ts';
import { type Clause, getTermKey, type Scoring, type Searcher } from '../searcher.ts';
import { createTerm, type LabeledTerm } from './query-terms.ts';

/** A query term with its collection statistics. `weight` is `queryWeight × idf`. */
export interface WeightedClause extends Clause {
  label: string;
  queryWeight: number;
  idf: number;
  /** The number of the scoring's units that contain the term. */
  documentFrequency: number;
  isAlternative?: boolean;
}

/**
 * Sums the weights of duplicate terms, applies burstiness and IDF, and discards unindexed alternatives.
 * @param scope A term that occurs only outside it counts as unindexed, or its weight would reveal that it occurs.
 */
export async function toClauses(
  terms: LabeledTerm[],
  searcher: Searcher,
  scoring: Scoring,
  model: RankingModel,
  scope?: Scope,
): Promise<WeightedClause[]> {
  const clausesByKey = new Map<string, WeightedClause>();
  for (const { term, label, weight, isAlternative } of terms) {
    const key = getTermKey(term);
    const existing = clausesByKey.get(key);
    if (!existing) {
      clausesByKey.set(key, {
        term,
        weight: 0,
        label,
        queryWeight: weight,
        idf: 0,
        documentFrequency: 0,
        isAlternative,
      });
      continue;
    }
    existing.queryWeight += weight;
    if (existing.term.lemma !== term.lemma && !isAlternative)
      existing.term = createTerm(term.kind, term.text, term.field, term.slop);
  }
  const clauses = [...clausesByKey.values()];
  const clauseTerms = clauses.map(({ term }) => term);
  const counts = await searcher.getTermCounts(clauseTerms, scoring);
  const scopedCounts =
    scope && isRestricted(scope) ? await countDocumentsInScope(searcher, clauseTerms, scoring, scope) : undefined;
  const unitCount = scoring.unit === 'section' ? searcher.sectionCount : searcher.documentCount;
  for (let i = 0; i < clauses.length; i++) {
    const clause = clauses[i];
    clause.documentFrequency = scopedCounts?.[i] === 0 ? 0 : counts[i].documents;
    if (clause.documentFrequency === 0) continue;
    clause.queryWeight *= model.computeBurstiness(counts[i]);
    clause.idf = model.computeIdf(unitCount, clause.documentFrequency);
    clause.weight = clause.queryWeight * clause.idf;
  }
  return clauses.filter(({ documentFrequency, isAlternative }) => documentFrequency > 0 || !isAlternative);
}

/** Returns one entry per label: a fuzzy term, or a function word used as a name, has several clauses. */
export function toDisplayTerms(clauses: WeightedClause[]): WeightedTerm[] {
  const termsByLabel = new Map<string, WeightedTerm>();
  for (const { label, queryWeight } of clauses) {
    const existing = termsByLabel.get(label);
    if (existing) existing.weight += queryWeight;
    else termsByLabel.set(label, { term: label, weight: queryWeight });
  }
  return [...termsByLabel.values()];
}

/** Overrides query weights by label. Entries of `weights` that match no label are ignored. */
export function applyWeights(clauses: WeightedClause[], weights: WeightedTerm[]): WeightedClause[] {
  const overrides = new Map(weights.map(({ term, weight }) => [term.toLowerCase(), weight]));
  const originalWeights = new Map(toDisplayTerms(clauses).map(({ term, weight }) => [term, weight]));
  return clauses.map((clause) => {
    const weight = overrides.get(clause.label.toLowerCase());
    if (weight === undefined) return clause;
    const queryWeight = weight * (clause.queryWeight / (originalWeights.get(clause.label) as number) || 0);
    return { ...clause, queryWeight, weight: queryWeight * clause.idf };
  });
}

/** A term that occurs in no document, or whose weight is 0, neither scores nor matches. */
export function isActive({ documentFrequency, queryWeight }: WeightedClause): boolean {
  return documentFrequency > 0 && queryWeight > 0;
}
