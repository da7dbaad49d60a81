import { countBits, type DocSet } from '@termwise/index';
import type { FacetCount } from '@termwise/query';
import type { ColumnIndex } from './column-index.ts';
import type { KeyDictionary } from './key-dictionary.ts';

/** Document counts. A document with several spellings of one key counts only for the first. */
interface Counts {
  byKeyId: Int32Array;
  /** The same array as `byKeyId` if no key has several spellings. */
  byOrdinal: Int32Array;
}

/** For one segment's column, the number of selected documents with each key. */
export class SegmentCounts {
  readonly index: ColumnIndex;
  readonly dictionary: KeyDictionary;
  readonly selectedCount: number;
  readonly byKeyId: Int32Array;
  private readonly byOrdinal: Int32Array;

  private constructor(index: ColumnIndex, docs: DocSet, selectedCount: number) {
    const { documentCount } = index;
    this.index = index;
    this.dictionary = index.getDictionary();
    this.selectedCount = selectedCount;
    let counts: Counts;
    if (2 * selectedCount <= documentCount) counts = this.addRows(this.createCounts(), listDocs(index, docs, true), 1);
    else {
      // Subtracting from the cached totals costs in proportion to the documents that are deleted or filtered out.
      counts = this.getUnfilteredCounts();
      if (selectedCount < documentCount) counts = this.addRows(copyCounts(counts), listDocs(index, docs, false), -1);
    }
    this.byKeyId = counts.byKeyId;
    this.byOrdinal = counts.byOrdinal;
  }

  /** Omits the segments that have none of `docs`. */
  static list(indexes: ColumnIndex[], docs: DocSet): SegmentCounts[] {
    return indexes.flatMap((index) => {
      let selectedCount = 0;
      forEachWord(index, docs, true, (word) => {
        selectedCount += countBits(word);
      });
      return selectedCount > 0 ? [new SegmentCounts(index, docs, selectedCount)] : [];
    });
  }

  /** Returns the counts over all documents of the segment, deleted ones included. */
  getUnfilteredCounts(): Counts {
    return this.index.getCached(
      'counts',
      () => this.addRows(this.createCounts(), [...Array(this.index.documentCount).keys()], 1),
      ({ byOrdinal }) => 2 * byOrdinal.byteLength,
    );
  }

  /** Returns all key ids by descending unfiltered count. */
  getRankedKeyIds(): Int32Array {
    return this.index.getCached('ranked keys', () => {
      const { byKeyId } = this.getUnfilteredCounts();
      return new Int32Array([...byKeyId.keys()].sort((a, b) => byKeyId[b] - byKeyId[a]));
    });
  }

  getCount(key: string): number {
    const keyId = this.dictionary.findKeyId(key);
    return keyId < 0 ? 0 : this.byKeyId[keyId];
  }

  /** Returns the spellings of `key` that the selected documents have. */
  listVariants(key: string): FacetCount[] {
    return this.dictionary
      .listOrdinals(this.dictionary.findKeyId(key))
      .map((ordinal) => ({ value: String(this.index.column.values[ordinal]), count: this.byOrdinal[ordinal] }))
      .filter(({ count }) => count > 0);
  }

  private createCounts(): Counts {
    const { keys, keyIds } = this.dictionary;
    const byKeyId = new Int32Array(keys.length);
    return { byKeyId, byOrdinal: keys.length === keyIds.length ? byKeyId : new Int32Array(keyIds.length) };
  }

  private addRows(counts: Counts, docs: number[], increment: number): Counts {
    const { starts, ordinals } = this.index.column;
    const { keyIds } = this.dictionary;
    const { byKeyId, byOrdinal } = counts;
    if (byKeyId === byOrdinal) {
      for (const doc of docs)
        for (let row = starts[doc]; row < starts[doc + 1]; row++) byKeyId[ordinals[row]] += increment;
      return counts;
    }
    // One more than the last document that counted for each key.
    const lastDocs = new Int32Array(byKeyId.length);
    for (const doc of docs) {
      for (let row = starts[doc]; row < starts[doc + 1]; row++) {
        const keyId = keyIds[ordinals[row]];
        if (lastDocs[keyId] === doc + 1) continue;
        lastDocs[keyId] = doc + 1;
        byKeyId[keyId] += increment;
        byOrdinal[ordinals[row]] += increment;
      }
    }
    return counts;
  }
}

function copyCounts(counts: Counts): Counts {
  const byKeyId = counts.byKeyId.slice();
  return { byKeyId, byOrdinal: counts.byOrdinal === counts.byKeyId ? byKeyId : counts.byOrdinal.slice() };
}

/** Returns the segment-local numbers of the segment's documents that are in `docs`, or of those that are not. */
function listDocs(index: ColumnIndex, docs: DocSet, isSelected: boolean): number[] {
  const localDocs: number[] = [];
  forEachWord(index, docs, isSelected, (word, firstDoc) => {
    for (let bits = word; bits !== 0; bits &= bits - 1) localDocs.push(firstDoc + 31 - Math.clz32(bits & -bits));
  });
  return localDocs;
}

/** Visits the words of the bit set, or of its complement, without the bits of other segments. */
function forEachWord(
  { base, documentCount }: ColumnIndex,
  { words }: DocSet,
  isSelected: boolean,
  visit: (word: number, firstLocalDoc: number) => void,
): void {
  const lastDoc = base + documentCount - 1;
  for (let i = base >>> 5; i <= lastDoc >>> 5; i++) {
    let word = isSelected ? words[i] : ~words[i];
    if (i === base >>> 5) word &= -1 << base;
    if (i === lastDoc >>> 5) word &= -1 >>> (31 - (lastDoc & 31));
    if (word !== 0) visit(word, 32 * i - base);
  }
}
