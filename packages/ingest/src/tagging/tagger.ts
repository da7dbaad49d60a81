import { Tag, type Tokens } from '../analysis.ts';
import { ensureCapacity } from '../tokenization/arrays.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { type TagClassifier, tagInContext } from './context.ts';
import { TAG_COUNT, type TaggerModel, WEIGHT_SCALE } from './tagger-model.ts';
import { WORD_FEATURE_COUNT, WordProfiles } from './word-profiles.ts';

/** If a word's best tag exceeds the others by this margin in log odds, its context is ignored. Tuned on the development set. */
const CONTEXT_FREE_MARGIN = 4 * WEIGHT_SCALE;
/** Scores are packed two to an integer, which halves the number of additions. */
const PACKED_SCORE_COUNT = TAG_COUNT / 2;

/**
 * A part-of-speech tagger: logistic regression in two stages. The context-free features of a word are summed once for
 * each distinct word, and determine the tags of most tokens. Context features are added only for the others.
 */
export class Tagger implements TagClassifier {
  private readonly weights: Int32Array;
  private readonly profiles: WordProfiles;
  private readonly rows = new Int32Array(WORD_FEATURE_COUNT);
  /**
   * A zero vector, an accumulator, then the scores of each context-dependent word. A handle is an offset in this array.
   */
  private scores = new Int32Array(256 * PACKED_SCORE_COUNT);
  private scoresLength = 2 * PACKED_SCORE_COUNT;

  constructor({ lexicon, weights }: TaggerModel, vocabulary: Vocabulary) {
    this.weights = weights;
    this.profiles = new WordProfiles(vocabulary, lexicon);
  }

  tag(tokens: Tokens): void {
    tagInContext(tokens, this.profiles.getTable(), this);
  }

  classifyWord(word: number, isCaseless: boolean): number {
    const handle = this.scoresLength;
    this.scores = ensureCapacity(this.scores, handle + PACKED_SCORE_COUNT);
    this.profiles.fillWordRows(word, isCaseless, this.rows);
    addRows(this.weights, this.rows, this.scores, 0, handle);
    const best = findMaxScore(this.scores, handle, 1 << 30);
    if ((best >> 4) - (findMaxScore(this.scores, handle, best) >> 4) >= CONTEXT_FREE_MARGIN) return ~(best & 15);
    this.scoresLength += PACKED_SCORE_COUNT;
    return handle;
  }

  classifyToken(handle: number, rows: Int32Array): number {
    addRows(this.weights, rows, this.scores, handle, PACKED_SCORE_COUNT);
    return findMaxScore(this.scores, PACKED_SCORE_COUNT, 1 << 30) & 15;
  }
}

/** Tags every word as a noun, for languages that have no tagger. */
export function tagAsNouns({ word, tag, count }: Tokens, vocabulary: Vocabulary): void {
  for (let i = 0; i < count; i++) tag[i] = vocabulary.getPartCount(word[i]) > 0 ? Tag.Noun : Tag.Punctuation;
}

/**
 * Adds weight `rows` to the scores at `sourceOffset`, and writes the sums at `targetOffset`. Unrolled, so that the sums
 * stay in registers.
 */
function addRows(
  weights: Int32Array,
  rows: Int32Array,
  scores: Int32Array,
  sourceOffset: number,
  targetOffset: number,
): void {
  let a = scores[sourceOffset];
  let b = scores[sourceOffset + 1];
  let c = scores[sourceOffset + 2];
  let d = scores[sourceOffset + 3];
  let e = scores[sourceOffset + 4];
  let f = scores[sourceOffset + 5];
  let g = scores[sourceOffset + 6];
  let h = scores[sourceOffset + 7];
  for (let i = 0; i < rows.length; i++) {
    const offset = rows[i] << 2;
    const first = weights[offset];
    const second = weights[offset + 1];
    const third = weights[offset + 2];
    const fourth = weights[offset + 3];
    a = (a + (first & 0xff00ff)) | 0;
    b = (b + ((first >> 8) & 0xff00ff)) | 0;
    c = (c + (second & 0xff00ff)) | 0;
    d = (d + ((second >> 8) & 0xff00ff)) | 0;
    e = (e + (third & 0xff00ff)) | 0;
    f = (f + ((third >> 8) & 0xff00ff)) | 0;
    g = (g + (fourth & 0xff00ff)) | 0;
    h = (h + ((fourth >> 8) & 0xff00ff)) | 0;
  }
  scores[targetOffset] = a;
  scores[targetOffset + 1] = b;
  scores[targetOffset + 2] = c;
  scores[targetOffset + 3] = d;
  scores[targetOffset + 4] = e;
  scores[targetOffset + 5] = f;
  scores[targetOffset + 6] = g;
  scores[targetOffset + 7] = h;
}

/**
 * Returns the maximum of `(score << 4) | tag` below `ceiling`. Branchless, because the comparisons are unpredictable.
 */
function findMaxScore(scores: Int32Array, offset: number, ceiling: number): number {
  let best = 0;
  for (let i = 0; i < PACKED_SCORE_COUNT; i++) {
    const tag = ((i & 6) << 1) | (i & 1);
    const low = ((scores[offset + i] & 0xffff) << 4) | tag;
    const high = ((scores[offset + i] >> 16) << 4) | tag | 2;
    best = getBranchlessMax(best, getBranchlessMax(low & ((low - ceiling) >> 31), high & ((high - ceiling) >> 31)));
  }
  return best;
}

function getBranchlessMax(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (a - (difference & (difference >> 31))) | 0;
}
