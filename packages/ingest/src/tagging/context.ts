import { Tag, TokenFlag, type Tokens } from '../analysis.ts';
import { Feature } from '../tokenization/word-features.ts';
import { CONTEXT_ROW_BITS } from './tagger-model.ts';
import { CASE_FEATURES, Column, hashFeature, Shape } from './word-profiles.ts';

export const CONTEXT_FEATURE_COUNT = 12;

/** Predicts tags. Inference and training differ only in their implementation of this interface. */
export interface TagClassifier {
  /**
   * Returns `~tag` if the word determines its tag without context, otherwise a positive handle. The result is cached.
   */
  classifyWord(word: number, isCaseless: boolean): number;
  /** Returns the tag of `token`, from its word's `handle` and the weight `rows` of its context features. */
  classifyToken(handle: number, rows: Int32Array, token: number): number;
}

/** The capitalization style of a sentence, which determines whether an uppercase letter is informative. */
enum Casing {
  Ordinary = 0,
  Title = 1,
  None = 2,
  /** Like `None`, and without function words or punctuation: probably a query. */
  Keywords = 3,
}

const NO_TAG = 17;
const contextRows = new Int32Array(CONTEXT_FEATURE_COUNT);

/** Tags each sentence from left to right. */
export function tagInContext(tokens: Tokens, profiles: Int32Array, classifier: TagClassifier): void {
  const { flags, count } = tokens;
  for (let start = 0, end = 0; start < count; start = end) {
    for (end = start + 1; end < count && !(flags[end] & TokenFlag.SentenceStart); ) end++;
    tagSentence(tokens, profiles, start, end, classifier);
  }
}

function tagSentence(
  { word, tag }: Tokens,
  profiles: Int32Array,
  start: number,
  end: number,
  classifier: TagClassifier,
): void {
  const rows = contextRows;
  const casing = detectCasing(word, profiles, start, end);
  // An all-uppercase sentence has the same features as an all-lowercase one.
  const shapeMask = casing >= Casing.None ? 0xffff & ~CASE_FEATURES : 0xffff;
  let isSentenceStart = true;
  /** The determiner's identity, or else the tag, that precedes the current noun phrase. */
  let phraseIntroducer = 0;
  let lastVerbTag = 0;
  for (let i = start; i < end; i++) {
    const profileOffset = (word[i] + 1) * Column.Size;
    const signature = profiles[profileOffset + Column.Signature];
    const isCaseless: boolean = casing !== Casing.Ordinary || (isSentenceStart && !(signature & Feature.AllCapitals));
    const column = profileOffset + (isCaseless ? Column.CaselessPrediction : Column.Prediction);
    if (profiles[column] === 0) profiles[column] = classifier.classifyWord(word[i], isCaseless);
    const prediction = profiles[column];
    if (prediction < 0) tag[i] = ~prediction;
    else {
      const previousOffset = i > start ? (word[i - 1] + 1) * Column.Size : 0;
      const nextOffset = i + 1 < end ? (word[i + 1] + 1) * Column.Size : 0;
      const secondNextOffset = i + 2 < end ? (word[i + 2] + 1) * Column.Size : 0;
      const tag1 = i > start ? tag[i - 1] : NO_TAG;
      const tag2 = i > start + 1 ? tag[i - 2] : NO_TAG;
      const nextSignature = profiles[nextOffset + Column.Signature];
      const identity = profiles[profileOffset + Column.Identity];
      const shape = (signature & shapeMask) * 4 + casing;

      rows[0] = getFeatureRow(0, tag1, tag2);
      rows[1] = getFeatureRow(1, tag1, signature >> 16);
      rows[2] = getFeatureRow(2, nextSignature >> 16, signature >> 16);
      rows[3] = getFeatureRow(3, nextSignature >> 16, tag1);
      rows[4] = getFeatureRow(4, profiles[previousOffset + Column.Identity], 0);
      rows[5] = getFeatureRow(5, profiles[nextOffset + Column.Identity], 0);
      rows[6] = getFeatureRow(6, profiles[secondNextOffset + Column.Signature] >> 16, 0);
      rows[7] = getFeatureRow(7, shape, nextSignature & shapeMask);
      rows[8] = getFeatureRow(8, shape, (profiles[previousOffset + Column.Signature] & shapeMask) * 32 + tag1);
      rows[9] = getFeatureRow(9, identity, tag1);
      rows[10] = getFeatureRow(10, identity, nextSignature >> 16);
      // Agreement: in "a drag rises" the -s is a verb's.
      const pluralFlags =
        (signature & Feature.Plural) + (profiles[previousOffset + Column.Signature] & Feature.Plural ? 1 : 0);
      rows[11] = getFeatureRow(11, phraseIntroducer, (lastVerbTag * 32 + tag1) * 64 + pluralFlags);
      tag[i] = classifier.classifyToken(prediction, rows, i);
    }
    // The treebank has too few examples like "the WHO" and "our IT staff" for the model to learn this rule.
    if (tag[i] === Tag.Pronoun && signature & Feature.AllCapitals && casing < Casing.None) tag[i] = Tag.ProperNoun;
    const assignedTag = tag[i];
    if (assignedTag !== Tag.Punctuation) isSentenceStart = false;
    if (assignedTag <= Tag.Adjective) continue;
    phraseIntroducer = assignedTag === Tag.Determiner ? profiles[profileOffset + Column.Identity] : assignedTag;
    if (assignedTag === Tag.Verb || assignedTag === Tag.Auxiliary) lastVerbTag = assignedTag;
    else if (assignedTag === Tag.Subordinator) lastVerbTag = 0;
  }
}

function getFeatureRow(template: number, a: number, b: number): number {
  return hashFeature(template, a, b) >>> (32 - CONTEXT_ROW_BITS);
}

function detectCasing(word: Int32Array, profiles: Int32Array, start: number, end: number): Casing {
  let lowerCaseCount = 0;
  let capitalizedCount = 0;
  let upperCaseCount = 0;
  let shapes = 0;
  for (let i = start; i < end && (capitalizedCount === 0 || lowerCaseCount < capitalizedCount + 3); i++) {
    const shape = profiles[(word[i] + 1) * Column.Size + Column.Signature];
    shapes |= shape;
    if (shape & Feature.LowerCase) lowerCaseCount++;
    else if (shape & Feature.Capitalized) {
      if (shape & (Feature.AllCapitals | Shape.OneLetter)) upperCaseCount++;
      else capitalizedCount++;
    }
  }
  if (capitalizedCount === 0 && (lowerCaseCount === 0 || upperCaseCount === 0)) {
    return shapes & (Feature.FunctionWord | Feature.Punctuation) ? Casing.None : Casing.Keywords;
  }
  return capitalizedCount > 1 && capitalizedCount > 1.5 * lowerCaseCount ? Casing.Title : Casing.Ordinary;
}
