/** Measures of binary relevance, which depend only on the ranks of the relevant documents. */
import { divideOrZero, sum } from '../arithmetic.ts';
import type { JudgedRanking } from './judged-ranking.ts';

export function countRelevantRetrieved({ relevantRanks }: JudgedRanking, cutoff: number): number {
  return relevantRanks.findLastIndex((rank) => rank <= cutoff) + 1;
}

export function computePrecision(ranking: JudgedRanking, cutoff: number): number {
  return divideOrZero(countRelevantRetrieved(ranking, cutoff), cutoff);
}

export function computeRecall(ranking: JudgedRanking, cutoff: number): number {
  return divideOrZero(countRelevantRetrieved(ranking, cutoff), ranking.relevantCount);
}

/** Returns precision divided by the maximum possible precision at `cutoff`. */
export function computeRelativePrecision(ranking: JudgedRanking, cutoff: number): number {
  return divideOrZero(countRelevantRetrieved(ranking, cutoff), Math.min(cutoff, ranking.relevantCount));
}

export function computeAveragePrecision({ relevantRanks, relevantCount }: JudgedRanking, cutoff = Infinity): number {
  return divideOrZero(sum(relevantRanks.map((rank, i) => (rank <= cutoff ? (i + 1) / rank : 0))), relevantCount);
}

/** Returns `factor` × R as a document count. Like trec_eval, it rounds up from a fraction of 0.1. */
export function scaleRelevantCount({ relevantCount }: JudgedRanking, factor: number): number {
  return Math.trunc(factor * relevantCount + 0.9);
}

/** Returns the maximum precision at any recall of at least `recallLevel`. */
export function computeInterpolatedPrecision(ranking: JudgedRanking, recallLevel: number): number {
  const minRelevant = scaleRelevantCount(ranking, recallLevel);
  return ranking.relevantRanks.reduce((max, rank, i) => (i + 1 < minRelevant ? max : Math.max(max, (i + 1) / rank)), 0);
}

export function computeReciprocalRank({ relevantRanks }: JudgedRanking): number {
  return divideOrZero(1, relevantRanks[0] ?? 0);
}

/** Returns the product of the retrieved set's precision and recall. */
export function computeSetAveragePrecision({ grades, relevantRanks, relevantCount }: JudgedRanking): number {
  return divideOrZero(relevantRanks.length ** 2, grades.length * relevantCount);
}

/** Returns the weighted harmonic mean of precision and recall at `cutoff`. */
export function computeSetF(ranking: JudgedRanking, recallWeight: number, cutoff = ranking.grades.length): number {
  const [precision, recall] = [computePrecision(ranking, cutoff), computeRecall(ranking, cutoff)];
  return divideOrZero((recallWeight + 1) * precision * recall, recallWeight * precision + recall);
}

/** @param weights The weights of true positives, false positives, false negatives and true negatives. */
export function computeUtility(ranking: JudgedRanking, weights: number[]): number {
  const { grades, relevantRanks, relevantCount, collectionSize } = ranking;
  const truePositives = relevantRanks.length;
  const trueNegatives = collectionSize + truePositives - grades.length - relevantCount;
  const counts = [truePositives, grades.length - truePositives, relevantCount - truePositives, trueNegatives];
  return sum(counts.map((count, i) => count * weights[i]));
}
