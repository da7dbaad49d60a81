import { type Candidates, Tag, type Tokens } from '../analysis.ts';
import { ensureCapacity } from '../tokenization/arrays.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';
import { isQuantity } from './phrase-boundaries.ts';
import type { TokenClasses } from './token-classes.ts';
import { WordClass } from './word-class.ts';
import { LexicalCategory } from './word-lists.ts';
import { Ending, TRAIT_COUNT, Trait, type WordTraits } from './word-traits.ts';

/** Candidates with their heads, which tag weights and base forms require. */
export interface Phrases extends Candidates {
  /** The head: the last token, or the one before the "of" or "and" that joins two noun phrases. */
  head: Int32Array;
}

/**
 * `index` selects the multi-word candidates that justify their storage in an index. `all` adds less probable patterns,
 * for term extraction. `words` selects every content word, and ignores tags.
 */
export type CandidateMode = 'index' | 'all' | 'words';

/** Lahtinen (2000), 21.1: single content words, noun phrases, and noun phrases joined by "of" or "and". */
export class CandidateFinder {
  readonly phrases: Phrases = {
    count: 0,
    first: new Int32Array(256),
    last: new Int32Array(256),
    head: new Int32Array(256),
    weight: new Float32Array(256),
    stemsStart: new Int32Array(257),
    stems: new Int32Array(256),
  };
  private readonly vocabulary: Vocabulary;
  private readonly traits: WordTraits;
  private readonly classes: TokenClasses;
  private tokens!: Tokens;
  private isExhaustive = false;

  constructor(vocabulary: Vocabulary, traits: WordTraits, classes: TokenClasses) {
    this.vocabulary = vocabulary;
    this.traits = traits;
    this.classes = classes;
  }

  find(tokens: Tokens, mode: CandidateMode): Phrases {
    const { wordClass } = this.classes;
    this.tokens = tokens;
    this.isExhaustive = mode === 'all';
    this.phrases.count = 0;
    for (let token = 0; token < tokens.count; token++) {
      if (mode === 'words') {
        if (wordClass[token] === WordClass.noun) this.add(token, token, token);
      } else if (wordClass[token] < WordClass['function word']) {
        this.add(token, token, token);
        if (this.canStartPhrase(token)) this.addPhrasesFrom(token);
      }
    }
    return this.phrases;
  }

  private addPhrasesFrom(first: number): void {
    const { isExhaustive } = this;
    const isOutermost = !this.classes.isModified(first);
    const maxLength = isExhaustive ? 6 : 4;
    for (let last = first; last < first + maxLength; last++) {
      const canExtend = this.canExtendPhrase(last + 1);
      if (this.canEndPhrase(last, first)) {
        if (last > first && (isExhaustive || last === first + 1 || !canExtend || isOutermost))
          this.add(first, last, last);
        if (!canExtend && last < first + 3 && (isExhaustive || isOutermost || last === first))
          this.addJoined(first, last);
      }
      if (canExtend) continue;
      if (isExhaustive && this.isMistaggedHead(last + 1)) this.add(first, last + 1, last + 1);
      return;
    }
  }

  /** Whether a verb after a modifier must be a noun: "the wavelet transform is". */
  private isMistaggedHead(token: number): boolean {
    const { wordClass, category } = this.classes;
    return (
      this.classes.continuesSentence(token) &&
      this.classes.continuesSentence(token + 1) &&
      wordClass[token] === WordClass.verb &&
      category[token] === LexicalCategory.none &&
      category[token + 1] === LexicalCategory.be
    );
  }

  /** "division of labour", "deconstruction and reconstruction". */
  private addJoined(first: number, head: number): void {
    const { category, wordClass } = this.classes;
    const { isExhaustive } = this;
    let start = head + 2;
    if (!this.classes.continuesSentence(head + 1) || !this.classes.continuesSentence(start)) return;
    const isCoordination = category[head + 1] === LexicalCategory.and;
    if (!isCoordination && category[head + 1] !== LexicalCategory.of) return;
    if (!isCoordination && category[start] === LexicalCategory.the && this.classes.continuesSentence(start + 1))
      start++;
    if (!this.canStartPhrase(start) && !(isExhaustive && !isCoordination && wordClass[start] === WordClass.number))
      return;

    let last = start;
    while (last < start + 3 && this.canExtendPhrase(last + 1)) last++;
    if (last === start + 3 || !(this.canEndPhrase(last, start) || wordClass[last] === WordClass.number)) return;
    const wordCount = head - first + last - start + 2;
    const isIndexable = isCoordination ? wordCount === 2 && !this.classes.isModified(first) : wordCount <= 3;
    if (isExhaustive ? wordCount <= (isCoordination ? 4 : 5) : isIndexable) this.add(first, last, head, start);
  }

