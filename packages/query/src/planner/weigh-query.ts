import type { Analyzer } from '@termwise/ingest';
import type { WeightedTerm } from '../options.ts';
import { checkQuery } from '../validate-options.ts';

/** Returns a query's term candidates by descending tag weight (Lahtinen 2000, 25.3), without function words. */
export function computeTagWeights(analyzer: Analyzer, query: string): WeightedTerm[] {
  checkQuery(query);
  const { tokens, candidates } = analyzer.analyze(query, { role: 'query' });
  const terms = new Map<string, WeightedTerm>();
  for (let i = 0; i < candidates.count; i++) {
    const key = candidates.stems.subarray(candidates.stemsStart[i], candidates.stemsStart[i + 1]).join();
    const term = query.slice(tokens.start[candidates.first[i]], tokens.end[candidates.last[i]]);
    const weighted = terms.get(key) ?? { term, weight: 0 };
    weighted.weight += candidates.weight[i];
    terms.set(key, weighted);
  }
  return [...terms.values()].sort((a, b) => b.weight - a.weight);
}
