import type { Span } from '@termwise/common';
import type { Match } from './matches.ts';

/** Matches that fit in one snippet. */
export interface Cluster {
  span: Span;
  isInList: boolean;
  score: number;
}

/** The fraction of a snippet from a cluster's first match to its last. The remainder is context. */
const MAX_CLUSTER_FRACTION = 0.8;
/** Multiplies the score of a cluster in a table of contents or a list of links, so that running text is preferred. */
const LIST_FACTOR = 0.3;
/** Fractions of a term's weight: the bonus for adjacency to the previous match, and the weight of a repeat. */
const PROXIMITY_BONUS = 0.3;
const REPEAT_WEIGHT = 0.02;
const MEAN_WORD_LENGTH = 6;

/** Returns the first cluster with the highest proximity-weighted sum of distinct terms. */
export function findBestCluster(matches: Match[], snippetLength: number, listSpans: Span[]): Cluster | undefined {
  const maxLength = MAX_CLUSTER_FRACTION * snippetLength;
  const isInList = matches.map(({ start }) => listSpans.some(([from, to]) => from <= start && start < to));
  const lastIndexByTerm = new Map<Match['term'], number>();
  const previousIndexes = matches.map(({ term }, i) => {
    const previous = lastIndexByTerm.get(term) ?? -1;
    lastIndexByTerm.set(term, i);
    return previous;
  });

  let best: Cluster | undefined;
  matches.forEach((first, firstIndex) => {
    let score = first.weight;
    let end = first.end;
    for (let i = firstIndex + 1; i < matches.length && matches[i].end <= first.start + maxLength; i++) {
      if (isInList[i] !== isInList[firstIndex]) break;
      const { weight, start } = matches[i];
      const gap = 1 + Math.max(0, start - matches[i - 1].end - 1) / MEAN_WORD_LENGTH;
      score += weight * (previousIndexes[i] >= firstIndex ? REPEAT_WEIGHT : 1 + PROXIMITY_BONUS / gap);
      end = Math.max(end, matches[i].end);
    }
    if (isInList[firstIndex]) score *= LIST_FACTOR;
    if (!best || score > best.score) best = { span: [first.start, end], score, isInList: isInList[firstIndex] };
  });
  return best;
}
