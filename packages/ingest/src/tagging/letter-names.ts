import { Tag, TokenFlag, type Tokens } from '../analysis.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';

/** Tags the "A" of "vitamin A" and the "I" of "World War I" as proper nouns. The treebank has too few examples. */
export function tagLetterNames({ word, start, end, tag, flags, count }: Tokens, vocabulary: Vocabulary): void {
  for (let i = 1; i < count; i++) {
    if (end[i] - start[i] !== 1 || (tag[i] !== Tag.Determiner && tag[i] !== Tag.Pronoun)) continue;
    if (flags[i] & TokenFlag.SentenceStart || !(vocabulary.getFeatures(word[i]) & Feature.Capitalized)) continue;
    const previousFeatures = vocabulary.getFeatures(word[i - 1]);
    const nextFeatures = i + 1 < count ? vocabulary.getFeatures(word[i + 1]) : Feature.Punctuation;
    // In title case and all-uppercase text, capitalization is uninformative.
    const isCaseInformative =
      previousFeatures & Feature.LowerCase ||
      (previousFeatures & Feature.Capitalized &&
        !(previousFeatures & Feature.AllCapitals) &&
        !(nextFeatures & Feature.Capitalized));
    const isName =
      tag[i] === Tag.Determiner ||
      (tag[i - 1] <= Tag.ProperNoun && nextFeatures & Feature.Punctuation) ||
      /^(?:war|type|class|phase|stage|part|group|grade)$/.test(vocabulary.forms[vocabulary.getJoinedForm(word[i - 1])]);
    if (isCaseInformative && isName) tag[i] = Tag.ProperNoun;
  }
}
