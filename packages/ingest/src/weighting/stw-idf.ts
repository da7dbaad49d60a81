/** `k1` controls term frequency saturation, and `b` the strength of length normalization. */
export interface Bm25Parameters {
  k1: number;
  b: number;
}

/** The parameters used in the thesis's experiments. */
export const THESIS_BM25_PARAMETERS: Bm25Parameters = { k1: 2, b: 0.75 };

/** Lahtinen (2000), ch. 19: the Okapi weight with summed tag weights in place of term frequency. */
export function computeStwIdf(stw: number, idf: number, relativeLength: number, { k1, b }: Bm25Parameters): number {
  return (idf * stw * (k1 + 1)) / (k1 * (1 - b + b * relativeLength) + stw);
}
