/**
 * A stem has one postings list for all its forms and fields. Its entry in the term table is found by hash:
 *
 *     entry    = stem, length, variant count, variants, posting count, postings list, positions list, forms
 *     variant  = 4 × field + 2 × (form ≠ stem) + (lemma code > 0), [lemma code]
 *     form     = front-coded against the stem; one for each variant whose form is not the stem
 *     list     = length and bytes; or 0 and the number of a separate value
 *     posting  = 2 × (section gap, variant index) + (frequency > 1), [frequency], coverage, [tag weight]
 *     position = gap from the previous position of the same posting
 *
 * The tag weight is omitted where the coverage is 0. A sorted dictionary maps each form to its stem.
 */
import { ByteReader } from '../bytes.ts';
import { hashText } from '../hashing.ts';
import { PagedTable } from './paged-table.ts';
import { PostingsEnum } from './postings-enum.ts';
import { SeekablePostings, SkipList } from './seekable-postings.ts';
import type { ValueSource } from './values.ts';

export const TERMS_NAME = 't';
export const LISTS_NAME = 'p';
export const FORMS_NAME = 'f';
/** Building a skip list costs as much as reading the postings, so only a long list that is read sparsely has one. */
const MIN_SKIP_LIST_POSTINGS = 1000;
const MIN_POSTINGS_PER_SEEK = 16;

/** One form of a stem in one field. */
export interface Variant {
  form: string;
  /** See `encodeLemma`. */
  lemmaCode: number;
  /** The field's number in its segment. */
  field: number;
}

/** Returns a 30-bit key, which V8 stores without allocation. */
export function hashTerm(stem: string): number {
  return hashText(stem) >>> 2;
}

/** Returns a 14-bit code that distinguishes the few lemmas of one stem; 0 for the stem itself. */
export function encodeLemma(lemma: string, stem: string): number {
  return lemma === stem ? 0 : 1 + ((hashText(lemma) >>> 0) % 16_383);
}

/** The entry of one stem in one segment. */
export class TermEntry {
  readonly stem: string;
  readonly variantCount: number;
  private readonly bytes: Uint8Array;
  private readonly variantsOffset: number;
  private readonly listsOffset: number;
  private readonly source: ValueSource;
  private loadedVariants?: Variant[];

  /** @param run Positioned after the stem. It is advanced to the next entry. */
  constructor(stem: string, run: ByteReader, source: ValueSource) {
    const length = run.readVarint();
    const end = run.offset + length;
    this.stem = stem;
    this.bytes = run.bytes;
    this.source = source;
    this.variantCount = run.readVarint();
    this.variantsOffset = run.offset;
    for (let i = 0; i < this.variantCount; i++) if (run.readVarint() & 1) run.readVarint();
    this.listsOffset = run.offset;
    run.offset = end;
  }

  get postingCount(): number {
    return new ByteReader(this.bytes, this.listsOffset).readVarint();
  }

  get variants(): Variant[] {
    if (this.loadedVariants) return this.loadedVariants;
    const variants: Variant[] = [];
    const forms = this.seekList(2);
    this.forEachVariant((field, lemmaCode, isStem) => {
      variants.push({ form: isStem ? this.stem : forms.readFrontCoded(this.stem), lemmaCode, field });
    });
    this.loadedVariants = variants;
    return variants;
  }

  /** Faster than `variants`, as it decodes no forms. */
  forEachVariant(visit: (field: number, lemmaCode: number, isStem: boolean) => void): void {
    const reader = new ByteReader(this.bytes, this.variantsOffset);
    for (let i = 0; i < this.variantCount; i++) {
      const header = reader.readVarint();
      visit(header >>> 2, header & 1 ? reader.readVarint() : 0, (header & 2) === 0);
    }
  }

  /** The cursor is valid until another is opened, or a stored record is read. */
  openPostings(): PostingsEnum {
    return new PostingsEnum(this.openList(0, true), this.variantCount);
  }

  /** @param seekCount The expected number of calls to `advance`. */
  openSeekablePostings(seekCount: number): SeekablePostings {
    const { postingCount } = this;
    const createSkipList = (indexedCount: number): SkipList =>
      new SkipList(this.openList(0), this.openList(1), this.variantCount, indexedCount);
    const isSkipping = postingCount >= Math.max(MIN_SKIP_LIST_POSTINGS, seekCount * MIN_POSTINGS_PER_SEEK);
    if (!isSkipping) return new SeekablePostings(createSkipList(0));
    const createIndexedList = (): SkipList => createSkipList(postingCount);
    return new SeekablePostings(
      this.source.getCached(`skips/${this.stem}`, createIndexedList, (list) => list.byteLength),
    );
  }

  /** Returns `frequency` position gaps for each posting, in the order of the postings. */
  openPositions(): ByteReader {
    return this.openList(1);
  }

  private openList(listIndex: number, isTransient?: boolean): ByteReader {
    const reader = this.seekList(listIndex);
    const length = reader.readVarint();
    if (length > 0) return new ByteReader(this.bytes, reader.offset, reader.offset + length);
    const { buffer, byteOffset, byteLength } = this.source.read(`${LISTS_NAME}${reader.readVarint()}`, isTransient);
    return new ByteReader(new Uint8Array(buffer, byteOffset, byteLength));
  }

  private seekList(listIndex: number): ByteReader {
    const reader = new ByteReader(this.bytes, this.listsOffset);
    reader.readVarint();
    for (let i = 0; i < listIndex; i++) {
      const length = reader.readVarint();
      if (length > 0) reader.offset += length;
      else reader.readVarint();
    }
    return reader;
  }
}

export class TermTable {
  private readonly table: PagedTable;
  private readonly source: ValueSource;

  constructor(source: ValueSource) {
    this.table = new PagedTable(TERMS_NAME, source, 2 ** 30);
    this.source = source;
  }

  get(stem: string, hash = hashTerm(stem)): TermEntry | undefined {
    const run = this.table.findRun(hash);
    while (run && !run.isAtEnd) {
      if (run.matchString(stem)) return new TermEntry(stem, run, this.source);
      run.skipSlice();
    }
    return undefined;
  }

  /** Yields every entry, ordered by `hashTerm(stem)`, then by `stem`. */
  *iterateEntries(): Generator<TermEntry> {
    for (const run of this.table.iterateRuns()) {
      while (!run.isAtEnd) yield new TermEntry(run.readString(), run, this.source);
    }
  }
}
