import { ByteReader, ByteWriter } from '../bytes.ts';
import type { ValueSink, ValueSource } from './values.ts';

const NAME = 'u';

/** Maps between a segment's documents and its sections. A document has one or more consecutive sections. */
export interface SectionMap {
  /** The first section of each document, followed by the number of sections. */
  firstSections: Int32Array;
  /** The document of each section. */
  docs: Int32Array;
}

/** @param sectionCounts The number of sections of each document. */
export function writeSectionMap(sectionCounts: number[], sink: ValueSink): void {
  if (sectionCounts.every((count) => count === 1)) return;
  const writer = new ByteWriter();
  for (const count of sectionCounts) writer.writeVarint(count);
  sink(NAME, writer.takeBytes());
}

export function readSectionMap(source: ValueSource, documentCount: number, sectionCount: number): SectionMap {
  const firstSections = new Int32Array(documentCount + 1);
  if (sectionCount === documentCount) {
    for (let doc = 0; doc <= documentCount; doc++) firstSections[doc] = doc;
    return { firstSections, docs: firstSections.subarray(0, documentCount) };
  }
  const reader = new ByteReader(source.read(NAME));
  const docs = new Int32Array(sectionCount);
  for (let doc = 0, section = 0; doc < documentCount; doc++) {
    for (const end = section + reader.readVarint(); section < end; section++) docs[section] = doc;
    firstSections[doc + 1] = section;
  }
  return { firstSections, docs };
}
