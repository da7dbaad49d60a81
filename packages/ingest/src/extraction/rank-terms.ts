import type { Analyzer } from '../analyzer.ts';
import { isSingleNonNoun, Slot } from '../candidates/tag-set.ts';
import { normalizeTerm } from './corrections.ts';
import { type DocumentTerm, getTag, type TermSource } from './document-terms.ts';
import type { IndexTerm, TermOptions, TermStatistics } from './index-term.ts';
import { computeWeightedTerms, type TermRankingOptions, type WeightedTerm } from './weighted-terms.ts';

const DEFAULT_LIMIT = 20;
const MIN_NESTED_TERM_WEIGHT = 0.1;

/**
 * Returns a document's index terms by descending weight.
 * @param statistics The collection; if omitted, the model's background frequencies are used.
 * @throws TermwiseError with code `usage` if `options` are invalid.
 * @example await rankTerms(analyzer, { text }, { limit: 10 });
 */
export async function rankTerms(
  analyzer: Analyzer,
  document: TermSource,
  options: TermRankingOptions = {},
  statistics?: TermStatistics,
): Promise<IndexTerm[]> {
  const weightedTerms = await computeWeightedTerms(analyzer, document, options, statistics);
  return selectTerms(weightedTerms, analyzer, options).map(({ indexTerm }) => indexTerm);
}

/**
 * Selects the pinned terms and the highest-weighted others, up to `limit`. `combined` also deduplicates people and
 * skips terms that occur only inside a higher-weighted term; the other weightings filter nothing.
 */
export function selectTerms(
  weightedTerms: readonly WeightedTerm[],
  { termModel }: Analyzer,
  { by = 'combined', limit = DEFAULT_LIMIT }: TermOptions,
): WeightedTerm[] {
  const selected: WeightedTerm[] = [];
  const selectedForms = new Set<string>();
  const selectedKeys = new Set<string>();
  const selectedPeople = new Set<DocumentTerm>();
  /** For each candidate, the highest frequency of a selected term that contains it. */
  const containerFrequencies = new Map<DocumentTerm, number>();
  let remainingCount = limit - weightedTerms.filter(({ candidate }) => candidate.isPinned).length;

  for (const term of weightedTerms) {
    const { candidate, person } = term;
    let { indexTerm } = term;
    if (!candidate.isPinned) {
      if (remainingCount <= 0 || (!candidate.concept && selectedForms.has(normalizeTerm(indexTerm.term)))) continue;
      if (by === 'combined' && !candidate.hasCorrectedSpelling && !candidate.concept) {
        const isNested = (containerFrequencies.get(candidate) ?? 0) >= indexTerm.frequency;
        const isListedIfNested = termModel.extras.listsNestedTerms && indexTerm.weight >= MIN_NESTED_TERM_WEIGHT;
        if (person ? selectedPeople.has(person) : isNested && !isListedIfNested) continue;
        // Skip a non-noun with the same stem as a selected term: "behavioral" after "behavior".
        if (selectedKeys.has(candidate.key) && isSingleNonNoun(getTag(candidate.occurrences[0], Slot.Pattern)))
          continue;
        if (person && !termModel.extras.surnames) indexTerm = { ...indexTerm, term: person.term };
      }
      remainingCount--;
    }
    selected.push({ ...term, indexTerm });
    selectedForms.add(normalizeTerm(indexTerm.term));
    selectedKeys.add(candidate.key);
    if (person) selectedPeople.add(person);
    for (const nestedTerm of (person ?? candidate).nestedTerms)
      containerFrequencies.set(nestedTerm, Math.max(containerFrequencies.get(nestedTerm) ?? 0, indexTerm.frequency));
  }
  return selected.slice(0, limit);
}
