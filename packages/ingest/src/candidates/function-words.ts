import { Tag, type Tokens } from '../analysis.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';
import { LetterCase, SentenceCase } from './letter-case.ts';
import { WordClass } from './word-class.ts';
import { LexicalCategory } from './word-lists.ts';

/** The state of `TokenClasses` that these rules read. */
export interface ClassifiedTokens {
  vocabulary: Vocabulary;
  tokens: Tokens;
  wordClass: Uint8Array;
  letterCase: Uint8Array;
  category: Uint8Array;
  startsApposition: Uint8Array;
  continuesSentence(token: number): boolean;
}

/** Nouns after which a lowercase "a" is a name. */
const LETTER_DESIGNATED_NOUNS = new Set(['vitamin', 'hepatitis', 'influenza']);
const NOUN_HOMOGRAPHS = new Set(['will', 'can', 'might']);
const LATIN_A_COMPLEMENTS = new Set(['priori', 'posteriori', 'fortiori']);

/**
 * Returns the class of a listed function word. The preceding tokens must be classified. The result is a name in "IT",
 * "the WHO", "The Who" and "vitamin A", a noun in "free will", and an adjective in "a priori".
 */
export function classifyFunctionWord(classes: ClassifiedTokens, token: number, style: SentenceCase): WordClass {
  const { vocabulary, tokens, wordClass, category } = classes;
  const previousClass = classes.continuesSentence(token) ? wordClass[token - 1] : WordClass.punctuation;
  if (category[token] === LexicalCategory.a && classes.letterCase[token] === LetterCase.letter) {
    const previousForm =
      previousClass < WordClass['function word']
        ? vocabulary.forms[vocabulary.getJoinedForm(tokens.word[token - 1])]
        : '';
    if (LETTER_DESIGNATED_NOUNS.has(previousForm)) return WordClass.name;
    if (classes.continuesSentence(token + 1) && LATIN_A_COMPLEMENTS.has(vocabulary.getSpelling(tokens.word[token + 1])))
      return WordClass.adjective;
  }
  if (style !== SentenceCase.Capitals && !(vocabulary.getFeatures(tokens.word[token]) & Feature.LowerCase)) {
    return isName(classes, token, previousClass, style) ? WordClass.name : WordClass['function word'];
  }
  const isModified =
    previousClass === WordClass.adjective ||
    (classes.continuesSentence(token) && category[token - 1] <= LexicalCategory['possessive pronoun']);
  if (!isModified) return WordClass['function word'];
  // A modal without a following verb is a noun, regardless of its tag.
  const isModalWithoutVerb =
    NOUN_HOMOGRAPHS.has(vocabulary.getSpelling(tokens.word[token])) &&
    !(classes.continuesSentence(token + 1) && isVerbal(tokens.tag[token + 1]));
  const isNoun =
    tokens.tag[token] === Tag.Noun || (isModalWithoutVerb && category[token - 1] !== LexicalCategory.demonstrative);
  return isNoun ? WordClass.noun : WordClass['function word'];
}

/** Whether a capitalized function word is a name. The sentence must not be all uppercase. */
function isName(classes: ClassifiedTokens, token: number, previousClass: WordClass, style: SentenceCase): boolean {
  const { category } = classes;
  const { word, tag } = classes.tokens;
  if (classes.vocabulary.getFeatures(word[token]) & Feature.AllCapitals)
    return category[token] !== LexicalCategory.and && category[token] !== LexicalCategory.or;
  if (classes.letterCase[token] !== LetterCase.letter) {
    if (classes.continuesSentence(token) && category[token - 1] === LexicalCategory.the) return true;
    return (
      tag[token] === Tag.ProperNoun &&
      style === SentenceCase.Plain &&
      category[token] === LexicalCategory['function word']
    );
  }
  const isSentenceEnd = !classes.continuesSentence(token + 1);
  if (category[token] === LexicalCategory.a) {
    if (style === SentenceCase.Plain) return previousClass !== WordClass.punctuation;
    return previousClass <= WordClass.name && (isSentenceEnd || tag[token] <= Tag.ProperNoun);
  }
  // "World War I", but not "in Paris I saw".
  return previousClass === WordClass.name && (isSentenceEnd || tag[token] !== Tag.Pronoun || !isVerbal(tag[token + 1]));
}

function isVerbal(tag: number): boolean {
  return tag === Tag.Verb || tag === Tag.Auxiliary || tag === Tag.Adverb || tag === Tag.Particle;
}
