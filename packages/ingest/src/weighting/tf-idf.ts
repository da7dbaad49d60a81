import { type Bm25Parameters, computeStwIdf } from './stw-idf.ts';

/** Lahtinen (2000), 18.2: the Okapi weight, which is STW*IDF with a tag weight of 1 for every occurrence. */
export function computeTfIdf(
  frequency: number,
  idf: number,
  relativeLength: number,
  parameters: Bm25Parameters,
): number {
  return computeStwIdf(frequency, idf, relativeLength, parameters);
}
