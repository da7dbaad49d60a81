import { ensureCapacity } from '../bytes.ts';
import { encodeLemma, hashTerm } from './postings.ts';
import { PostingsWriter } from './postings-writer.ts';
import type { ValueSink } from './values.ts';
import { encodeCoverage, encodeTagWeight, toTagWeightUnits } from './weight-codes.ts';

/** The strings behind the ids that a builder receives. It may grow while a segment is built. */
export interface Lexicon {
  readonly forms: readonly string[];
  readonly stems: readonly string[];
  /** The stem id of each form id. */
  readonly stemIdByForm: ArrayLike<number>;
  getLemma(form: number): string;
}

/** The table that maps addresses to runs has an entry for every 2⁶ addresses. */
const STRIDE_BITS = 6;
/** Integers in an occurrence: form id, address, and the weight codes. */
const OCCURRENCE_WIDTH = 3;
/** Integers in a run: first address, section, field, and the address of position 0. */
const RUN_WIDTH = 4;
const MAX_STEM_COUNT = 2 ** 23;

/**
 * Inverts words in reading order into postings. Adding a word only appends to a log, which one counting sort groups by
 * stem at the end. Each field of each section is a run of consecutive addresses, so that one integer identifies a
 * section, a field and a position.
 */
export class WordInverter {
  occurrenceCount = 0;
  private log: Int32Array = new Int32Array(OCCURRENCE_WIDTH * 256);
  private sortedLog: Int32Array = new Int32Array(0);
  private runs: Int32Array = new Int32Array(RUN_WIDTH * 16);
  private runCount = 0;
  private runTable = new Int32Array(0);
  private originAddress = 0;
  private endAddress = 0;

  startRun(section: number, field: number, firstPosition: number): void {
    const offset = RUN_WIDTH * this.runCount++;
    this.runs = ensureCapacity(this.runs, offset + RUN_WIDTH + 1);
    this.originAddress = this.endAddress - firstPosition;
    this.runs[offset] = this.endAddress;
    this.runs[offset + 1] = section;
    this.runs[offset + 2] = field;
    this.runs[offset + 3] = this.originAddress;
  }

  /** Within a run, `position` must not decrease. */
  add(form: number, position: number, coverage: number, tagWeight: number): void {
    const offset = OCCURRENCE_WIDTH * this.occurrenceCount++;
    if (offset === this.log.length) this.log = ensureCapacity(this.log, offset + OCCURRENCE_WIDTH);
    this.log[offset] = form;
    this.log[offset + 1] = this.originAddress + position;
    this.log[offset + 2] = (toTagWeightUnits(tagWeight) << 8) | encodeCoverage(coverage);
    this.endAddress = this.originAddress + position + 1;
  }

  /** Writes the postings and resets the inverter. It retains its arrays, as new memory costs more than the sort. */
  finish(lexicon: Lexicon, sink: ValueSink): void {
    const starts = this.sortByStem(lexicon);
    this.buildRunTable();
    const writer = new PostingsWriter(sink);
    // Field 0 has nearly all occurrences, so its variants are looked up by form id in an array.
    const firstFieldVariants = new Int32Array(lexicon.forms.length).fill(-1);
    const otherVariants = new Map<number, number>();
    const resolveVariant = (form: number, field: number): number => {
      const key = field * lexicon.forms.length + form;
      const existing = field === 0 ? firstFieldVariants[form] : (otherVariants.get(key) ?? -1);
      if (existing >= 0) return existing;
      const lemmaCode = encodeLemma(lexicon.getLemma(form), lexicon.stems[lexicon.stemIdByForm[form]]);
      const variant = writer.addVariant({ form: lexicon.forms[form], lemmaCode, field });
      if (field === 0) firstFieldVariants[form] = variant;
      else otherVariants.set(key, variant);
      return variant;
    };
    for (const stem of sortStemsByHash(lexicon.stems, starts)) {
      this.writePostings(writer, starts[stem], starts[stem + 1], resolveVariant);
      writer.endTerm(lexicon.stems[stem]);
    }
    writer.finish();
    this.occurrenceCount = this.runCount = this.endAddress = 0;
  }

