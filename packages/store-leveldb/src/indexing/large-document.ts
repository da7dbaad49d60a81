import { type Document, runInTimeSlices } from '@termwise/common';
import { type BuiltSegment, SegmentBuilder } from '@termwise/index';
import { Analyzer, DocumentAnalyzer, encodeSectionRecord } from '@termwise/ingest';
import type { IndexSetup } from '@termwise/query';

/** A longer text is not sent to a worker thread, which would take four copies of it. */
export const MAX_WORKER_TEXT_LENGTH = 8_000_000;
/** Either limit spills the postings, so that memory use is proportional to their encoded size. */
const MAX_OCCURRENCES = 1_000_000;
const MAX_VOCABULARY_SIZE = 200_000;

/** Builds the segment of one document in this thread, a section at a time, between other work. */
export function indexLargeDocument({ models, settings }: IndexSetup, input: Document): Promise<BuiltSegment> {
  // The fields are analyzed as they will be stored, so that a rebuilt index equals the original.
  const document: Document = { ...JSON.parse(JSON.stringify({ ...input, text: '' })), text: input.text };
  const analyzer = new Analyzer(models, settings.language);
  const builder = new SegmentBuilder(analyzer.vocabulary);

  function* buildSegment(): Generator<void, BuiltSegment> {
    builder.startDocument(document.id);
    for (const section of new DocumentAnalyzer(analyzer).analyzeSections(document, builder)) {
      const isEntireDocument = section.end - section.start === document.text.length;
      builder.addRecord(isEntireDocument ? JSON.stringify(document) : encodeSectionRecord(document, section));
      const isVocabularyFull = analyzer.vocabulary.size > MAX_VOCABULARY_SIZE;
      if (isVocabularyFull || builder.occurrenceCount > MAX_OCCURRENCES) builder.spillPostings();
      if (isVocabularyFull) analyzer.reset();
      yield;
    }
    return yield* builder.finishInSteps();
  }
  return runInTimeSlices(buildSegment());
}
