import { extendHash, finishHash, hashString } from './string-table.ts';

const LOWERCASE_S = 115;

/** The bit flags of a lexicon entry. The tagger's fields use the higher bits. */
export enum LexiconFlag {
  Present = 1,
  FunctionWord = 2,
  Abbreviation = 4,
  Uncountable = 8,
  Plural = 16,
  /** Not a plural, though it may end in s: "news", "James". */
  Singular = 32,
}

/**
 * The lexical properties of English words: an open-addressing hash table of (hash, entry) pairs, which is a view of the
 * model's bytes. The keys are not stored, so about 1 absent word in 100,000 is a false positive.
 */
export class Lexicon {
  readonly slots: Int32Array;

  /** `slots.length` must be a power of two. */
  constructor(slots: Int32Array) {
    this.slots = slots;
  }

  /** Returns the entry of the folded `form`, or 0 if it is absent. */
  get(form: string): number {
    return this.slots[this.findSlot(hashString(form)) + 1];
  }

  /**
   * Whether the lexicon has a word followed by `suffix`, or that without a final s. Allocates no string.
   * @param prefixHash The unfinished hash of the word.
   */
  hasConcatenation(prefixHash: number, suffix: string): boolean {
    const last = suffix.length - 1;
    let hash = prefixHash;
    for (let i = 0; i < last; i++) hash = extendHash(hash, suffix.charCodeAt(i));
    const lastCode = suffix.charCodeAt(last);
    return this.hasHash(extendHash(hash, lastCode)) || (lastCode === LOWERCASE_S && last > 2 && this.hasHash(hash));
  }

  set(form: string, entry: number): void {
    this.slots.set([hashString(form), entry | LexiconFlag.Present], this.findSlot(hashString(form)));
  }

  private hasHash(unfinishedHash: number): boolean {
    return this.slots[this.findSlot(finishHash(unfinishedHash)) + 1] !== 0;
  }

  private findSlot(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }
}
