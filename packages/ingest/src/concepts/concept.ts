/** A concept of a controlled vocabulary, with the labels of one language. */
export interface Concept {
  /** Unset if a CSV file has no URI column, or for a blank node. */
  uri?: string;
  preferredLabel: string;
  alternativeLabels: string[];
  /** Labels that are matched but never shown, such as misspellings. */
  hiddenLabels: string[];
  /** Its related, broader and narrower concepts. */
  linkedConcepts: Set<Concept>;
}

export function createConcept(preferredLabel: string, uri?: string): Concept {
  return { uri, preferredLabel, alternativeLabels: [], hiddenLabels: [], linkedConcepts: new Set() };
}

export function normalizeWhitespace(label: string): string {
  return label.replace(/\s+/g, ' ').trim();
}
