import { type MultiwordRows, MultiwordWriter } from './multiword-postings.ts';
import { hashTerm, type TermEntry, type Variant } from './postings.ts';
import { PostingsWriter } from './postings-writer.ts';
import type { Segment } from './segment.ts';
import type { ValueSink } from './values.ts';

/** Postings to merge, with the mappings from their numbers to those of the merged segment. Deleted items map to -1. */
export interface PostingsInput {
  segment: Pick<Segment, 'terms' | 'multiwords'>;
  sections: Int32Array;
  fields: number[];
  hasDeletions: boolean;
}

const KEYS_PER_STEP = 256;

export function* mergeTerms(inputs: PostingsInput[], sink: ValueSink): Generator<void> {
  const writer = new PostingsWriter(sink);
  const iterators = inputs.map(({ segment }) => segment.terms.iterateEntries());
  const entries: (TermEntry | undefined)[] = [];
  const hashes: number[] = [];
  const advanceInput = (i: number): void => {
    const entry: TermEntry | undefined = iterators[i].next().value;
    entries[i] = entry;
    hashes[i] = entry ? hashTerm(entry.stem) : -1;
  };
  for (const i of inputs.keys()) advanceInput(i);

  const variants: Variant[] = [];
  const resolveVariant = (form: string, lemmaCode: number, field: number): number => {
    const existing = variants.findIndex((variant) => variant.field === field && variant.form === form);
    return existing >= 0 ? existing : writer.addVariant(variants[variants.push({ form, lemmaCode, field }) - 1]);
  };
  for (let stem = findNextStem(entries, hashes); stem !== undefined; stem = findNextStem(entries, hashes)) {
    variants.length = 0;
    for (let i = 0; i < inputs.length; i++) {
      const entry = entries[i];
      if (entry?.stem !== stem) continue;
      copyPostings(entry, inputs[i], writer, resolveVariant);
      advanceInput(i);
    }
    writer.endTerm(stem);
    yield;
  }
  writer.finish();
}

function findNextStem(entries: (TermEntry | undefined)[], hashes: number[]): string | undefined {
  let minStem: string | undefined;
  let minHash = 0;
  for (let i = 0; i < entries.length; i++) {
    const stem = entries[i]?.stem;
    if (stem === undefined) continue;
    if (minStem === undefined || hashes[i] < minHash || (hashes[i] === minHash && stem < minStem)) {
      minStem = stem;
      minHash = hashes[i];
    }
  }
  return minStem;
}

function copyPostings(
  entry: TermEntry,
  { sections, fields, hasDeletions }: PostingsInput,
  writer: PostingsWriter,
  resolveVariant: (form: string, lemmaCode: number, field: number) => number,
): void {
  const postings = entry.openPostings();
  const positions = entry.openPositions();
  // Variants are resolved on first use, which drops those that only deleted documents have.
  const mergedVariants = entry.variants.map(() => -1);
  let retainedStart = positions.offset;
  while (postings.next()) {
    const { variant, frequency } = postings;
    const section = sections[postings.section];
    if (section < 0) {
      writer.positions.writeBytes(positions.bytes, retainedStart, positions.offset);
      positions.skipVarints(frequency);
      retainedStart = positions.offset;
      continue;
    }
    if (mergedVariants[variant] < 0) {
      const { form, lemmaCode, field } = entry.variants[variant];
      mergedVariants[variant] = resolveVariant(form, lemmaCode, fields[field]);
    }
    writer.addPosting(section, mergedVariants[variant], frequency, postings.coverageCode, postings.tagWeightCode);
    if (hasDeletions) positions.skipVarints(frequency);
  }
  writer.positions.writeBytes(positions.bytes, retainedStart, positions.end);
}

export function* mergeMultiwords(inputs: PostingsInput[], sink: ValueSink): Generator<void> {
  const writer = new MultiwordWriter(sink);
  const iterators = inputs.map(({ segment }) => segment.multiwords.iterateRows());
  const rows: (MultiwordRows | undefined)[] = iterators.map((iterator) => iterator.next().value);
  for (let keyCount = 1; ; keyCount++) {
    let key = Number.POSITIVE_INFINITY;
    for (const row of rows) if (row && row.key < key) key = row.key;
    if (key === Number.POSITIVE_INFINITY) break;
    for (let i = 0; i < inputs.length; i++) {
      const { sections, fields } = inputs[i];
      for (let row = rows[i]; row?.key === key; row = rows[i]) {
        const section = sections[row.section];
        if (section >= 0) writer.add(key, section, fields[row.field], row.frequency, row.tagWeightCode);
        rows[i] = iterators[i].next().value;
      }
    }
    if (keyCount % KEYS_PER_STEP === 0) yield;
  }
  writer.finish();
}