  /** Returns the offset in `sortedLog` at which the occurrences of each stem start. */
  private sortByStem({ stems, stemIdByForm }: Lexicon): Int32Array {
    const { log } = this;
    const end = OCCURRENCE_WIDTH * this.occurrenceCount;
    const starts = new Int32Array(stems.length + 2);
    for (let i = 0; i < end; i += OCCURRENCE_WIDTH) starts[stemIdByForm[log[i]] + 2] += OCCURRENCE_WIDTH;
    for (let stem = 2; stem < starts.length; stem++) starts[stem] += starts[stem - 1];
    if (this.sortedLog.length < end) this.sortedLog = new Int32Array(log.length);
    const { sortedLog } = this;
    for (let i = 0; i < end; i += OCCURRENCE_WIDTH) {
      const slot = stemIdByForm[log[i]] + 1;
      const target = starts[slot];
      starts[slot] = target + OCCURRENCE_WIDTH;
      sortedLog[target] = log[i];
      sortedLog[target + 1] = log[i + 1];
      sortedLog[target + 2] = log[i + 2];
    }
    return starts;
  }

  private buildRunTable(): void {
    const { runs } = this;
    runs[RUN_WIDTH * this.runCount] = this.endAddress;
    this.runTable = new Int32Array(Math.ceil(this.endAddress / 2 ** STRIDE_BITS));
    for (let entry = 0, run = 0; entry < this.runTable.length; entry++) {
      while (runs[run + RUN_WIDTH] <= entry << STRIDE_BITS) run += RUN_WIDTH;
      this.runTable[entry] = run;
    }
  }

  /** Writes one posting for each form in each run. Occurrences that are written get the form id -1. */
  private writePostings(
    writer: PostingsWriter,
    start: number,
    end: number,
    resolveVariant: (form: number, field: number) => number,
  ): void {
    const { runs, runTable, sortedLog } = this;
    for (let first = start; first < end; first += OCCURRENCE_WIDTH) {
      const form = sortedLog[first];
      if (form < 0) continue;
      let run = runTable[sortedLog[first + 1] >>> STRIDE_BITS];
      while (runs[run + RUN_WIDTH] <= sortedLog[first + 1]) run += RUN_WIDTH;
      const runEnd = runs[run + RUN_WIDTH];
      let previousAddress = runs[run + 3];
      let frequency = 0;
      let coverageSum = 0;
      let tagWeightSum = 0;
      for (let i = first; i < end && sortedLog[i + 1] < runEnd; i += OCCURRENCE_WIDTH) {
        if (sortedLog[i] !== form) continue;
        sortedLog[i] = -1;
        writer.positions.writeVarint(sortedLog[i + 1] - previousAddress);
        previousAddress = sortedLog[i + 1];
        coverageSum += sortedLog[i + 2] & 255;
        tagWeightSum += sortedLog[i + 2] >>> 8;
        frequency++;
      }
      const coverageCode = frequency === 1 ? coverageSum : Math.ceil(coverageSum / frequency);
      const variant = resolveVariant(form, runs[run + 2]);
      writer.addPosting(runs[run + 1], variant, frequency, coverageCode, encodeTagWeight(tagWeightSum, frequency));
    }
  }
}

/** Returns the ids of the stems that occur, in the order of the term table. */
function sortStemsByHash(stems: readonly string[], starts: Int32Array): Int32Array {
  // A hash and an id fit in one float, and a typed array sorts without a comparator.
  const keys: number[] = [];
  for (let stem = 0; stem < stems.length; stem++) {
    if (starts[stem + 1] > starts[stem]) keys.push(hashTerm(stems[stem]) * MAX_STEM_COUNT + stem);
  }
  const sortedKeys = new Float64Array(keys).sort();
  const ids = new Int32Array(keys.length);
  for (let i = 0; i < ids.length; i++) {
    const id = sortedKeys[i] % MAX_STEM_COUNT;
    let slot = i;
    for (; slot > 0 && sortedKeys[slot - 1] >= sortedKeys[i] - id && stems[ids[slot - 1]] > stems[id]; slot--) {
      ids[slot] = ids[slot - 1];
    }
    ids[slot] = id;
  }
  return ids;
}
