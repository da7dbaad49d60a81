import { Location, Slot } from '../candidates/tag-set.ts';
import { getTag, isFullNounPhrase } from './document-terms.ts';
import type { TopicLabel } from './index-term.ts';
import type { TermMeasures } from './term-measures.ts';

/** Labels each term. A main topic with a lower weight than some passing mention is demoted to subtopic. */
export function assignTopicLabels(
  terms: readonly TermMeasures[],
  weights: readonly number[],
  paragraphCount: number,
): TopicLabel[] {
  const getMax = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  const maxWeight = getMax(weights);
  const labels = terms.map((term, i) => classifyTopic(term, weights[i] / maxWeight, paragraphCount));
  const maxPassingWeight = getMax(weights.filter((_, i) => labels[i] === 'passing mention'));
  return labels.map((label, i) => (label === 'main topic' && weights[i] < maxPassingWeight ? 'subtopic' : label));
}

/**
 * Lahtinen (2000), 7.3 and 18.1: a main topic is in the title or recurs throughout the document; a subtopic has a
 * heading or a burst; other terms are passing mentions.
 * @param relativeWeight The term's weight divided by the document's maximum, from 0 to 1.
 */
function classifyTopic(
  { candidate: { occurrences }, frequency }: TermMeasures,
  relativeWeight: number,
  paragraphCount: number,
): TopicLabel {
  const occursIn = (location: number): boolean =>
    occurrences.some(
      (occurrence) =>
        getTag(occurrence, Slot.Location) === location && (relativeWeight >= 0.5 || isFullNounPhrase(occurrence)),
    );
  const paragraphSpanRatio = (occurrences[frequency - 1].paragraph - occurrences[0].paragraph + 1) / paragraphCount;
  // The frequency threshold grows with document length.
  const isRecurrent =
    frequency >= Math.max(2, Math.sqrt(paragraphCount) / 2) && (paragraphSpanRatio >= 0.5 || relativeWeight >= 0.9);
  if (occursIn(Location.title) ? relativeWeight >= 0.2 : isRecurrent && relativeWeight >= 0.5) return 'main topic';

  const hasBurst = occurrences.some(
    (occurrence, i) => i > 0 && occurrence.paragraph - occurrences[i - 1].paragraph <= 1,
  );
  const isDiscussed = (hasBurst || frequency > 2) && occurrences.some(isFullNounPhrase) && relativeWeight >= 0.1;
  return isDiscussed || relativeWeight >= 0.5 || occursIn(Location.title) || occursIn(Location.heading)
    ? 'subtopic'
    : 'passing mention';
}
