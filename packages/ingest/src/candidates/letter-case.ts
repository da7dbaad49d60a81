import { TokenFlag, type Tokens } from '../analysis.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';
import { LexicalCategory } from './word-lists.ts';
import { TRAIT_COUNT, Trait, UsualCase } from './word-traits.ts';

/** The case of a token. It is uninformative at the start of a sentence, in a heading and in all-uppercase text. */
export enum LetterCase {
  'lower case',
  capital,
  capitals,
  unknown,
  'usually capital',
  letter,
}

/** The capitalization style of a sentence. Case is informative only in `Plain`. */
export enum SentenceCase {
  Plain,
  TitleCase,
  Capitals,
}

/** Returns the style of the sentence with the tokens `[start, end)`. `rows` is `WordTraits.rows`. */
export function detectSentenceCase(
  { word, flags }: Tokens,
  start: number,
  end: number,
  vocabulary: Vocabulary,
  rows: Uint8Array,
): SentenceCase {
  const isHeading = flags[start] & TokenFlag.Heading;
  let capitalizedCount = 0;
  let isAllUpperCase = true;
  for (let token = start; token < end; token++) {
    const features = vocabulary.getFeatures(word[token]);
    if (features & Feature.LowerCase) {
      // Function words are lowercase in title case.
      if (!isHeading || rows[word[token] * TRAIT_COUNT + Trait.Category] > LexicalCategory['function word'])
        return SentenceCase.Plain;
      isAllUpperCase = false;
    } else if (features & Feature.Capitalized) {
      capitalizedCount++;
      isAllUpperCase &&= (features & Feature.AllCapitals) !== 0 || rows[word[token] * TRAIT_COUNT + Trait.Letter] === 1;
    }
  }
  if (isAllUpperCase && capitalizedCount > 1) return SentenceCase.Capitals;
  return isHeading || capitalizedCount > 3 ? SentenceCase.TitleCase : SentenceCase.Plain;
}

/** Unless `isCaseInformative`, falls back to the word's `usualCase` in the background corpus. */
export function getLetterCase(
  features: number,
  usualCase: number,
  isCaseInformative: boolean,
  style: SentenceCase,
): LetterCase {
  if (features & Feature.AllCapitals && style !== SentenceCase.Capitals) return LetterCase.capitals;
  if (features & Feature.Capitalized && isCaseInformative) return LetterCase.capital;
  if (usualCase === UsualCase.Capital)
    return features & Feature.Capitalized ? LetterCase.capital : LetterCase['usually capital'];
  return features & Feature.Capitalized && usualCase === UsualCase.Unknown
    ? LetterCase.unknown
    : LetterCase['lower case'];
}
