/**
 * Both stores keep a record for each section of a document that has several, so that a hit loads only its own text. A
 * record is `[section, text]`, and the first has the document without its text as a third element.
 */
import type { Document, Section } from '@termwise/common';

type SectionRecord = [section: Section, text: string, document?: Document];

export function encodeSectionRecord(document: Document, section: Section): string {
  const record: SectionRecord = [section, document.text.slice(section.start, section.end)];
  if (section.start === 0) record.push({ ...document, text: '' });
  return JSON.stringify(record);
}

/** @param getFirstRecord Returns the record of the document's first section. */
export function decodeSectionRecord(
  record: string,
  getFirstRecord: () => string,
): { document: Document; section: Section; text: string } {
  const [section, text, document = JSON.parse(getFirstRecord())[2]] = JSON.parse(record) as SectionRecord;
  return { document, section, text };
}

/** @param records All records of one document. */
export function joinSectionRecords(records: string[]): Document {
  const sections = records.map((record): SectionRecord => JSON.parse(record));
  return { ...(sections[0][2] as Document), text: sections.map(([, text]) => text).join('') };
}
