import { ensureCapacity } from '@termwise/index';
import type { CountArray } from './count-array.ts';

/** Receives a term's postings as they are decoded, by ascending section number. */
export class PostingsBuffer {
  count = 0;
  sections: Int32Array = new Int32Array(16);
  weights: Float32Array = new Float32Array(16);
  frequencies: Int32Array = new Int32Array(16);
  /** See `copyLengths`. */
  lengths: Int32Array = new Int32Array(16);

  push(section: number, weight: number, frequency: number): void {
    const index = this.count;
    if (index === this.sections.length) this.increaseCapacity();
    this.sections[index] = section;
    this.weights[index] = weight;
    this.frequencies[index] = frequency;
    this.count = index + 1;
  }

  /**
   * Sets the lengths of the postings from `start` on, which are those of one segment.
   * @param base The number of the segment's first section in the index.
   */
  copyLengths(start: number, segmentLengths: CountArray, base: number): void {
    const { sections, lengths, count } = this;
    // In a loop of their own, these cache misses overlap.
    for (let i = start; i < count; i++) lengths[i] = segmentLengths[sections[i] - base];
  }

  private increaseCapacity(): void {
    this.sections = ensureCapacity(this.sections, this.count + 1);
    this.weights = ensureCapacity(this.weights, this.count + 1);
    this.lengths = ensureCapacity(this.lengths, this.count + 1);
    this.frequencies = ensureCapacity(this.frequencies, this.count + 1);
  }
}
