/** Score normalizations for fusion: Lee (1997), Montague and Aslam (2001), Renda and Straccia (2003). */
import { computeMean, sum } from '../arithmetic.ts';

export const NORMALIZATIONS = ['min-max', 'max', 'sum', 'zmuv', 'rank', 'none'] as const;

export type Normalization = (typeof NORMALIZATIONS)[number];

/** The minimum divisor, which applies if all scores are equal. */
const MIN_DIVISOR = 1e-9;

/** @param scores One topic's scores, in descending order. */
export function normalizeScores(scores: number[], normalization: Normalization): number[] {
  const [max, min] = [scores[0], scores[scores.length - 1]];
  const rescaleScores = (origin: number, divisor: number): number[] =>
    scores.map((score) => (score - origin) / Math.max(divisor, MIN_DIVISOR));
  switch (normalization) {
    case 'min-max':
      return rescaleScores(min, max - min);
    case 'max':
      return rescaleScores(0, Math.abs(max));
    case 'sum':
      return rescaleScores(min, sum(scores.map((score) => score - min)));
    case 'zmuv': {
      const mean = computeMean(scores);
      return rescaleScores(mean, Math.sqrt(computeMean(scores.map((score) => (score - mean) ** 2))));
    }
    case 'rank':
      return scores.map((_, i) => 1 - i / scores.length);
    case 'none':
      return scores;
  }
}
