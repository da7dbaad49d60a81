/** Measures of graded relevance: nDCG (Järvelin and Kekäläinen, 2002) and Buckley's variants of it. */
import { computeMean, divideOrZero, sum } from '../arithmetic.ts';
import type { JudgedRanking } from './judged-ranking.ts';

/** Maps a grade to its gain. The gain of an unlisted grade is the grade itself. */
export type Gains = Map<number, number>;

interface GainVectors {
  /** The gain at each rank. */
  actual: number[];
  /** The positive gains of the ideal ranking. */
  ideal: number[];
}

function createGainVectors({ grades, judgedGrades }: JudgedRanking, gains?: Gains, cutoff?: number): GainVectors {
  const getGain = (grade: number): number => gains?.get(grade) ?? Math.max(grade, 0);
  const ideal = judgedGrades.map(getGain).filter((gain) => gain > 0);
  return { actual: grades.slice(0, cutoff).map(getGain), ideal: ideal.sort((a, b) => b - a).slice(0, cutoff) };
}

function createDcgFunction(gains: number[]): (cutoff: number) => number {
  let total = 0;
  const prefixSums = gains.map((gain, i) => {
    if (gain !== 0) total += gain / Math.log2(i + 2);
    return total;
  });
  return (cutoff) => prefixSums[cutoff - 1] ?? total;
}

function createNdcgFunction({ actual, ideal }: GainVectors): (cutoff: number) => number {
  const [getActualDcg, getIdealDcg] = [createDcgFunction(actual), createDcgFunction(ideal)];
  return (cutoff) => divideOrZero(getActualDcg(cutoff), getIdealDcg(cutoff));
}

export function computeNdcg(ranking: JudgedRanking, gains?: Gains, cutoff = Infinity): number {
  return createNdcgFunction(createGainVectors(ranking, gains, cutoff))(cutoff);
}

export function computeDcg(ranking: JudgedRanking, gains?: Gains): number {
  return createDcgFunction(createGainVectors(ranking, gains).actual)(Infinity);
}

/** Returns the gains of Burges et al. (2005): 2^grade - 1. */
export function createExponentialGains(grades: number[]): Gains {
  return new Map(grades.map((grade) => [grade, 2 ** grade - 1]));
}

/** `ndcg_rel`: nDCG averaged over the documents with a positive gain. An unretrieved one takes the final nDCG. */
export function computeNdcgAtRelevant(ranking: JudgedRanking, gains: Gains): number {
  const vectors = createGainVectors(ranking, gains);
  const getNdcg = createNdcgFunction(vectors);
  const retrievedValues = vectors.actual.flatMap((gain, i) => (gain > 0 ? [getNdcg(i + 1)] : []));
  const total = sum(retrievedValues) + (vectors.ideal.length - retrievedValues.length) * getNdcg(Infinity);
  return divideOrZero(Math.max(total, 0), vectors.ideal.length);
}

/** `Rndcg`: nDCG averaged over the ranks at which the ideal gain decreases, and the last rank of a longer ranking. */
export function computeNdcgAtGainLevels(ranking: JudgedRanking, gains: Gains): number {
  if (ranking.relevantCount === 0) return 0;
  const { actual, ideal } = createGainVectors(ranking, gains);
  const cutoffs = ideal.flatMap((gain, i) => (gain === ideal[i + 1] ? [] : [i + 1]));
  if (actual.length > ideal.length + 1) cutoffs.push(actual.length);
  return computeMean(cutoffs.map(createNdcgFunction({ actual, ideal })));
}

/** `G`: each gain is discounted by the ideal cumulative gain (at least 1 per rank) minus the actual cumulative gain. */
export function computeG(ranking: JudgedRanking, gains: Gains): number {
  const { actual, ideal } = createGainVectors(ranking, gains);
  let [cumulativeGain, cumulativeCost, total] = [0, 0, 0];
  actual.forEach((gain, i) => {
    cumulativeGain += gain;
    cumulativeCost += Math.max(ideal[i] ?? 0, 1);
    if (gain !== 0) total += gain / Math.log2(2 + cumulativeCost - cumulativeGain);
  });
  return divideOrZero(total, sum(ideal));
}

/** `binG`: G with binary gains. */
export function computeBinaryG({ relevantRanks, relevantCount }: JudgedRanking): number {
  return divideOrZero(sum(relevantRanks.map((rank, i) => 1 / Math.log2(1 + rank - i))), relevantCount);
}
