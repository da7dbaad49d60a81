import { Tag, TokenFlag, type Tokens } from '../analysis.ts';
import { ensureCapacity } from '../tokenization/arrays.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';
import { classifyFunctionWord } from './function-words.ts';
import { detectSentenceCase, getLetterCase, LetterCase, SentenceCase } from './letter-case.ts';
import { isUnitSymbol, markAppositions } from './phrase-boundaries.ts';
import { WordClass } from './word-class.ts';
import { LexicalCategory } from './word-lists.ts';
import { Ending, TRAIT_COUNT, Trait, type WordTraits } from './word-traits.ts';

const WORD_CLASS_BY_TAG = [
  WordClass.noun,
  WordClass.name,
  WordClass.adjective,
  WordClass.verb,
  WordClass.adverb,
  WordClass.number,
];
/** Assigns to each token the classes over which the term patterns are defined. */
export class TokenClasses {
  wordClass = new Uint8Array(256);
  letterCase = new Uint8Array(256);
  category = new Uint8Array(256);
  /** By token: 1 if its case is that of the word itself, and not a result of its position or the sentence's style. */
  isCaseInformative = new Uint8Array(256);
  /** By token: 1 if it starts a name that the preceding word does not modify, as in "spokesman John Smith". */
  startsApposition = new Uint8Array(256);
  tokens!: Tokens;
  readonly vocabulary: Vocabulary;
  private readonly traits: WordTraits;

  constructor(vocabulary: Vocabulary, traits: WordTraits) {
    this.vocabulary = vocabulary;
    this.traits = traits;
  }

  /** Unless `isEnglish`, every word other than a stop word or a number is classified as a noun. */
  classify(tokens: Tokens, isEnglish: boolean): void {
    const { count, flags } = tokens;
    this.tokens = tokens;
    this.wordClass = ensureCapacity(this.wordClass, count);
    this.letterCase = ensureCapacity(this.letterCase, count);
    this.category = ensureCapacity(this.category, count);
    this.isCaseInformative = ensureCapacity(this.isCaseInformative, count);
    this.startsApposition = ensureCapacity(this.startsApposition, count).fill(0, 0, count);
    for (let start = 0, end = 1; start < count; start = end++) {
      while (end < count && !(flags[end] & TokenFlag.SentenceStart)) end++;
      this.classifySentence(tokens, start, end, isEnglish);
    }
  }

  /** Whether `token` exists and is in the same sentence as the preceding token. */
  continuesSentence(token: number): boolean {
    return token > 0 && token < this.tokens.count && !(this.tokens.flags[token] & TokenFlag.SentenceStart);
  }

  /** Whether no sentence or apposition starts at `token`, so that a phrase can include it and the preceding token. */
  continuesPhrase(token: number): boolean {
    return this.continuesSentence(token) && !this.startsApposition[token];
  }

  /** Whether the token's noun phrase starts before it. */
  isModified(token: number): boolean {
    return this.continuesPhrase(token) && this.wordClass[token - 1] <= WordClass.adjective;
  }

  /** Whether the token's noun phrase continues after it. */
  isModifier(token: number): boolean {
    return this.continuesPhrase(token + 1) && this.wordClass[token + 1] <= WordClass.name;
  }

  private classifySentence(tokens: Tokens, start: number, end: number, isEnglish: boolean): void {
    const { vocabulary, wordClass, letterCase, category, isCaseInformative } = this;
    const { rows } = this.traits;
    const style = detectSentenceCase(tokens, start, end, vocabulary, rows);
    let isFirstWord = true;
    let lastName = start;
    for (let token = start; token < end; token++) {
      const row = tokens.word[token] * TRAIT_COUNT;
      const features = vocabulary.getFeatures(tokens.word[token]);
      category[token] = rows[row + Trait.Category];
      if (features & Feature.Punctuation || tokens.flags[token] & TokenFlag.NonProse) {
        wordClass[token] = WordClass.punctuation;
        continue;
      }
      const isInformativePosition = style === SentenceCase.Plain && !isFirstWord;
      isFirstWord = false;
      isCaseInformative[token] = Number(isInformativePosition || (features & Feature.LowerCase) !== 0);
      letterCase[token] = rows[row + Trait.Letter]
        ? LetterCase.letter
        : getLetterCase(features, rows[row + Trait.UsualCase], isInformativePosition, style);

      if (!isEnglish) {
        wordClass[token] = classifyWithoutTag(features);
        category[token] = LexicalCategory.none;
      } else if (category[token] > LexicalCategory['function word'])
        wordClass[token] = this.classifyByTag(token, features, rows[row + Trait.Ending]);
      else {
        wordClass[token] = classifyFunctionWord(this, token, style);
        if (wordClass[token] !== WordClass['function word']) this.markAsContentWord(token);
      }
      if (token === start || wordClass[token] > WordClass.adjective) continue;
      if (wordClass[token - 1] === WordClass.number && isUnitSymbol(this, token, features))
        category[token] = LexicalCategory['time or measure'];
      else if (wordClass[token] === WordClass.name) lastName = token;
    }
    if (lastName > start) markAppositions(this, start, lastName);
  }

  private markAsContentWord(token: number): void {
    const { wordClass } = this;
    this.category[token] = LexicalCategory.none;
    if (wordClass[token] !== WordClass.name || this.letterCase[token] !== LetterCase.letter) return;
    // The tagger mistags "plan A" as a verb followed by an article.
    const isPlural = this.vocabulary.getFeatures(this.tokens.word[token - 1]) & Feature.Plural;
    if (wordClass[token - 1] === WordClass.verb && !isPlural) wordClass[token - 1] = WordClass.noun;
  }

  private classifyByTag(token: number, features: number, ending: number): WordClass {
    const tag = this.tokens.tag[token];
    if (features & Feature.Unspaced) return WordClass.other;
    if (tag === Tag.Verb) {
      const isInflected = ending === Ending['-ing'] || ending === Ending['-ed'] || features & Feature.Hyphen;
      return isInflected ? WordClass.participle : WordClass.verb;
    }
    // "2-Poisson" and "12-bit" are modifiers, not quantities.
    if (tag === Tag.Number && features & Feature.Hyphen && features & Feature.Digit && !(features & Feature.Letterless))
      return WordClass.adjective;
    if (tag <= Tag.Number) return WORD_CLASS_BY_TAG[tag];
    if (tag === Tag.Foreign) return WordClass.noun;
    // A closed-class tag that the lexicon does not confirm can be a tagging error, so the word remains a candidate.
    return tag > Tag.Symbol && this.isClosedClass(this.tokens.word[token])
      ? WordClass['function word']
      : WordClass.other;
  }

  private isClosedClass(word: number): boolean {
    return (
      (this.vocabulary.getFeatures(word) & Feature.FunctionWord) !== 0 || /['’]/.test(this.vocabulary.getSpelling(word))
    );
  }
}

function classifyWithoutTag(features: number): WordClass {
  if (features & Feature.FunctionWord) return WordClass['function word'];
  return features & Feature.Letterless ? WordClass.number : WordClass.noun;
}
