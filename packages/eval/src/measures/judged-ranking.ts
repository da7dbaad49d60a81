import { encodeKeys } from '../files/ids.ts';
import { rankDocuments } from '../files/runs.ts';

/** The grade of a document that is absent from the judgments. */
export const UNPOOLED = -1;
/** The grade of a document that is listed with a negative grade: pooled, but not judged. */
export const UNJUDGED = -2;

export interface JudgingOptions {
  /** The minimum grade of a relevant document (`-l`). Default: 1. */
  relevanceLevel?: number;
  /** The maximum number of documents evaluated per topic (`-M`). Default: all. */
  depth?: number;
  /** Removes unjudged documents from the ranking (`-J`). */
  judgedOnly?: boolean;
  /** The number of documents in the collection, used only by `utility` (`-N`). Default: 0. */
  collectionSize?: number;
}

/** One topic's ranking joined with its judgments: the input of every measure. */
export interface JudgedRanking {
  /** The grade at each rank. */
  grades: number[];
  /** The 1-based ranks of the relevant documents. */
  relevantRanks: number[];
  /** The grades of all judged documents, retrieved or not. */
  judgedGrades: number[];
  /** R: the number of relevant documents, retrieved or not. */
  relevantCount: number;
  relevanceLevel: number;
  collectionSize: number;
}

export function judgeRanking(
  scores: Map<string, number>,
  judgments: Map<string, number>,
  { relevanceLevel = 1, depth, judgedOnly, collectionSize = 0 }: JudgingOptions,
): JudgedRanking {
  const gradesById = encodeKeys(judgments);
  const retrievedGrades = rankDocuments(scores)
    .slice(0, depth)
    .map((id) => {
      const grade = gradesById.get(id);
      return grade === undefined ? UNPOOLED : grade < 0 ? UNJUDGED : grade;
    });
  const grades = judgedOnly ? retrievedGrades.filter((grade) => grade >= 0) : retrievedGrades;
  const judgedGrades = [...gradesById.values()].filter((grade) => grade >= 0);
  return createJudgedRanking(grades, judgedGrades, relevanceLevel, collectionSize);
}

export function createJudgedRanking(
  grades: number[],
  judgedGrades: number[],
  relevanceLevel: number,
  collectionSize: number,
): JudgedRanking {
  const relevantRanks: number[] = [];
  for (let i = 0; i < grades.length; i++) if (grades[i] >= relevanceLevel) relevantRanks.push(i + 1);
  const relevantCount = judgedGrades.filter((grade) => grade >= relevanceLevel).length;
  return { grades, relevantRanks, judgedGrades, relevantCount, relevanceLevel, collectionSize };
}
