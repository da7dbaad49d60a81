import { Tag } from '../analysis.ts';
import { ensureCapacity } from '../tokenization/arrays.ts';
import { foldText } from '../tokenization/fold.ts';
import type { Lexicon } from '../tokenization/lexicon.ts';
import { hashString } from '../tokenization/string-table.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature, inferSingular } from '../tokenization/word-features.ts';
import { CONTEXT_ROW_BITS, getLexiconField, LEXICON_FIELDS, WORD_ROW_BITS } from './tagger-model.ts';

/** The columns of a word's profile. */
export enum Column {
  /** The cached result of `classifyWord`: `~tag`, a handle, or 0 if it is not computed yet. */
  Prediction = 0,
  /** The same, for contexts where case is uninformative: a sentence start, a title, or single-case text. */
  CaselessPrediction = 1,
  /** The hash of a frequent word, or 0. */
  Identity = 2,
  /** The word's shape in the low 16 bits, and the id of its ambiguity class in the high bits. */
  Signature = 3,
  Size = 4,
}

export const CASE_FEATURES = Feature.Capitalized | Feature.AllCapitals | Feature.LowerCase;
/** The features that make a word's shape. */
const SHAPE_FEATURES =
  CASE_FEATURES |
  Feature.Hyphen |
  Feature.Digit |
  Feature.Letterless |
  Feature.Possessive |
  Feature.Plural |
  Feature.Punctuation |
  Feature.FunctionWord;

/** Additional shape flags, in two bits that `SHAPE_FEATURES` does not use. */
export enum Shape {
  Compound = 1 << 14,
  OneLetter = 1 << 15,
}

export const WORD_FEATURE_COUNT = 13;

/** The tagger's data for each vocabulary word, in 16 bytes, so that a token needs one memory read. */
export class WordProfiles {
  private table = new Int32Array(256 * Column.Size);
  private size = 0;
  private readonly vocabulary: Vocabulary;
  private readonly lexicon: Lexicon;

  constructor(vocabulary: Vocabulary, lexicon: Lexicon) {
    this.vocabulary = vocabulary;
    this.lexicon = lexicon;
  }

  /**
   * Returns the table, updated for new words. The profile of word w starts at `(w + 1) * Column.Size`; row 0 is a
   * sentinel.
   */
  getTable(): Int32Array {
    this.table = ensureCapacity(this.table, (this.vocabulary.size + 1) * Column.Size);
    for (; this.size < this.vocabulary.size; this.size++) this.writeProfile(this.size, (this.size + 1) * Column.Size);
    return this.table;
  }

  /** Fills `rows` with the weight rows of the word's context-free features. The first two are identity features. */
  fillWordRows(word: number, isCaseless: boolean, rows: Int32Array): void {
    const { lexicon } = this;
    const offset = (word + 1) * Column.Size;
    const key = getLexiconKey(this.vocabulary, lexicon, word);
    const identity = this.table[offset + Column.Identity];
    const shape = this.table[offset + Column.Signature] & 0xffff & (isCaseless ? ~CASE_FEATURES : -1);
    const caseFlags = shape & CASE_FEATURES;
    const entry = lexicon.get(key);
    const lexiconClass = getLexiconField(entry, LEXICON_FIELDS.lexiconClass);
    const singularEntry = key.endsWith('s') ? lexicon.get(inferSingular(key)) : 0;
    const addressMark = shape & Shape.Compound ? /[@:.]/.exec(this.vocabulary.getSpelling(word))?.[0] : undefined;
    // The suffixes of short words ("wing", "shed") are hashed separately, because they are not morphemes.
    const hashSuffix = (length: number): number =>
      hashString(key, Math.max(0, key.length - length)) ^ (key.length < 5 ? 1 : 0);

    rows[0] = getFeatureRow(0, identity, 0);
    rows[1] = getFeatureRow(1, identity, shape);
    rows[2] = getFeatureRow(2, lexiconClass, 0);
    rows[3] = getFeatureRow(3, lexiconClass, shape);
    rows[4] = getFeatureRow(4, shape, Math.min(key.length, 8));
    rows[5] = getFeatureRow(5, hashSuffix(1), caseFlags);
    rows[6] = getFeatureRow(6, hashSuffix(2), shape);
    rows[7] = getFeatureRow(7, hashSuffix(3), 0);
    rows[8] = getFeatureRow(8, hashSuffix(4), 0);
    rows[9] = getFeatureRow(9, hashString(key, 0, Math.min(3, key.length)), 0);
    rows[10] = getFeatureRow(
      10,
      getLexiconField(singularEntry, LEXICON_FIELDS.tagSet) ||
        -getLexiconField(singularEntry, LEXICON_FIELDS.lexiconClass),
      caseFlags,
    );
    rows[11] = getFeatureRow(11, hashSuffix(2), 0);
    rows[12] = getFeatureRow(12, hashString(addressMark ?? ''), 0);
  }

