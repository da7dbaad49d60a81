/**
 * Lahtinen (2000), 18.1, within-document burstiness: the area above the distribution function of a term's paragraph
 * gaps. A smaller area is burstier. `paragraphIndexes` has the paragraph of each occurrence, in ascending order.
 */
export function computeBurstArea(paragraphIndexes: readonly number[], paragraphCount: number): number {
  const frequency = paragraphIndexes.length;
  const gaps = Float64Array.from(paragraphIndexes, (paragraph, i) =>
    i ? paragraph - paragraphIndexes[i - 1] : 0,
  ).sort();
  return gaps.reduce((area, gap, i) => area + Math.log1p((frequency * gap) / paragraphCount) * (1 - i / frequency), 0);
}
