/** Measures that model a user who reads down the ranking and may stop. */
import { TermwiseError } from '@termwise/common';
import { sum } from '../arithmetic.ts';
import type { JudgedRanking } from './judged-ranking.ts';

/** The top of the scale in gdeval, the evaluator of the TREC web track. */
const DEFAULT_MAX_GRADE = 4;

/**
 * Rank-biased precision (Moffat and Zobel, 2008).
 * @param persistence The probability of continuing to the next document.
 * @param getGain Returns the gain of a relevant document's grade.
 */
export function computeRankBiasedPrecision(
  { grades, relevantRanks }: JudgedRanking,
  persistence: number,
  getGain: (grade: number) => number = () => 1,
): number {
  return (1 - persistence) * sum(relevantRanks.map((rank) => getGain(grades[rank - 1]) * persistence ** (rank - 1)));
}

/**
 * Expected reciprocal rank (Chapelle et al., 2009). The user stops at a relevant document with probability
 * (2^grade - 1) / 2^maxGrade.
 * @throws TermwiseError `input` if a judged grade exceeds `maxGrade`.
 */
export function computeExpectedReciprocalRank(ranking: JudgedRanking, maxGrade = DEFAULT_MAX_GRADE): number {
  const invalidGrade = ranking.judgedGrades.find((grade) => grade > maxGrade);
  if (invalidGrade !== undefined) {
    const remedy = `Specify the top of the scale, as in ERR(max_grade=${invalidGrade})@20`;
    throw new TermwiseError('input', `ERR expects grades up to ${maxGrade}, but one is ${invalidGrade}. ${remedy}.`);
  }
  let [total, reachProbability] = [0, 1];
  for (const rank of ranking.relevantRanks) {
    const stopProbability = (2 ** ranking.grades[rank - 1] - 1) / 2 ** maxGrade;
    total += (reachProbability * stopProbability) / rank;
    reachProbability *= 1 - stopProbability;
  }
  return total;
}