  private writeProfile(word: number, offset: number): void {
    const { table, vocabulary, lexicon } = this;
    const features = vocabulary.getFeatures(word);
    const key = getLexiconKey(vocabulary, lexicon, word);
    const entry = lexicon.get(key);
    const sizeFlags = vocabulary.getPartCount(word) > 1 ? Shape.Compound : key.length === 1 ? Shape.OneLetter : 0;
    // For a word that is rare in the treebank, fall back to its lexicon class, then to its suffix.
    const lexiconClass = getLexiconField(entry, LEXICON_FIELDS.lexiconClass);
    const ambiguityClass =
      getLexiconField(entry, LEXICON_FIELDS.tagSet) ||
      (lexiconClass ? 1024 + lexiconClass : 2048 + (hashString(key, Math.max(0, key.length - 2)) & 0x3fff));
    const tag = getFixedTag(features);
    if (tag >= 0) table[offset + Column.Prediction] = table[offset + Column.CaselessPrediction] = ~tag;
    table[offset + Column.Identity] = getLexiconField(entry, LEXICON_FIELDS.frequent) ? hashString(key) : 0;
    table[offset + Column.Signature] = (ambiguityClass << 16) | (features & SHAPE_FEATURES) | sizeFlags;
  }
}

function getFeatureRow(template: number, a: number, b: number): number {
  return (1 << CONTEXT_ROW_BITS) + (hashFeature(template, a, b) >>> (32 - WORD_ROW_BITS));
}

/** Hashes a feature. The high bits of the result are the best distributed. */
export function hashFeature(template: number, a: number, b: number): number {
  const hash = Math.imul((a + Math.imul(template, 0x3c6ef372)) | 0, 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15) ^ b, 0x9e3779b1);
}

/** Returns the lexicon key of `word`. For a compound that is not in the lexicon, this is its last part. */
export function getLexiconKey(vocabulary: Vocabulary, lexicon: Lexicon, word: number): string {
  const partCount = vocabulary.getPartCount(word);
  if (partCount === 0) return foldText(vocabulary.getSpelling(word).slice(0, 2)).replace(/[“”]/, '"');
  const features = vocabulary.getFeatures(word);
  if (features & Feature.Letterless) return '0';
  const joinedForm = vocabulary.forms[vocabulary.getJoinedForm(word)];
  if (partCount === 1) {
    const isContraction = features & Feature.FunctionWord && /\Ws$/i.test(vocabulary.getSpelling(word));
    return isContraction ? `${joinedForm}'s` : joinedForm;
  }
  if (features & Feature.TrailingPeriod) return `${joinedForm}.`;
  return lexicon.get(joinedForm) ? joinedForm : vocabulary.forms[vocabulary.getPartForm(word, partCount - 1)];
}

function getFixedTag(features: number): number {
  if (features & Feature.Punctuation) return Tag.Punctuation;
  if (features & Feature.Unspaced) return Tag.Foreign;
  if (features & Feature.Letterless) return features & Feature.Digit ? Tag.Number : Tag.Symbol;
  return -1;
}
