import { TermwiseError } from '@termwise/common';
import { compareUtf8, encodeTrecId } from './ids.ts';
import { quoteValue } from './lines.ts';

/** The results of one system for a set of topics. */
export interface Run {
  name: string;
  /** Topic id to document id to score. The ranking is defined by the scores, not by insertion order. */
  topics: Map<string, Map<string, number>>;
}

/**
 * Converts ranked hits to the scores of one topic. Evaluators sort by score, some in single precision, and break ties
 * differently, so each score is made strictly lower than the previous one in single precision.
 * @example run.topics.set('301', toRunScores(hits));
 */
export function toRunScores(hits: Iterable<{ id: string; score: number }>): Map<string, number> {
  const scores = new Map<string, number>();
  let previousScore = Number.POSITIVE_INFINITY;
  for (const hit of hits) {
    const score = Math.fround(hit.score);
    previousScore =
      score < previousScore ? score : Math.fround(previousScore - Math.max(Math.abs(previousScore) * 2 ** -23, 1e-9));
    scores.set(hit.id, previousScore);
  }
  return scores;
}

/**
 * Returns the TREC run lines of one topic. `scores` must be in rank order.
 * @throws TermwiseError `input` if two document ids have the same encoding.
 * @example formatRunLines('301', toRunScores(hits), 'mine'); // ['301 Q0 FT911-3 1 12.5 mine', ...]
 */
export function formatRunLines(topic: string, scores: Map<string, number>, name: string): string[] {
  const [prefix, suffix] = [`${encodeTrecId(topic)} Q0`, encodeTrecId(name)];
  return Array.from(scores, ([id, score], i) => {
    const encodedId = encodeTrecId(id);
    if (encodedId !== id && scores.has(encodedId)) {
      const problem = `The ids ${quoteValue(id)} and ${quoteValue(encodedId)} have the same encoding in a run`;
      throw new TermwiseError('input', `${problem}, where spaces are percent-encoded. Rename one of the documents.`);
    }
    // Nine significant digits distinguish any two single-precision numbers.
    return `${prefix} ${encodedId} ${i + 1} ${+score.toPrecision(9)} ${suffix}`;
  });
}

/** Returns the entries of `scores` in trec_eval's order: by single-precision score, then by id, both descending. */
export function sortByScore(scores: Map<string, number>): [id: string, score: number][] {
  return [...scores].sort((a, b) => Math.fround(b[1]) - Math.fround(a[1]) || compareUtf8(b[0], a[0]));
}

/** Returns the encoded document ids in trec_eval's order. */
export function rankDocuments(scores: Map<string, number>): string[] {
  return sortByScore(scores).map(([id]) => encodeTrecId(id));
}
