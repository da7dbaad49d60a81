import { type DocumentTerm, isInHeading } from './document-terms.ts';

/**
 * Returns a factor below 1 for each name of a person who is cited. A cited author is a source rather than a topic, unless
 * a heading names them or most of their mentions are not citations.
 */
export function computeCitationFactors(fullNamesBySurname: Map<DocumentTerm, DocumentTerm>): Map<DocumentTerm, number> {
  const factors = new Map<DocumentTerm, number>();
  for (const [surname, fullName] of fullNamesBySurname) {
    const { occurrences } = surname;
    const citationCount = occurrences.filter(({ isCited }) => isCited).length;
    if (citationCount === 0 || occurrences.some(isInHeading)) continue;
    const factor = (1 - citationCount / (occurrences.length + 1)) ** 2;
    factors.set(surname, factor).set(fullName, factor);
  }
  return factors;
}
