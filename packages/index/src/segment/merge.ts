import type { LiveSegment } from '../index-reader.ts';
import { type StoredVector, writeVectors } from '../vectors/segment-vectors.ts';
import { ColumnsWriter } from './columns.ts';
import { writeIds } from './ids.ts';
import { LengthsWriter } from './lengths.ts';
import { mergeMultiwords, mergeTerms, type PostingsInput } from './merge-postings.ts';
import { writeSectionMap } from './section-map.ts';
import { FieldNumbers, type Segment, writeSummary } from './segment.ts';
import { StoredRecordsWriter } from './stored-records.ts';
import type { ValueSink } from './values.ts';

/** Smaller blocks of stored records are repacked; larger ones are copied. */
const MIN_COPIED_BLOCK_BYTES = 2048;
const DOCUMENTS_PER_STEP = 256;

interface MergeInput extends PostingsInput {
  segment: Segment;
  docs: Int32Array;
}

/**
 * Writes the live documents of several segments as one, with every weight unchanged. It yields often, so that its
 * caller can store what the sink has received and let searches run.
 */
export function* mergeSegments(segments: readonly LiveSegment[], sink: ValueSink): Generator<void> {
  const ids: string[] = [];
  const sectionCounts: number[] = [];
  const fields = new FieldNumbers();
  const lengths = new LengthsWriter();
  const inputs: MergeInput[] = [];
  let sectionCount = 0;
  for (const { segment, deleted } of segments) {
    const { firstSections } = segment.sectionMap;
    const docs = new Int32Array(segment.documentCount).fill(-1);
    const sections = new Int32Array(segment.sectionCount).fill(-1);
    for (let doc = 0; doc < docs.length; doc++) {
      if (deleted.has(doc)) continue;
      docs[doc] = ids.push(segment.ids.get(doc)) - 1;
      sectionCounts.push(firstSections[doc + 1] - firstSections[doc]);
      for (let section = firstSections[doc]; section < firstSections[doc + 1]; section++) {
        sections[section] = sectionCount++;
      }
    }
    const input: MergeInput = { segment, docs, sections, fields: [], hasDeletions: docs.includes(-1) };
    for (const [field, name] of segment.summary.fields.entries()) {
      segment.forEachLength(field, (section, length) => {
        if (sections[section] < 0) return;
        input.fields[field] ??= fields.getOrAssign(name);
        lengths.add(input.fields[field], sections[section], length);
      });
    }
    inputs.push(input);
    yield;
  }
  writeIds(ids, sink);
  writeSectionMap(sectionCounts, sink);
  lengths.finish(sink);
  yield* mergeRecords(inputs, sink);
  yield* mergeTerms(inputs, sink);
  yield* mergeMultiwords(inputs, sink);
  const vectors = yield* writeVectors(iterateLiveVectors(inputs), sink);
  writeSummary({ fields: fields.names, columns: yield* mergeColumns(inputs, sink), vectors }, sink);
}

function* iterateLiveVectors(inputs: MergeInput[]): Generator<StoredVector> {
  for (const { segment, sections } of inputs) {
    for (const vector of segment.vectors?.iterate() ?? []) {
      if (sections[vector.section] >= 0) yield { ...vector, section: sections[vector.section] };
    }
  }
}

function* mergeRecords(inputs: MergeInput[], sink: ValueSink): Generator<void> {
  const writer = new StoredRecordsWriter(sink);
  for (const { segment, sections } of inputs) {
    for (const { firstSection, recordCount, compressed, readRecords } of segment.records.iterateBlocks()) {
      const targets = sections.subarray(firstSection, firstSection + recordCount);
      if (compressed.length >= MIN_COPIED_BLOCK_BYTES && !targets.includes(-1))
        writer.addBlock(compressed, recordCount);
      else for (const [i, record] of readRecords().entries()) if (targets[i] >= 0) writer.add(record);
      yield;
    }
  }
  writer.finish();
}

/** Returns the names of the merged columns. */
function* mergeColumns(inputs: MergeInput[], sink: ValueSink): Generator<void, string[]> {
  const writer = new ColumnsWriter();
  for (const { segment, docs } of inputs) {
    for (const name of segment.summary.columns) {
      const column = segment.readColumn(name);
      for (let doc = 0; column && doc < docs.length; doc++) {
        for (let i = column.starts[doc]; docs[doc] >= 0 && i < column.starts[doc + 1]; i++) {
          writer.add(name, docs[doc], column.values[column.ordinals[i]]);
        }
        if (doc % DOCUMENTS_PER_STEP === 0) yield;
      }
    }
  }
  return writer.finish(sink);
}