  private canStartPhrase(token: number): boolean {
    const { wordClass, category } = this.classes;
    if (wordClass[token] <= WordClass.adjective) return true;
    if (wordClass[token] === WordClass.participle)
      return (
        this.isExhaustive ||
        (token > 0 && this.tokens.tag[token - 1] === Tag.Determiner) ||
        !this.classes.continuesSentence(token)
      );
    if (!this.isExhaustive || !this.classes.continuesSentence(token + 1)) return false;
    // "the 1990 census"
    if (wordClass[token] === WordClass.number)
      return token > 0 && category[token - 1] <= LexicalCategory.a && !isQuantity(this.classes, token);
    // "partially observable process"
    const isDegreeAdverb =
      wordClass[token] === WordClass.adverb &&
      this.getEnding(token) === Ending['-ly'] &&
      category[token] === LexicalCategory.none;
    return (
      isDegreeAdverb && (wordClass[token + 1] === WordClass.adjective || wordClass[token + 1] === WordClass.participle)
    );
  }

  /** Whether a phrase that ends directly before `token` can be extended to include it. */
  private canExtendPhrase(token: number): boolean {
    if (!this.classes.continuesPhrase(token)) return false;
    const { wordClass } = this.classes;
    const previous = wordClass[token - 1];
    if (wordClass[token] <= WordClass.adjective) return true;
    if (wordClass[token] === WordClass.number)
      return (
        (previous === WordClass.name || (this.isExhaustive && previous === WordClass.noun)) &&
        !isQuantity(this.classes, token)
      );
    if (wordClass[token] !== WordClass.participle) return false;
    if (previous === WordClass.adjective || previous === WordClass.adverb) return true;
    // "data mining", "agent based model"; but in "plants need..." the noun is a subject.
    const isPlural = this.vocabulary.getFeatures(this.tokens.word[token - 1]) & Feature.Plural;
    return (
      this.isExhaustive &&
      previous <= WordClass.name &&
      !isPlural &&
      this.classes.category[token] === LexicalCategory.none
    );
  }

  private canEndPhrase(token: number, first: number): boolean {
    const { wordClass, category } = this.classes;
    if (wordClass[token] <= WordClass.name) return category[token] !== LexicalCategory['name particle'];
    if (token === first) return false;
    return (
      wordClass[token] === WordClass.number ||
      (wordClass[token] === WordClass.participle && this.getEnding(token) === Ending['-ing'])
    );
  }

  private getEnding(token: number): number {
    return this.traits.rows[this.tokens.word[token] * TRAIT_COUNT + Trait.Ending];
  }

  /**
   * `secondStart` is the first token of the second of two joined phrases. After "of", that phrase is first in the key.
   */
  private add(first: number, last: number, head: number, secondStart = last + 1): void {
    const { phrases } = this;
    const i = phrases.count++;
    if (i === phrases.first.length) this.increaseCapacity();
    phrases.first[i] = first;
    phrases.last[i] = last;
    phrases.head[i] = head;
    const offset = phrases.stemsStart[i];
    if (head === last) phrases.stemsStart[i + 1] = this.addStems(offset, first, last);
    else if (this.classes.category[head + 1] === LexicalCategory.of) {
      phrases.stemsStart[i + 1] = this.addStems(this.addStems(offset, secondStart, last), first, head);
    } else phrases.stemsStart[i + 1] = this.addStems(this.addStems(offset, first, head), secondStart, last);
  }

  private addStems(start: number, first: number, last: number): number {
    const { vocabulary, phrases } = this;
    let offset = start;
    for (let token = first; token <= last; token++) {
      const word = this.tokens.word[token];
      const partCount = vocabulary.getPartCount(word);
      if (offset + partCount > phrases.stems.length) phrases.stems = ensureCapacity(phrases.stems, offset + partCount);
      for (let part = 0; part < partCount; part++)
        phrases.stems[offset++] = vocabulary.stemIdByForm[vocabulary.getPartForm(word, part)];
    }
    return offset;
  }

  private increaseCapacity(): void {
    const { phrases } = this;
    const capacity = phrases.first.length * 2;
    phrases.first = ensureCapacity(phrases.first, capacity);
    phrases.last = ensureCapacity(phrases.last, capacity);
    phrases.head = ensureCapacity(phrases.head, capacity);
    phrases.stemsStart = ensureCapacity(phrases.stemsStart, capacity + 1);
    phrases.weight = new Float32Array(capacity);
  }
}
