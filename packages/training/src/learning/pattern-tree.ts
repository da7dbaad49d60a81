import type { PatternNode, PatternTree } from '@termwise/ingest';
import { Slot, TAG_TYPES } from '@termwise/ingest';
import { NOT_APPLICABLE, type TagExamples } from './tag-examples.ts';

/** Lahtinen (2000) limits the depth "to avoid overtraining". */
const MAX_DEPTH = 4;
/** The minimum log-likelihood gain per new branch. */
const BRANCH_PENALTY = 4;

/**
 * Lahtinen (2000), ch. 17: splits the candidates by pattern, then recursively by the tag that best separates terms from
 * non-terms. Combinations with fewer than `minCount` occurrences are pruned. Also returns each node's example terms, in
 * depth-first order.
 */
export function learnPatternTree(
  examples: TagExamples,
  minCount: number,
): { tree: PatternTree; patternExamples: string[][] } {
  const patternExamples: string[][] = [];

  function buildNode(exampleIndexes: number[], depth: number): PatternNode {
    const { seen, marked, examples: surfaceForms } = examples.summarizeExamples(exampleIndexes);
    patternExamples.push(surfaceForms);
    const slot =
      depth === 0 ? Slot.Pattern : depth < MAX_DEPTH ? findBestSplit(exampleIndexes, marked / seen) : undefined;
    if (slot === undefined) return { seen, marked };
    const branches = examples
      .groupByTag(exampleIndexes, slot)
      .flatMap((group, value) => (group.length >= minCount ? [[value, buildNode(group, depth + 1)]] : []));
    return { seen, marked, slot, branches: Object.fromEntries(branches) };
  }

  function findBestSplit(exampleIndexes: number[], probability: number): number | undefined {
    let best: number | undefined;
    let bestGain = 0;
    TAG_TYPES.forEach(({ values }, slot) => {
      if (examples.getTag(exampleIndexes[0], slot) === NOT_APPLICABLE) return;
      const counts = values.map(() => ({ seen: 0, marked: 0 }));
      for (const exampleIndex of exampleIndexes) {
        const count = counts[examples.getTag(exampleIndex, slot)];
        count.seen++;
        if (examples.marked[exampleIndex]) count.marked++;
      }
      const gain = counts
        .filter(({ seen }) => seen >= minCount)
        .reduce(
          (sum, count) =>
            sum +
            computeLogLikelihood(count, count.marked / count.seen) -
            computeLogLikelihood(count, probability) -
            BRANCH_PENALTY,
          0,
        );
      if (gain > bestGain) [best, bestGain] = [slot, gain];
    });
    return best;
  }

  return { tree: { learner: 'tree', root: buildNode([...examples.marked.keys()], 0) }, patternExamples };
}

function computeLogLikelihood({ seen, marked }: PatternNode, probability: number): number {
  return (marked && marked * Math.log(probability)) + (seen - marked && (seen - marked) * Math.log(1 - probability));
}
