/** Lahtinen (2000), 13.3: the inverse document frequency, ln `documentCount` − ln `documentFrequency`. */
export function computeIdf(documentCount: number, documentFrequency: number): number {
  return Math.log(documentCount) - Math.log(documentFrequency);
}
