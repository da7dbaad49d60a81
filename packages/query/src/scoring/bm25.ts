import type { RankingModel } from './ranking-model.ts';

/** Unlike Lahtinen's IDF, this is positive even for a term that occurs in every document. */
export function computeSmoothedIdf(documentCount: number, documentFrequency: number): number {
  return Math.log(1 + (documentCount - documentFrequency + 0.5) / (documentFrequency + 0.5));
}

/** Okapi BM25 (Robertson and others, 1994), with Lucene's constants and IDF. */
export const BM25_MODEL: RankingModel = {
  k1: 1.2,
  b: 0.75,
  titleBoost: 1,
  getWordCoefficients: () => ({ count: 1, coverage: 0, stw: 0 }),
  multiwordCoefficients: { count: 1, coverage: 0, stw: 0 },
  getWordWeight: () => 1,
  getMultiwordWeight: () => 0,
  computeIdf: computeSmoothedIdf,
  computeBurstiness: () => 1,
};
