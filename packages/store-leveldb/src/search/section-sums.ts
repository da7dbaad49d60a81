import type { PostingsBuffer } from './postings-buffer.ts';

/** Sums the postings of one segment, which arrive in any order. It is reused, as its arrays cover every section. */
export class SectionSums {
  private weights = new Float64Array(0);
  private frequencies = new Int32Array(0);
  /** The sections that have a sum, in the order of their first posting; `isUsed` marks them. */
  private sections = new Int32Array(0);
  private isUsed = new Uint8Array(0);
  private count = 0;

  reset(sectionCount: number): this {
    for (let i = 0; i < this.count; i++) this.isUsed[this.sections[i]] = 0;
    this.count = 0;
    if (sectionCount > this.sections.length) {
      this.weights = new Float64Array(sectionCount);
      this.frequencies = new Int32Array(sectionCount);
      this.sections = new Int32Array(sectionCount);
      this.isUsed = new Uint8Array(sectionCount);
    }
    return this;
  }

  add(section: number, weight: number, frequency: number): void {
    if (this.isUsed[section] === 0) {
      this.isUsed[section] = 1;
      this.sections[this.count++] = section;
      this.weights[section] = this.frequencies[section] = 0;
    }
    this.weights[section] += weight;
    this.frequencies[section] += frequency;
  }

  /** @param base The number of the segment's first section in the index. */
  writeTo(base: number, output: PostingsBuffer): void {
    if (this.count === 0) return;
    const { weights, frequencies } = this;
    for (const section of this.sections.subarray(0, this.count).sort()) {
      output.push(base + section, weights[section], frequencies[section]);
    }
  }
}
