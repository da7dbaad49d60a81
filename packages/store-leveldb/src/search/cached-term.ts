import type { TermCounts } from '@termwise/ingest';
import { PostingsBuffer } from './postings-buffer.ts';
import type { PostingsDecoder } from './postings-decoder.ts';
import type { SectionTable } from './section-table.ts';
import type { SegmentView } from './segment-view.ts';
import { TermPostings } from './term-postings.ts';

/** Statistics of the postings up to the end of a segment, deleted sections included. */
interface Checkpoint {
  segmentIndex: number;
  segmentId: number;
  count: number;
  unitCount: number;
  frequencySum: number;
  squareSum: number;
  cubeSum: number;
  minWeight: number;
  maxWeight: number;
  minLengthPerWeight: number;
  /** The highest length or frequency. */
  maxCount: number;
}

const INITIAL_CHECKPOINT: Checkpoint = {
  segmentIndex: -1,
  segmentId: -1,
  count: 0,
  unitCount: 0,
  frequencySum: 0,
  squareSum: 0,
  cubeSum: 0,
  minWeight: Number.POSITIVE_INFINITY,
  maxWeight: 0,
  minLengthPerWeight: Number.POSITIVE_INFINITY,
  maxCount: 0,
};
const OBJECT_BYTES = 1000;
/** A lookup costs about as much as scanning this many postings. */
const POSTINGS_PER_LOOKUP = 16;

/** Decoding is synchronous, so all terms share this buffer, and each then allocates only what it needs. */
const decodeBuffer = new PostingsBuffer();

/**
 * A term's postings under one scoring, decoded segment by segment. A commit retains what was decoded from the leading
 * segments that it shares with the previous one, which are nearly always all the large ones.
 */
export class CachedTerm {
  readonly postings = new TermPostings();
  /** The `ScoringContext` that `update` was last called for. */
  contextId = -1;
  /** The size under which the cache last stored it. */
  cachedBytes = 0;
  /** Over live sections only. */
  counts: TermCounts = { documents: 0, moments: [0, 0, 0] };
  totals = INITIAL_CHECKPOINT;
  /** At the end of the last large segment. */
  private stableTotals = INITIAL_CHECKPOINT;

  get byteLength(): number {
    return this.postings.byteLength + OBJECT_BYTES;
  }

  /** Makes the postings those of the commit whose segments are `views`. */
  update(decoder: PostingsDecoder, views: SegmentView[], table: SectionTable): void {
    // The state is changed only after decoding, which throws if the index is corrupt.
    let stableTotals = isShared(this.stableTotals, views) ? this.stableTotals : INITIAL_CHECKPOINT;
    const shared = isShared(this.totals, views) ? this.totals : stableTotals;
    let totals = shared;
    decodeBuffer.count = 0;
    for (let i = shared.segmentIndex + 1; i < views.length; i++) {
      const start = decodeBuffer.count;
      const base = table.reader.sectionBases[i];
      decoder.decode(views[i], base, decodeBuffer);
      decodeBuffer.copyLengths(start, views[i].lengths, base);
      const isStableEnd = i + 1 === table.stableSegmentCount;
      if (!isStableEnd && i + 1 < views.length) continue;
      totals = accumulateStatistics(totals, totals.count - shared.count, i, views[i].segment.source.id);
      if (isStableEnd) stableTotals = totals;
    }
    this.stableTotals = stableTotals;
    this.postings.truncate(shared.count);
    this.postings.appendPostings(decodeBuffer, totals.maxCount);
    this.totals = totals;
    this.counts = this.countLive(table);
  }

  private countLive({ deletedSections, liveSections }: SectionTable): TermCounts {
    const { postings } = this;
    const { unitCount, frequencySum, squareSum, cubeSum } = this.totals;
    const counts: TermCounts = { documents: unitCount, moments: [frequencySum, squareSum, cubeSum] };
    if (!liveSections) return counts;
    const subtractPosting = (index: number): void => {
      const frequency = index < 0 ? 0 : postings.frequencies[index];
      if (frequency === 0) return;
      counts.documents--;
      for (let power = 1; power <= 3; power++) counts.moments[power - 1] -= frequency ** power;
    };
    if (deletedSections.length * POSTINGS_PER_LOOKUP < postings.count) {
      for (const section of deletedSections) subtractPosting(postings.findIndex(section));
    } else for (let i = 0; i < postings.count; i++) if (!liveSections.has(postings.sections[i])) subtractPosting(i);
    return counts;
  }
}

/** Segments are only appended or removed, so one that has the same index in two commits has the same predecessors. */
function isShared({ segmentIndex, segmentId }: Checkpoint, views: SegmentView[]): boolean {
  return segmentIndex >= 0 && segmentIndex < views.length && views[segmentIndex].segment.source.id === segmentId;
}

/** Adds the postings of `decodeBuffer` from `start` on. */
function accumulateStatistics(
  previous: Checkpoint,
  start: number,
  segmentIndex: number,
  segmentId: number,
): Checkpoint {
  const { weights, lengths, frequencies, count: end } = decodeBuffer;
  let { unitCount, frequencySum, squareSum, cubeSum, minWeight, maxWeight, minLengthPerWeight, maxCount } = previous;
  for (let i = start; i < end; i++) {
    const frequency = frequencies[i];
    const weight = weights[i];
    if (frequency > 0) unitCount++;
    frequencySum += frequency;
    squareSum += frequency * frequency;
    cubeSum += frequency * frequency * frequency;
    if (weight < minWeight) minWeight = weight;
    if (weight > maxWeight) maxWeight = weight;
    maxCount = Math.max(maxCount, lengths[i], frequency);
    const lengthPerWeight = lengths[i] / weight;
    if (lengthPerWeight < minLengthPerWeight) minLengthPerWeight = lengthPerWeight;
  }
  const count = previous.count + end - start;
  return {
    segmentIndex,
    segmentId,
    count,
    unitCount,
    frequencySum,
    squareSum,
    cubeSum,
    minWeight,
    maxWeight,
    minLengthPerWeight,
    maxCount,
  };
}
