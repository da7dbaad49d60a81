import { ensureCapacity } from '../tokenization/arrays.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature, THESIS_ENDINGS } from '../tokenization/word-features.ts';
import { type Background, isUsuallyCapitalized, type TermhoodCounts } from './background.ts';
import { createEnum } from './named-numbers.ts';
import { getLexicalCategory, LexicalCategory } from './word-lists.ts';

/** Endings that distinguish concepts from descriptions, in addition to those of the thesis (21.3.1). */
const ADDITIONAL_ENDINGS = [
  'ing',
  'ed',
  'ly',
  'ion',
  'ment',
  'nce',
  'ness',
  'ive',
  'ble',
  'ous',
  'an',
  'est',
  'er',
] as const;
export const ENDING_LABELS = ['other', ...THESIS_ENDINGS.slice(1), ...ADDITIONAL_ENDINGS].map((end, i) =>
  i ? `-${end}` : end,
);
export const Ending = createEnum(ENDING_LABELS);
const ADDITIONAL_ENDING_PATTERN = new RegExp(`...(${ADDITIONAL_ENDINGS.join('|')})s?$`);

export const RARITY_LABELS = [
  'unknown',
  'very rare',
  'rare',
  'uncommon',
  'common',
  'very common',
  'everywhere',
] as const;
const RARITY_BOUNDS = [0, 0.005, 0.015, 0.05, 0.15, 0.4];
/** Buckets of the fraction of the word's background documents in which it is part of an index term. */
export const TERMHOOD_LABELS = ['unknown', 'hardly ever', 'seldom', 'sometimes', 'often', 'very often'] as const;
const TERMHOOD_BOUNDS = [0, 0.008, 0.025, 0.06, 0.14];
/** Buckets of document-level burstiness: the word's mean frequency in the background documents that contain it. */
export const REPETITION_LABELS = ['unknown', 'hardly', 'a little', 'much', 'very much'] as const;
const REPETITION_BOUNDS = [0, 1.35, 1.8, 2.8];

/** The columns of a word's row. */
export enum Trait {
  Category = 0,
  Ending = 1,
  Rarity = 2,
  Termhood = 3,
  Repetition = 4,
  UsualCase = 5,
  Letter = 6,
  Filled = 7,
}
export enum UsualCase {
  Unknown = 0,
  Lower = 1,
  Capital = 2,
}
export const TRAIT_COUNT = 8;

/** Returns the fraction of the word's documents in which it is an index term, smoothed toward a prior of 0.04. */
export function computeTermhood({ markedCount, documents: documentFrequency }: TermhoodCounts): number {
  return (markedCount + 0.2) / (documentFrequency + 5);
}

/** The lexical features of each vocabulary word (21.3), computed on its first occurrence. */
export class WordTraits {
  rows = new Uint8Array(256 * TRAIT_COUNT);
  private readonly vocabulary: Vocabulary;
  private readonly background: Background;

  constructor(vocabulary: Vocabulary, background: Background) {
    this.vocabulary = vocabulary;
    this.background = background;
  }

  /** Computes the missing rows of the first `count` of `words`. */
  ensureRows(words: Int32Array, count: number): void {
    this.rows = ensureCapacity(this.rows, this.vocabulary.size * TRAIT_COUNT);
    for (let token = 0; token < count; token++)
      if (!this.rows[words[token] * TRAIT_COUNT + Trait.Filled]) this.fillRow(words[token]);
  }

  reset(): void {
    this.rows = new Uint8Array(256 * TRAIT_COUNT);
  }

  private fillRow(word: number): void {
    const { vocabulary, rows } = this;
    const row = word * TRAIT_COUNT;
    const partCount = vocabulary.getPartCount(word);
    const form = partCount ? vocabulary.getPartForm(word, partCount - 1) : -1;
    const lastPart = partCount ? vocabulary.forms[form] : '';
    rows[row + Trait.Filled] = 1;
    // The period distinguishes the titles "Sen." and "Rep." from words.
    const isPlainWord = partCount === 1 && !(vocabulary.getFeatures(word) & Feature.TrailingPeriod);
    const category = getLexicalCategory(isPlainWord ? lastPart : vocabulary.getSpelling(word).toLowerCase());
    rows[row + Trait.Category] =
      category === LexicalCategory.none && partCount === 1 && !isPlainWord ? getLexicalCategory(lastPart) : category;
    if (!partCount || vocabulary.getFeatures(word) & Feature.Letterless) return;

    rows[row + Trait.Letter] = Number(partCount === 1 && lastPart.length === 1);
    rows[row + Trait.Ending] =
      vocabulary.getEnding(word) || (Ending[`-${ADDITIONAL_ENDING_PATTERN.exec(lastPart)?.[1]}`] ?? 0);
    const entry = this.background.get(vocabulary.stems[vocabulary.stemIdByForm[form]]);
    if (!entry) return;
    rows[row + Trait.Rarity] = findBucket(entry.documents / this.background.size.documents, RARITY_BOUNDS);
    rows[row + Trait.Termhood] = findBucket(computeTermhood(entry), TERMHOOD_BOUNDS);
    if (entry.documents > 3)
      rows[row + Trait.Repetition] = findBucket(entry.moments[0] / entry.documents, REPETITION_BOUNDS);
    rows[row + Trait.UsualCase] = isUsuallyCapitalized(entry) ? UsualCase.Capital : UsualCase.Lower;
  }
}

function findBucket(value: number, bounds: number[]): number {
  let bucket = 0;
  while (bucket < bounds.length && value > bounds[bucket]) bucket++;
  return bucket;
}
