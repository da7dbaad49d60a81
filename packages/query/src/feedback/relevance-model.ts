import { selectTopIndexes } from '../top-k/selection.ts';
import { addWeight, type DocumentVector, type WeightedStem } from './document-vectors.ts';

/** Returns the top `limit` stems of the weighted sum of `vectors` (Lavrenko and Croft 2001). */
export function estimateRelevanceModel(
  vectors: DocumentVector[],
  documentWeights: number[],
  limit: number,
): WeightedStem[] {
  const sums = new Map<string, WeightedStem>();
  for (const [i, vector] of vectors.entries()) {
    for (const { stem, form, weight } of vector) addWeight(sums, stem, form, documentWeights[i] * weight);
  }
  const stems = [...sums.values()];
  const weights = stems.map(({ weight }) => weight);
  return selectTopIndexes(weights, limit).map((index) => stems[index]);
}
