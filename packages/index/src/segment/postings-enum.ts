import type { ByteReader } from '../bytes.ts';

export function countVariantBits(variantCount: number): number {
  return 32 - Math.clz32(variantCount - 1);
}

/** A cursor over a stem's postings, positioned before the first. A section has one posting for each of its variants. */
export class PostingsEnum {
  section = 0;
  variant = 0;
  frequency = 0;
  coverageCode = 0;
  tagWeightCode = 0;
  readonly reader: ByteReader;
  private readonly variantMask: number;
  private readonly inverseGapScale: number;

  constructor(reader: ByteReader, variantCount: number) {
    const variantBits = countVariantBits(variantCount);
    this.reader = reader;
    this.variantMask = (1 << variantBits) - 1;
    // The header may exceed 32 bits, which rules out a shift.
    this.inverseGapScale = 1 / (2 << variantBits);
  }

  /** Advances to the next posting; returns false after the last. */
  next(): boolean {
    const { reader } = this;
    const { bytes } = reader;
    let { offset } = reader;
    if (offset >= reader.end) return false;
    // The optional bytes are unpredictable, so masks select them. A mispredicted branch costs more than a posting.
    const hasSecondByte = bytes[offset] >>> 7;
    const lastHeaderByte = bytes[offset + hasSecondByte];
    let header = (bytes[offset] & 127) | ((lastHeaderByte << 7) & -hasSecondByte);
    offset += 1 + hasSecondByte;
    const hasFrequency = header & 1;
    const frequency = 1 + ((bytes[offset] - 1) & -hasFrequency);
    if ((lastHeaderByte | frequency) < 128) {
      this.frequency = frequency;
      offset += hasFrequency;
    } else {
      header = reader.readVarint();
      this.frequency = hasFrequency ? reader.readVarint() : 1;
      offset = reader.offset;
    }
    this.section += (header * this.inverseGapScale) | 0;
    this.variant = (header >>> 1) & this.variantMask;
    this.coverageCode = bytes[offset];
    const hasTagWeight = (this.coverageCode + 255) >>> 8;
    this.tagWeightCode = bytes[offset + hasTagWeight] & -hasTagWeight;
    reader.offset = offset + 1 + hasTagWeight;
    return true;
  }
}
