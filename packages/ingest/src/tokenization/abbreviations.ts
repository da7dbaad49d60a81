import type { Tokens } from '../analysis.ts';
import type { Tokenizer } from './tokenizer.ts';
import type { Vocabulary } from './vocabulary.ts';
import { Feature } from './word-features.ts';

const INITIALISM = /(?:^|[-/])(?:\p{L}\.)+\p{L}$|^Ph\.D$/u;

/** Merges an abbreviation and its period into one token, so that "Dr. J. Smith" contains no sentence boundary. */
export function joinAbbreviations(tokenizer: Tokenizer, vocabulary: Vocabulary): void {
  const { tokens, codes } = tokenizer;
  const { word, start, end, count } = tokens;
  let outputCount = 0;
  for (let i = 0; i < count; i++) {
    const isPeriod = codes[start[i]] === 46 && end[i] - start[i] === 1;
    if (
      isPeriod &&
      outputCount > 0 &&
      end[outputCount - 1] === start[i] &&
      isAbbreviationPeriod(tokens, vocabulary, outputCount - 1, i + 1)
    ) {
      word[outputCount - 1] = tokenizer.internWord(start[outputCount - 1], end[i]);
      end[outputCount - 1] = end[i];
    } else {
      word[outputCount] = word[i];
      start[outputCount] = start[i];
      end[outputCount++] = end[i];
    }
  }
  tokens.count = outputCount;
}

/** Whether `features` describe a capitalized function word ("The", "He"), which indicates a sentence start. */
export function isSentenceOpener(features: number): boolean {
  return (features & (Feature.Capitalized | Feature.AllCapitals | Feature.FunctionWord)) === SENTENCE_OPENER_FEATURES;
}

const SENTENCE_OPENER_FEATURES = Feature.Capitalized | Feature.FunctionWord;

function isAbbreviationPeriod(
  { word, start, end, count }: Tokens,
  vocabulary: Vocabulary,
  token: number,
  next: number,
): boolean {
  if (vocabulary.getPartCount(word[token]) > 1) return INITIALISM.test(vocabulary.getSpelling(word[token]));
  const features = vocabulary.getFeatures(word[token]);
  const isLetter = end[token] - start[token] === 1 && (features & (Feature.Capitalized | Feature.LowerCase)) !== 0;
  if (next === count || !(isLetter || features & Feature.Abbreviation)) return false;

  const nextFeatures = vocabulary.getFeatures(word[next]);
  const isNextLetter = end[next] - start[next] === 1 && next + 1 < count && start[next + 1] === end[next];
  if (isSentenceOpener(nextFeatures) && !isNextLetter) return false;
  if (!(nextFeatures & Feature.Capitalized)) return true;
  // Before a capital: "Dr. Okafor" and "Roe v. Wade", but not "10 mm. Results" or "vitamin C. Patients".
  const previousFeatures = token > 0 ? vocabulary.getFeatures(word[token - 1]) : 0;
  if (features & Feature.LowerCase) return /^(?:vs?|cf|viz)$/.test(vocabulary.getSpelling(word[token]));
  return (
    !isLetter || isNextLetter || (previousFeatures & (Feature.LowerCase | Feature.FunctionWord)) !== Feature.LowerCase
  );
}
