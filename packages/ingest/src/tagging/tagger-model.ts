import { TermwiseError } from '@termwise/common';
import { Lexicon } from '../tokenization/lexicon.ts';

/** The number of output classes: every `Tag` except punctuation, which the tokenizer identifies. */
export const TAG_COUNT = 16;
/** Features are hashed to weight rows, and their names are not stored. The context rows fit in the CPU cache. */
export const CONTEXT_ROW_BITS = 15;
export const WORD_ROW_BITS = 16;
export const ROW_COUNT = (1 << CONTEXT_ROW_BITS) + (1 << WORD_ROW_BITS);
export const LEXICON_SLOT_COUNT = 1 << 16;
/** The offset added to each stored weight byte, so that packed weights can be summed in one integer without borrows. */
export const WEIGHT_BIAS = 128;
/** The fixed-point scale of a stored weight, in units per log odds. */
export const WEIGHT_SCALE = 20;

const MAGIC_NUMBER = 0x32677774;

export interface TaggerModel {
  lexicon: Lexicon;
  /** For each row, one byte for each tag, packed four to an integer. */
  weights: Int32Array;
}

/** The tagger's bit fields in a lexicon entry, above the `LexiconFlag` bits. */
export const LEXICON_FIELDS = {
  /** The id of the word's class, or pair of ambiguous classes, in compromise's lexicon. */
  lexiconClass: { shift: 6, mask: 0x7f },
  /** The id of the word's tag set in the treebank; 0 if the word is too rare there. */
  tagSet: { shift: 13, mask: 0x3ff },
  /** 1 if the word has word-identity features. */
  frequent: { shift: 23, mask: 1 },
} as const;

export function getLexiconField(entry: number, { shift, mask }: { shift: number; mask: number }): number {
  return (entry >> shift) & mask;
}

export function encodeTaggerModel({ lexicon, weights }: TaggerModel): Uint8Array {
  const integers = new Int32Array(weights.length + lexicon.slots.length + 1);
  integers.set(weights);
  integers.set(lexicon.slots, weights.length);
  integers[integers.length - 1] = MAGIC_NUMBER;
  return new Uint8Array(integers.buffer);
}

/**
 * Returns views of `bytes` without parsing them, to minimize startup time.
 * @throws TermwiseError `damaged` if the magic number is missing.
 */
export function decodeTaggerModel(bytes: Uint8Array): TaggerModel {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const integers = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  const lexiconStart = (ROW_COUNT * TAG_COUNT) / 4;
  if (integers[lexiconStart + 2 * LEXICON_SLOT_COUNT] !== MAGIC_NUMBER) {
    throw new TermwiseError(
      'damaged',
      `The tagger model (${bytes.length} bytes) is damaged. Reinstall Termwise, or rebuild the index.`,
    );
  }
  return { lexicon: new Lexicon(integers.subarray(lexiconStart, -1)), weights: integers.subarray(0, lexiconStart) };
}
