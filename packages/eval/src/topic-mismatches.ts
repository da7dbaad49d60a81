import { formatIdSample } from '@termwise/common';
import { sortNumerically } from './files/ids.ts';

/** Returns warnings about topic ids that differ between a run and its judgments, which would silently skew the means. */
export function describeTopicMismatches(judgedIds: string[], runIds: string[], scoresMissingAsZero: boolean): string[] {
  const [judgedIdSet, runIdSet] = [new Set(judgedIds), new Set(runIds)];
  const missingIds = judgedIds.filter((topic) => !runIdSet.has(topic));
  if (missingIds.length === 0) return [];
  const unjudgedList = formatIdSample(sortNumerically(runIds.filter((topic) => !judgedIdSet.has(topic))));
  const sharedCount = judgedIds.length - missingIds.length;

  const effect = scoresMissingAsZero ? 'They score 0.' : 'They are excluded from the means; -c scores them as 0.';
  const missingList = formatIdSample(sortNumerically(missingIds));
  const warnings = [
    `The run lacks ${missingIds.length} of the ${judgedIds.length} judged topics: ${missingList}. ${effect}`,
  ];
  const isNumberedSequentially = judgedIds.every((_, i) => judgedIdSet.has(`${i + 1}`));
  if (isNumberedSequentially && runIds.length === judgedIds.length) {
    warnings.push(
      `The judged topics are numbered 1 to ${judgedIds.length}, and the run has the same number of topics with other ` +
        `ids (${unjudgedList}). If the judgments identify topics by position, as Cranfield's do, these scores are ` +
        'wrong: create the run with --renumber.',
    );
  } else if (sharedCount <= Math.min(judgedIds.length, runIds.length) / 2) {
    warnings.push(
      `Only ${sharedCount} of the run's ${runIds.length} topics are judged. The unjudged topics are ${unjudgedList}. ` +
        'Check that both files are for the same collection and use the same topic ids.',
    );
  }
  return warnings;
}
