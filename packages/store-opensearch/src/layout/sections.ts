/**
 * An OpenSearch document has the postings of a whole Termwise document. If that has several sections, each is also a
 * nested document with postings of its own. A document with one section is not indexed twice.
 */
import { computeDigest } from './tokens.ts';

export const SECTIONS_PATH = 'sections';
/** The prefix of a field name: empty for the whole document. */
export type FieldPath = '' | 'sections.';
export const SECTION_PATH: FieldPath = `${SECTIONS_PATH}.`;

export const SINGLE_SECTION_DOCUMENTS = { term: { sectionCount: 1 } };
export const MULTI_SECTION_DOCUMENTS = { range: { sectionCount: { gt: 1 } } };

/**
 * For each positional field, the field with the words on both sides of a section's end. A phrase that crosses the end
 * is found there, and counts for the section of its first word.
 */
export const BOUNDARY_FIELDS = { stems: 'boundaryStems', forms: 'boundaryForms' } as const;
/** The number of positions on each side. */
export const BOUNDARY_WIDTH = 10;
/** Each token of a boundary field is indexed both plain and with the marker of its side. */
export const BOUNDARY_MARKERS = { before: '<', after: '>' };

/** Returns a token that is unique to one section of one document. */
export function encodeSectionKey(id: string, sectionIndex: number): string {
  return `${computeDigest(id)}:${sectionIndex}`;
}
