/** For tests: documents that are already analyzed, and in-memory segments of them. */
import type { Scalar } from '@termwise/common';
import { IndexCache } from './cache.ts';
import { Segment } from './segment/segment.ts';
import { type BuiltSegment, SegmentBuilder } from './segment/segment-builder.ts';
import { type ValueSink, ValueSource } from './segment/values.ts';

export interface TestDocument {
  id: string;
  /**
   * The words of each field of each section. A word's stem is the word without a final s, and any two adjacent words
   * are a multi-word term.
   */
  sections: Record<string, string[]>[];
  columns?: Record<string, Scalar[]>;
  /** The coverage and the tag weight of all its words. */
  weight?: number;
}

export function createMemoryValues(): { sink: ValueSink; source: ValueSource } {
  const values = new Map<string, Uint8Array>();
  return {
    sink: (name, value) => values.set(name, value),
    source: new ValueSource((name) => values.get(name) as Uint8Array, new IndexCache()),
  };
}

export function stemTestWord(form: string): string {
  return form.replace(/(?<=.)s$/, '');
}

/** Each section's record is its JSON, and each form is its own lemma. */
export function buildSegment(documents: TestDocument[]): BuiltSegment {
  const forms = [
    ...new Set(documents.flatMap(({ sections }) => sections.flatMap((fields) => Object.values(fields).flat()))),
  ];
  const stems = [...new Set(forms.map(stemTestWord))];
  const stemIdByForm = forms.map((form) => stems.indexOf(stemTestWord(form)));
  const builder = new SegmentBuilder({ forms, stems, stemIdByForm, getLemma: (form) => forms[form] });
  for (const { id, sections, columns = {}, weight = 0.5 } of documents) {
    const fieldLengths = new Map<string, number>();
    builder.startDocument(id);
    for (const fields of sections) {
      builder.startSection();
      builder.addRecord(JSON.stringify(fields));
      for (const [name, words] of Object.entries(fields)) {
        const formIds = words.map((word) => forms.indexOf(word));
        const stemIds = Int32Array.from(formIds, (form) => stemIdByForm[form]);
        const firstPosition = fieldLengths.get(name) ?? 0;
        builder.startField(name, firstPosition);
        for (const [i, form] of formIds.entries()) builder.addWord(form, firstPosition + i, weight, weight);
        for (let end = 2; end <= words.length; end++) builder.addMultiword(stemIds, end - 2, end, weight);
        builder.endField(words.length);
        fieldLengths.set(name, firstPosition + words.length);
      }
    }
    for (const [name, values] of Object.entries(columns)) for (const value of values) builder.addValue(name, value);
  }
  return builder.finish();
}

export function createMemorySegment(documents: TestDocument[]): Segment {
  const { sink, source } = createMemoryValues();
  const segment = buildSegment(documents);
  for (const { name, value } of segment.values) sink(name, value);
  return new Segment(source, segment.documentCount, segment.sectionCount);
}
