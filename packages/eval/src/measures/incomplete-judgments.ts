/** Measures for collections in which many retrieved documents are unjudged. */
import { divideOrZero } from '../arithmetic.ts';
import { type JudgedRanking, UNJUDGED, UNPOOLED } from './judged-ranking.ts';

/** The Lidstone smoothing constant of infAP. */
const INFERRED_AP_EPSILON = 0.00001;

/** Buckley and Voorhees (2004): penalizes each relevant document by the judged non-relevant documents ranked above it. */
export function computeBpref({ grades, judgedGrades, relevantCount, relevanceLevel }: JudgedRanking): number {
  const maxNonRelevant = Math.min(judgedGrades.length - relevantCount, relevantCount);
  let nonRelevantAbove = 0;
  let total = 0;
  for (const grade of grades) {
    if (grade >= relevanceLevel) total += 1 - divideOrZero(Math.min(nonRelevantAbove, relevantCount), maxNonRelevant);
    else if (grade >= 0) nonRelevantAbove++;
  }
  return divideOrZero(total, relevantCount);
}

/** Yilmaz and Aslam (2006): average precision, estimated from a judged sample of the pool. */
export function computeInferredAveragePrecision({ grades, relevantCount, relevanceLevel }: JudgedRanking): number {
  let [relevantAbove, nonRelevantAbove, pooledAbove, total] = [0, 0, 0, 0];
  grades.forEach((grade, i) => {
    if (grade >= relevanceLevel) {
      const samplePrecision =
        (relevantAbove + INFERRED_AP_EPSILON) / (relevantAbove + nonRelevantAbove + 2 * INFERRED_AP_EPSILON);
      total += 1 / (i + 1) + (i / (i + 1)) * divideOrZero(pooledAbove, i) * samplePrecision;
      relevantAbove++;
    } else if (grade >= 0) nonRelevantAbove++;
    if (grade !== UNPOOLED) pooledAbove++;
  });
  return divideOrZero(total, relevantCount);
}

/** Returns the grades of the top `length` documents, one character each. */
export function formatRelevanceString({ grades }: JudgedRanking, length: number): string {
  const toSymbol = (grade: number): string =>
    grade === UNPOOLED ? '-' : grade === UNJUDGED ? '.' : grade > 9 ? '>' : `${grade}`;
  return grades.slice(0, length).map(toSymbol).join('');
}

/** Returns the fraction of the retrieved documents that the judgments list, with any grade. */
export function computeJudgedFraction({ grades }: JudgedRanking): number {
  return divideOrZero(grades.filter((grade) => grade !== UNPOOLED).length, grades.length);
}
