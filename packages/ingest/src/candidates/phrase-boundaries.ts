/** Rules that end a noun phrase between two words whose classes would allow it to continue. */
import { Feature } from '../tokenization/word-features.ts';
import type { ClassifiedTokens } from './function-words.ts';
import { LetterCase } from './letter-case.ts';
import { WordClass } from './word-class.ts';
import { LexicalCategory } from './word-lists.ts';

const MAX_UNIT_SYMBOL_LENGTH = 4;

/**
 * Marks the names in the tokens `start` to `lastName` that follow a title or a common noun: "Sen. Rudy Boschwitz",
 * "the tanker Exxon Valdez". A name that modifies a later noun is not an apposition: "kernel Fisher discriminant".
 */
export function markAppositions(classes: ClassifiedTokens, start: number, lastName: number): void {
  const { wordClass, letterCase, category, tokens, vocabulary } = classes;
  const isCapitalizedName = (token: number): boolean =>
    wordClass[token] === WordClass.name && letterCase[token] !== LetterCase.capitals;
  for (let token = start + 1; token <= lastName; token++) {
    if (wordClass[token - 1] > WordClass.name || !isCapitalizedName(token)) continue;
    const previousFeatures = vocabulary.getFeatures(tokens.word[token - 1]);
    // "Secretary of State George Shultz"
    const isAfterOffice =
      token > start + 2 &&
      category[token - 2] === LexicalCategory.of &&
      category[token - 3] === LexicalCategory.honorific;
    const isAfterTitle = isAfterOffice || category[token - 1] === LexicalCategory.honorific;
    if (!isAfterTitle && !(previousFeatures & Feature.LowerCase && letterCase[token] === LetterCase.capital)) continue;
    if (category[token - 1] === LexicalCategory['name particle']) continue;

    let end = token + 1;
    while (classes.continuesSentence(end) && isCapitalizedName(end)) end++;
    const modifiesNoun = classes.continuesSentence(end) && wordClass[end] === WordClass.noun;
    const isPossessive = vocabulary.getFeatures(tokens.word[end - 1]) & Feature.Possessive;
    const isApposition = isAfterTitle
      ? category[token] !== LexicalCategory.honorific && (end > token + 1 || previousFeatures & Feature.TrailingPeriod)
      : !modifiesNoun || isPossessive;
    if (isApposition) classes.startsApposition[token] = 1;
  }
}

/** Whether the number at `token` counts something ("Brazil's 700,000 workers") and is not part of a name ("Boeing 747"). */
export function isQuantity(classes: ClassifiedTokens, token: number): boolean {
  const { tokens, vocabulary, category } = classes;
  return (
    category[token] === LexicalCategory['time or measure'] ||
    (vocabulary.getFeatures(tokens.word[token - 1]) & Feature.Possessive) !== 0 ||
    (classes.continuesSentence(token + 1) && category[token + 1] === LexicalCategory['time or measure']) ||
    /^\p{Ll}|\d,\d{3}/u.test(vocabulary.getSpelling(tokens.word[token]))
  );
}

/** Whether a word that follows a number is an abbreviated unit that no list has, such as "bpd". */
export function isUnitSymbol({ tokens, vocabulary }: ClassifiedTokens, token: number, features: number): boolean {
  if (!(features & Feature.LowerCase) || tokens.end[token] - tokens.start[token] > MAX_UNIT_SYMBOL_LENGTH) return false;
  return (features & Feature.NotInLexicon) !== 0 || !/[aeiouy]/.test(vocabulary.getSpelling(tokens.word[token]));
}

/**
 * Whether a phrase includes or adjoins an amount or a date ("Canadian dlrs", "4th qtr net", but not the name "Labor Day"), or labels
 * one ("Revs 1,200").
 */
export function isMeasurePhrase(classes: ClassifiedTokens, first: number, last: number): boolean {
  const { category, letterCase, wordClass } = classes;
  const isFollowedByNumber = wordClass[last + 1] === WordClass.number && classes.continuesSentence(last + 1);
  if (isFollowedByNumber && (wordClass[last] !== WordClass.name || !classes.continuesSentence(first))) return true;
  const isName = letterCase[first] === LetterCase.capital && classes.continuesSentence(first);
  const start =
    !isName && classes.continuesSentence(first) && wordClass[first - 1] <= WordClass.name ? first - 1 : first;
  const end = !isName && classes.continuesSentence(last + 1) && wordClass[last + 1] <= WordClass.name ? last + 1 : last;
  for (let token = start; token <= end; token++) {
    if (category[token] === LexicalCategory['time or measure'] && !(isName && letterCase[token] === LetterCase.capital))
      return true;
  }
  return false;
}
