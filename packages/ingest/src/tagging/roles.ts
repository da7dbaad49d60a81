import { Role, Tag, TokenFlag, type Tokens } from '../analysis.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';

const NOMINAL_TAGS = (1 << Tag.Noun) | (1 << Tag.ProperNoun) | (1 << Tag.Foreign);
const NOUN_PHRASE_TAGS = NOMINAL_TAGS | (1 << Tag.Adjective) | (1 << Tag.Number);

/**
 * Assigns syntactic functions to nouns and adjectives (Lahtinen 2000, 21.2). A noun phrase is a run of adjectives,
 * numbers and nouns: its last word is the head and the others are premodifiers. The head's function is determined by
 * the last preposition or verb before the phrase, or else by a verb after it.
 */
export function assignRoles(tokens: Tokens, vocabulary: Vocabulary): void {
  const { word, tag, role, flags, count } = tokens;
  role.fill(Role.None, 0, count);
  /** The function that the next head would have. */
  let expectedRole: number = Role.Subject;
  /** The function of the previous head, which a head coordinated by "and" or a comma inherits. */
  let previousRole: number = Role.Subject;

  for (let i = 0; i < count; i++) {
    if (flags[i] & TokenFlag.SentenceStart) expectedRole = previousRole = Role.Subject;
    const currentTag = tag[i];
    if ((1 << currentTag) & NOUN_PHRASE_TAGS) {
      const nextTag = i + 1 < count && !(flags[i + 1] & TokenFlag.SentenceStart) ? tag[i + 1] : Tag.Punctuation;
      // An adjective or a number after a noun begins another phrase, unless the noun is a possessive.
      const isPhraseContinued =
        (1 << nextTag) & ((1 << currentTag) & NOMINAL_TAGS ? NOMINAL_TAGS : NOUN_PHRASE_TAGS) ||
        ((1 << nextTag) & NOUN_PHRASE_TAGS && vocabulary.getFeatures(word[i]) & Feature.Possessive);
      if (isPhraseContinued) role[i] = Role.Premodifier;
      else if (currentTag === Tag.Adjective && nextTag === Tag.Coordinator && expectedRole !== Role.Complement) {
        role[i] = Role.Premodifier;
      } else {
        role[i] = previousRole =
          nextTag === Tag.Auxiliary && expectedRole !== Role.PrepositionComplement ? Role.Subject : expectedRole;
        expectedRole = Role.None;
      }
      continue;
    }
    switch (currentTag) {
      case Tag.Adposition:
        expectedRole = Role.PrepositionComplement;
        break;
      case Tag.Verb:
        if (isPremodifier(tokens, vocabulary, i)) role[i] = Role.Premodifier;
        else expectedRole = Role.Object;
        break;
      case Tag.Auxiliary:
        expectedRole = Role.Complement;
        break;
      case Tag.Subordinator:
        expectedRole = Role.Subject;
        break;
      case Tag.Pronoun:
        if (expectedRole === Role.None) expectedRole = Role.Subject;
        break;
      case Tag.Coordinator:
      case Tag.Punctuation:
        expectedRole = isNounPhraseBeforeVerb(tokens, i + 1) ? Role.Subject : previousRole;
    }
  }
}

/** Whether a verb is a participle before a noun: "the printed formula", "water-cooled engines". */
function isPremodifier({ word, tag, count }: Tokens, vocabulary: Vocabulary, verb: number): boolean {
  if (verb + 1 === count || !((1 << tag[verb + 1]) & NOUN_PHRASE_TAGS)) return false;
  return (verb > 0 && tag[verb - 1] === Tag.Determiner) || (vocabulary.getFeatures(word[verb]) & Feature.Hyphen) !== 0;
}

/** Whether a noun phrase begins at `start` and is directly followed by a verb. */
function isNounPhraseBeforeVerb({ tag, count }: Tokens, start: number): boolean {
  let index = start;
  while (index < count && (1 << tag[index]) & (NOUN_PHRASE_TAGS | (1 << Tag.Determiner))) index++;
  return index > start && index < count && (tag[index] === Tag.Verb || tag[index] === Tag.Auxiliary);
}
