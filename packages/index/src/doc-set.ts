/** A bit set of document numbers less than `size`. */
export class DocSet {
  readonly size: number;
  readonly words: Int32Array;

  constructor(size: number, words: Int32Array = new Int32Array((size + 31) >>> 5)) {
    this.size = size;
    this.words = words;
  }

  static createFull(size: number): DocSet {
    const set = new DocSet(size);
    set.words.fill(-1);
    if (size % 32 > 0) set.words[size >>> 5] = ~(-1 << size);
    return set;
  }

  has(doc: number): boolean {
    return (this.words[doc >>> 5] & (1 << doc)) !== 0;
  }

  add(doc: number): void {
    this.words[doc >>> 5] |= 1 << doc;
  }

  delete(doc: number): void {
    this.words[doc >>> 5] &= ~(1 << doc);
  }

  copy(): DocSet {
    return new DocSet(this.size, this.words.slice());
  }

  intersect(other: DocSet): this {
    for (let i = 0; i < this.words.length; i++) this.words[i] &= other.words[i];
    return this;
  }

  union(other: DocSet): this {
    for (let i = 0; i < this.words.length; i++) this.words[i] |= other.words[i];
    return this;
  }

  subtract(other: DocSet): this {
    for (let i = 0; i < this.words.length; i++) this.words[i] &= ~other.words[i];
    return this;
  }

  count(): number {
    let count = 0;
    for (let i = 0; i < this.words.length; i++) if (this.words[i] !== 0) count += countBits(this.words[i]);
    return count;
  }

  /** Returns the members in ascending order. */
  toArray(): Int32Array {
    const { words } = this;
    const docs = new Int32Array(this.count());
    for (let i = 0, count = 0; i < words.length; i++) {
      for (let word = words[i]; word !== 0; word &= word - 1) docs[count++] = 32 * i + 31 - Math.clz32(word & -word);
    }
    return docs;
  }
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
