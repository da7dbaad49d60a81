/** A page, section or paragraph where a term is discussed, or a range of them. */
export interface Locator {
  from: string;
  /** The inclusive end of a range. */
  to?: string;
  /** Marks the main discussion of a term with several locators. */
  main?: boolean;
}

export interface Subentry {
  /** The phrase without its heading: "popular" or "of poverty" under "culture". */
  term: string;
  locators: Locator[];
}

export interface BookEntry {
  /** The heading, inverted for a person: "Beauvoir, Simone de". */
  term: string;
  /** Only with `vocabulary`: the concept's URI, if it has one. */
  uri?: string;
  locators: Locator[];
  subentries: Subentry[];
  /** Targets of "see" references. An entry with these has no locators. */
  see: string[];
  seeAlso: string[];
}

/** A back-of-the-book index. Plain JSON. */
export interface BookIndex {
  /** The locator unit: pages if the book has them, otherwise sections, otherwise paragraphs. */
  unit: 'page' | 'section' | 'paragraph';
  /** In alphabetical order. */
  entries: BookEntry[];
  /** If `unit` is `section`, each section's label and title, in reading order. */
  sections: { label: string; title: string; source: string }[];
  /** Terms in the corrections that do not occur in the book. */
  unmatched: string[];
}
