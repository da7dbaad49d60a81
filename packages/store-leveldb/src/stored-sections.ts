/** The index stores one record for each section. That of a document with one section is the document's JSON. */
import type { Document } from '@termwise/common';
import type { IndexReader } from '@termwise/index';
import { decodeSectionRecord, joinSectionRecords, splitSections } from '@termwise/ingest';
import type { StoredSection } from '@termwise/query';

/** @param records All records of one document. */
export function decodeDocument(records: string[]): Document {
  return records.length === 1 ? JSON.parse(records[0]) : joinSectionRecords(records);
}

export function readDocument(reader: IndexReader, doc: number): Document {
  return decodeDocument(reader.getRecords(doc));
}

/** Returns undefined if `doc` has no section with the index `sectionIndex`. */
export function readSection(reader: IndexReader, doc: number, sectionIndex: number): StoredSection | undefined {
  const sectionCount = reader.getSectionCount(doc);
  if (sectionIndex >= sectionCount) return undefined;
  const record = reader.getRecord(doc, sectionIndex);
  if (sectionCount > 1) return { ...decodeSectionRecord(record, () => reader.getRecord(doc, 0)), sectionCount };
  const document: Document = JSON.parse(record);
  return { document, section: splitSections(document)[0].section, text: document.text, sectionCount };
}
