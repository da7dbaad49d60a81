import { computeIdf, THESIS_BM25_PARAMETERS } from '@termwise/ingest';
import type { RankingModel } from './ranking-model.ts';

/** Lahtinen (2000), ch. 19 and 25.3, as published: STW*IDF for documents, and raw tag weights for the query. */
export const THESIS_MODEL: RankingModel = {
  ...THESIS_BM25_PARAMETERS,
  titleBoost: 1,
  getWordCoefficients: () => ({ count: 0, coverage: 0, stw: 1 }),
  multiwordCoefficients: { count: 0, coverage: 0, stw: 1 },
  getWordWeight: (tagWeight) => tagWeight,
  getMultiwordWeight: (tagWeight) => tagWeight,
  computeIdf,
  computeBurstiness: () => 1,
};
