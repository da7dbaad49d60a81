import { countBits, findLastAtMost } from '@termwise/index';
import { type CountArray, type CountArrayConstructor, selectCountArrayType } from './count-array.ts';
import type { PostingsBuffer } from './postings-buffer.ts';

/** With this many cells for each posting, nearly every failed lookup reads only one bit. */
const CELLS_PER_POSTING = 12;
/** Below this length, a binary search is as fast as a rank table. */
const MIN_RANKED_COUNT = 64;
const NO_COUNTS = new Uint16Array(0);
const NO_INTEGERS = new Int32Array(0);
const NO_WEIGHTS = new Float32Array(0);

/**
 * A term's decoded postings, deleted sections included, by ascending section number. A posting's weight is its
 * effective frequency over all forms and fields, which no collection statistic affects.
 */
export class TermPostings {
  count = 0;
  sections: Int32Array = NO_INTEGERS;
  weights: Float32Array = NO_WEIGHTS;
  /** A copy of each section's length, which scoring then reads sequentially instead of at random. */
  lengths: CountArray = NO_COUNTS;
  /** Occurrences in the section itself: 0 if the term is only in an enclosing heading or in the title. */
  frequencies: CountArray = NO_COUNTS;
  /** For every 32 cells: a bit for each cell that has a posting, then the number of postings before those cells. */
  private ranks: Int32Array = NO_INTEGERS;
  /** A cell is 2 to this power consecutive sections. */
  private cellBits = 0;
  /** The rank table covers the postings before `rankedCount`, which are the sections before `rankedEnd`. */
  private rankedCount = 0;
  private rankedEnd = 0;

  get byteLength(): number {
    return this.sections.length * (8 + 2 * this.lengths.BYTES_PER_ELEMENT) + this.ranks.byteLength;
  }

  truncate(count: number): void {
    this.count = count;
    if (count < this.rankedCount) this.rankedCount = this.rankedEnd = 0;
    // Postings that are appended next may have any section number after the last retained one.
    else if (this.rankedCount > 0) this.rankedEnd = this.sections[this.rankedCount - 1] + 1;
  }

  /**
   * The sections of `buffer` must follow those of the existing postings.
   * @param maxCount The highest length or frequency of all the postings.
   */
  appendPostings(buffer: PostingsBuffer, maxCount: number): void {
    const start = this.count;
    const count = start + buffer.count;
    const CountArrayType = selectCountArrayType(maxCount);
    // Spare capacity lets most commits append without a copy.
    if (count > this.sections.length || CountArrayType.BYTES_PER_ELEMENT > this.lengths.BYTES_PER_ELEMENT) {
      this.reallocateArrays(count + (count >>> 6), CountArrayType);
    }
    const { sections, weights, lengths, frequencies } = this;
    const { sections: newSections, weights: newWeights, lengths: newLengths, frequencies: newFrequencies } = buffer;
    for (let i = 0, target = start; target < count; i++, target++) {
      sections[target] = newSections[i];
      weights[target] = newWeights[i];
      lengths[target] = newLengths[i];
      frequencies[target] = newFrequencies[i];
    }
    this.count = count;
  }

  get needsRanks(): boolean {
    return this.rankedCount === 0 && this.count >= MIN_RANKED_COUNT;
  }

  /** Makes `findIndex` take constant time for the sections before `sectionEnd`. */
  buildRanks(sectionEnd: number): void {
    const { sections } = this;
    const count = findLastAtMost(sections, sectionEnd - 1, 0, this.count) + 1;
    if (count === 0) return;
    const cellBits = Math.max(0, 31 - Math.clz32(sectionEnd / (CELLS_PER_POSTING * count)));
    const ranks = new Int32Array((((sectionEnd >>> cellBits) >>> 5) + 1) << 1);
    for (let i = count - 1; i >= 0; i--) {
      const cell = sections[i] >>> cellBits;
      const offset = (cell >>> 5) << 1;
      ranks[offset] |= 1 << cell;
      ranks[offset + 1] = i;
    }
    this.ranks = ranks;
    this.cellBits = cellBits;
    this.rankedCount = count;
    this.rankedEnd = sections[count - 1] + 1;
  }

  /** Returns the index of the posting of `section`, or -1. */
  findIndex(section: number): number {
    const { ranks, sections } = this;
    if (section >= this.rankedEnd) {
      const index = findLastAtMost(sections, section, this.rankedCount, this.count);
      return index >= 0 && sections[index] === section ? index : -1;
    }
    const cell = section >>> this.cellBits;
    const offset = (cell >>> 5) << 1;
    const bit = 1 << cell;
    if ((ranks[offset] & bit) === 0) return -1;
    // Each earlier cell has at least one posting, so this never overshoots.
    let index = ranks[offset + 1] + countBits(ranks[offset] & (bit - 1));
    while (sections[index] < section) index++;
    return sections[index] === section ? index : -1;
  }

  private reallocateArrays(capacity: number, CountArrayType: CountArrayConstructor): void {
    const { BYTES_PER_ELEMENT: countBytes } = CountArrayType;
    const buffer = new ArrayBuffer((8 + 2 * countBytes) * capacity);
    const sections = new Int32Array(buffer, 0, capacity);
    const weights = new Float32Array(buffer, 4 * capacity, capacity);
    const lengths = new CountArrayType(buffer, 8 * capacity, capacity);
    const frequencies = new CountArrayType(buffer, (8 + countBytes) * capacity, capacity);
    if (this.count > 0) {
      sections.set(this.sections.subarray(0, this.count));
      weights.set(this.weights.subarray(0, this.count));
      lengths.set(this.lengths.subarray(0, this.count));
      frequencies.set(this.frequencies.subarray(0, this.count));
    }
    this.sections = sections;
    this.weights = weights;
    this.lengths = lengths;
    this.frequencies = frequencies;
  }
}
