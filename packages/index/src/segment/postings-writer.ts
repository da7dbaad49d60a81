import { ByteWriter, ensureCapacity } from '../bytes.ts';
import { DictionaryWriter } from './dictionary.ts';
import { PagedTableWriter } from './paged-table.ts';
import { FORMS_NAME, hashTerm, LISTS_NAME, TERMS_NAME, type Variant } from './postings.ts';
import { countVariantBits } from './postings-enum.ts';
import type { ValueSink } from './values.ts';

/** A longer list is a value of its own, so that the pages of the term table stay small and dense. */
const MAX_INLINE_BYTES = 2048;
const POSTING_WIDTH = 4;

/** Writes the term table and the form dictionary of a segment. `postings.ts` describes the encoding. */
export class PostingsWriter {
  /** Receives the position gaps of each posting, in the order of the postings. */
  readonly positions = new ByteWriter();
  private readonly sink: ValueSink;
  private readonly table: PagedTableWriter;
  private readonly entry = new ByteWriter();
  private readonly list = new ByteWriter();
  private readonly variants: Variant[] = [];
  /** Section, variant, frequency and weight codes of each posting. Encoding needs the final number of variants. */
  private postings: Int32Array = new Int32Array(POSTING_WIDTH * 64);
  private postingCount = 0;
  private externalListCount = 0;
  private readonly stemByForm = new Map<string, string>();

  constructor(sink: ValueSink) {
    this.sink = sink;
    this.table = new PagedTableWriter(TERMS_NAME, sink);
  }

  /** Returns the index of the variant within the current term. */
  addVariant(variant: Variant): number {
    return this.variants.push(variant) - 1;
  }

  /** Within a term, `section` must not decrease. */
  addPosting(section: number, variant: number, frequency: number, coverageCode: number, tagWeightCode: number): void {
    const offset = POSTING_WIDTH * this.postingCount++;
    if (offset === this.postings.length) this.postings = ensureCapacity(this.postings, offset + POSTING_WIDTH);
    const { postings } = this;
    postings[offset] = section;
    postings[offset + 1] = variant;
    postings[offset + 2] = frequency;
    postings[offset + 3] = (tagWeightCode << 8) | coverageCode;
  }

  /** Terms must be ordered by `hashTerm(stem)`, then by `stem`. A term without postings is omitted. */
  endTerm(stem: string): void {
    const { entry, variants, table } = this;
    if (this.postingCount === 0) return;
    entry.writeVarint(variants.length);
    for (const { form, lemmaCode, field } of variants) {
      entry.writeVarint(4 * field + (form === stem ? 0 : 2) + (lemmaCode > 0 ? 1 : 0));
      if (lemmaCode > 0) entry.writeVarint(lemmaCode);
    }
    entry.writeVarint(this.postingCount);
    this.encodePostings();
    this.writeList(this.list);
    this.writeList(this.positions);
    for (const { form } of variants) {
      if (form !== stem) entry.writeFrontCoded(form, stem);
      this.stemByForm.set(form, stem);
    }
    table.startKey(hashTerm(stem));
    table.entries.writeString(stem);
    table.entries.writeSlice(entry);
    variants.length = this.postingCount = 0;
  }

  finish(): void {
    this.table.finish();
    const dictionary = new DictionaryWriter(FORMS_NAME, this.sink);
    for (const form of [...this.stemByForm.keys()].sort()) {
      const stem = this.stemByForm.get(form) as string;
      if (stem !== form) this.entry.writeFrontCoded(stem, form);
      dictionary.add(form, this.entry);
    }
    dictionary.finish();
  }

  private encodePostings(): void {
    const { postings, list } = this;
    const gapScale = 2 << countVariantBits(this.variants.length);
    const end = POSTING_WIDTH * this.postingCount;
    for (let offset = 0, previousSection = 0; offset < end; offset += POSTING_WIDTH) {
      const frequency = postings[offset + 2];
      const coverageCode = postings[offset + 3] & 255;
      const gap = postings[offset] - previousSection;
      list.writeVarint(gap * gapScale + 2 * postings[offset + 1] + (frequency > 1 ? 1 : 0));
      if (frequency > 1) list.writeVarint(frequency);
      list.writeByte(coverageCode);
      if (coverageCode > 0) list.writeByte(postings[offset + 3] >>> 8);
      previousSection = postings[offset];
    }
  }

  private writeList(list: ByteWriter): void {
    if (list.length <= MAX_INLINE_BYTES) {
      this.entry.writeSlice(list);
      return;
    }
    this.entry.writeVarint(0);
    this.entry.writeVarint(this.externalListCount);
    this.sink(`${LISTS_NAME}${this.externalListCount++}`, list.takeBytes());
  }
}
