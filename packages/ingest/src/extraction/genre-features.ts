import { Neighbor, Pattern, Slot } from '../candidates/tag-set.ts';
import { getTag } from './document-terms.ts';
import type { DocumentMeasures } from './term-measures.ts';

/** Words that are typical of news, of research papers and of textbooks. */
const GENRE_WORD_PATTERNS = [
  /^(?:said|says|told|spokes(?:wo)?man|official|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day)$/i,
  /^(?:paper|proposed?|presented|results?|method|approach|algorithm|experiments?|experimental)$/i,
  /^(?:chapter|examples?|called|known|refers|consider|learn|describe|explain)$/i,
];

/** Returns document-level features, with which one model can follow the indexing conventions of several genres. */
export function computeGenreFeatures({ terms, length, paragraphCount }: DocumentMeasures): number[] {
  const wordCounts = GENRE_WORD_PATTERNS.map(() => 0);
  let nameCount = 0;
  let quoteCount = 0;
  let bracketCount = 0;
  for (const { candidate, frequency } of terms) {
    if (candidate.nestedTerms.length) continue;
    const genre = GENRE_WORD_PATTERNS.findIndex((pattern) => pattern.test(candidate.term));
    if (genre >= 0) wordCounts[genre] += frequency;
    for (const occurrence of candidate.occurrences) {
      if (getTag(occurrence, Slot.Pattern) === Pattern.prop) nameCount++;
      if (getTag(occurrence, Slot.Before) === Neighbor.quote) quoteCount++;
      if (getTag(occurrence, Slot.After) === Neighbor['opening bracket']) bracketCount++;
    }
  }
  const rates = [...wordCounts, nameCount, quoteCount, bracketCount].map((count) => (1000 * count) / (length || 1));
  return [...rates, length / paragraphCount];
}
