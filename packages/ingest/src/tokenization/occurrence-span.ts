import type { Span } from '@termwise/common';
import type { Scan, Tokens } from '../analysis.ts';
import type { Vocabulary } from './vocabulary.ts';
import { Feature } from './word-features.ts';
import { splitWord } from './word-parts.ts';

/** Returns the offsets of an occurrence: those of "cooled" in "water-cooled", or of "Okafor" in "Okafor's". */
export function getOccurrenceSpan({ tokens, occurrences }: Scan, vocabulary: Vocabulary, occurrence: number): Span {
  const token = occurrences.token[occurrence];
  let firstOfToken = occurrence;
  while (firstOfToken > 0 && occurrences.token[firstOfToken - 1] === token) firstOfToken--;
  const firstPart = occurrences.position[occurrence] - occurrences.position[firstOfToken];
  const span = getPartSpan(tokens, vocabulary, token, firstPart);
  if (occurrences.width[occurrence] <= 1) return span;

  // A joined form can end in a later token.
  let lastToken = token;
  let lastPart = firstPart + occurrences.width[occurrence] - 1;
  while (lastPart >= vocabulary.getPartCount(tokens.word[lastToken])) {
    lastPart -= vocabulary.getPartCount(tokens.word[lastToken++]);
  }
  return [span[0], getPartSpan(tokens, vocabulary, lastToken, lastPart)[1]];
}

function getPartSpan(tokens: Tokens, vocabulary: Vocabulary, token: number, part: number): Span {
  const word = tokens.word[token];
  const start = tokens.start[token];
  const features = vocabulary.getFeatures(word);
  const isEntireToken =
    vocabulary.getPartCount(word) === 1 &&
    vocabulary.forms[vocabulary.getJoinedForm(word)].length === tokens.end[token] - start &&
    !(features & (Feature.Possessive | Feature.TrailingPeriod));
  if (isEntireToken || features & Feature.Unspaced) return [start, tokens.end[token]];
  const spelling = vocabulary.getSpelling(word);
  const offsets = splitWord(spelling).parts[part];
  // The spelling of a token longer than `limits.tokenLength` is truncated, so the token's end offset is used.
  return [start + offsets.start, offsets.end === spelling.length ? tokens.end[token] : start + offsets.end];
}
