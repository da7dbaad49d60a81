import { findLastAtMost } from '../binary-search.ts';
import { ByteReader } from '../bytes.ts';
import { PostingsEnum } from './postings-enum.ts';

const POSTINGS_PER_SKIP = 32;

/** A stem's postings and positions, with a skip list. Building it reads both once, so callers cache it. */
export class SkipList {
  readonly postings: ByteReader;
  readonly positions: ByteReader;
  readonly variantCount: number;
  /** For each skip: the section of the preceding posting, and the offsets in both lists. */
  readonly sections: Int32Array;
  readonly offsets: Int32Array;

  /** @param indexedCount The number of leading postings that can be skipped. */
  constructor(postings: ByteReader, positions: ByteReader, variantCount: number, indexedCount: number) {
    const skipCount = Math.floor(indexedCount / POSTINGS_PER_SKIP);
    this.postings = postings;
    this.positions = positions;
    this.variantCount = variantCount;
    this.sections = skipCount > 0 ? new Int32Array(skipCount) : NO_SKIPS;
    this.offsets = skipCount > 0 ? new Int32Array(2 * skipCount) : NO_SKIPS;
    const cursor = new SeekablePostings(this);
    for (let skip = 0; skip < skipCount; skip++) {
      for (let i = 0; i < POSTINGS_PER_SKIP; i++) cursor.next();
      cursor.skipPositions();
      this.sections[skip] = cursor.section;
      this.offsets[2 * skip] = cursor.reader.offset;
      this.offsets[2 * skip + 1] = cursor.positions.offset;
    }
  }

  get byteLength(): number {
    const { postings, positions } = this;
    return postings.end - postings.offset + positions.end - positions.offset + 3 * this.sections.byteLength;
  }
}

const NO_SKIPS = new Int32Array(0);

/** A cursor over a stem's postings that can skip ahead and read positions. */
export class SeekablePostings extends PostingsEnum {
  readonly positions: ByteReader;
  private readonly skipList: SkipList;
  private nextSkip = 0;
  /** The position gaps of earlier postings that have not been skipped yet, and those of the current one. */
  private pendingGapCount = 0;
  private currentGapCount = 0;

  constructor(skipList: SkipList) {
    const { postings, positions } = skipList;
    super(new ByteReader(postings.bytes, postings.offset, postings.end), skipList.variantCount);
    this.positions = new ByteReader(positions.bytes, positions.offset, positions.end);
    this.skipList = skipList;
  }

  override next(): boolean {
    if (!super.next()) return false;
    this.pendingGapCount += this.currentGapCount;
    this.currentGapCount = this.frequency;
    return true;
  }

  /** Advances to the first later posting whose section is at least `target`; returns false if there is none. */
  advance(target: number): boolean {
    const { sections, offsets } = this.skipList;
    if (this.nextSkip < sections.length && sections[this.nextSkip] < target) {
      const skip = findLastAtMost(sections, target - 1, this.nextSkip);
      this.nextSkip = skip + 1;
      if (offsets[2 * skip] > this.reader.offset) {
        this.section = sections[skip];
        this.reader.offset = offsets[2 * skip];
        this.positions.offset = offsets[2 * skip + 1];
        this.pendingGapCount = this.currentGapCount = 0;
      }
    }
    while (this.next()) if (this.section >= target) return true;
    return false;
  }

  /** Returns a reader of the current posting's position gaps. The caller must read exactly `frequency` of them. */
  openPositions(): ByteReader {
    this.positions.skipVarints(this.pendingGapCount);
    this.pendingGapCount = this.currentGapCount = 0;
    return this.positions;
  }

  skipPositions(): void {
    this.openPositions().skipVarints(this.frequency);
  }
}
