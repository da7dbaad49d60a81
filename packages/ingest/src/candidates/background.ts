import { hashString } from '../tokenization/string-table.ts';

/** The document counts from which termhood is estimated. */
export interface TermhoodCounts {
  documents: number;
  /** The number of documents that have the key as an index term, or as part of one. */
  markedCount: number;
}

/** The statistics of one candidate key in the background corpus. */
export interface BackgroundEntry extends TermhoodCounts {
  /** The number of documents in which the key is never lowercase. */
  capitalizedCount: number;
  moments: [sumK: number, sumK2: number, sumK3: number];
}

export interface BackgroundSize {
  documents: number;
  averageLength: number;
}

/**
 * Background corpus statistics, for weighting a document without a collection. The table is text, one line for each
 * key, and a line is parsed only on lookup.
 */
export class Background {
  readonly table: string;
  readonly size: BackgroundSize;
  /** An open-addressing hash table of pairs: a key's hash, and the offset of its values in `table`. */
  private slots?: Int32Array;

  constructor(table: string, size: BackgroundSize) {
    this.table = table;
    this.size = size;
  }

  get(key: string): BackgroundEntry | undefined {
    this.slots ??= hashLines(this.table);
    const { table, slots } = this;
    const hash = hashString(key);
    const mask = slots.length - 1;
    for (let slot = (hash << 1) & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const valuesOffset = slots[slot + 1];
      if (slots[slot] === hash && table.startsWith(key, valuesOffset - 1 - key.length))
        return parseEntry(table, valuesOffset);
    }
    return undefined;
  }

  *entries(): Generator<[string, BackgroundEntry]> {
    for (const { 0: key, index } of this.table.matchAll(/^[^\t\n]+/gm))
      yield [key, parseEntry(this.table, index + key.length + 1)];
  }
}

export function isUsuallyCapitalized({ capitalizedCount, documents: documentFrequency }: BackgroundEntry): boolean {
  return capitalizedCount > 0.8 * documentFrequency;
}

/** Serializes the table. The three moments are omitted for keys that never repeat within a document. */
export function encodeBackgroundTable(entries: Iterable<[string, BackgroundEntry]>): string {
  const lines = Array.from(
    entries,
    ([key, { documents: documentFrequency, markedCount, capitalizedCount, moments }]) => {
      const values = [
        documentFrequency,
        markedCount,
        capitalizedCount,
        ...(moments[0] === documentFrequency ? [] : moments),
      ];
      return `${key}\t${values.map((value) => value.toString(RADIX)).join(' ')}\n`;
    },
  );
  return lines.sort().join('');
}

const SPACE = 32;
const DIGIT_ZERO = 48;
const LOWERCASE_A = 97;
const RADIX = 36;
const LINE_FEED = 10;

/** Parses the values from `start` to the end of the line. It runs for every new word, so it avoids `split`. */
function parseEntry(table: string, start: number): BackgroundEntry {
  const values = [0];
  for (let offset = start, code = table.charCodeAt(offset); code !== LINE_FEED; code = table.charCodeAt(++offset)) {
    if (code === SPACE) values.push(0);
    else
      values[values.length - 1] =
        values[values.length - 1] * RADIX + code - (code < LOWERCASE_A ? DIGIT_ZERO : LOWERCASE_A - 10);
  }
  const [
    documentFrequency,
    markedCount,
    capitalizedCount,
    sumK = documentFrequency,
    sumK2 = documentFrequency,
    sumK3 = documentFrequency,
  ] = values;
  return {
    documents: documentFrequency,
    markedCount,
    capitalizedCount,
    moments: [sumK, sumK2, sumK3],
  };
}

function hashLines(table: string): Int32Array {
  // A line has at least eight characters, so the hash table cannot fill up.
  const slots = new Int32Array(2 << (32 - Math.clz32(table.length / 5)));
  const mask = slots.length - 1;
  for (let start = 0; start < table.length; start = table.indexOf('\n', start) + 1) {
    const end = table.indexOf('\t', start);
    const hash = hashString(table, start, end);
    let slot = (hash << 1) & mask;
    while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    slots[slot] = hash;
    slots[slot + 1] = end + 1;
  }
  return slots;
}
