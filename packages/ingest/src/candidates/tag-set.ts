/** The tags of a term candidate (Lahtinen 2000, ch. 21): the features of both learners, with their printed labels. */

import { LetterCase } from './letter-case.ts';
import { createEnum, getEnumNames } from './named-numbers.ts';
import { WordClass } from './word-class.ts';
import { LexicalCategory } from './word-lists.ts';
import { ENDING_LABELS, RARITY_LABELS, REPETITION_LABELS, TERMHOOD_LABELS } from './word-traits.ts';

/**
 * The thesis's names (21.1): A is an adjective, N a common noun, prop a proper noun and a any premodifier.
 * The patterns of one word come first, in the order of `WordClass`.
 */
export enum Pattern {
  N,
  prop,
  A,
  number,
  participle,
  V,
  ADV,
  other,
  'N-N',
  'prop-N',
  'A-N',
  'participle-N',
  'genitive-N',
  'prop-prop',
  'a-prop',
  'a-number',
  'a-ing',
  'a-a-N',
  'long prop',
  'a-a-a-N',
  longer,
  'N-of-N',
  'prop-of-prop',
  'longer of',
  'N-and-N',
  'longer and',
}

export enum Location {
  body,
  title,
  heading,
  'opening sentence',
  'first paragraph',
  'first sentence',
  'last sentence',
  'last paragraph',
}

/** Whether, and in which direction, the noun phrase extends beyond the candidate. */
const NESTING_LABELS = ['whole', 'end of a phrase', 'start of a phrase', 'middle of a phrase'] as const;

/** An adjacent token is labeled by its lexical category, or else by its word class. */
export const NEIGHBOR_LABELS = [
  ...getEnumNames(LexicalCategory).slice(0, -1),
  'edge',
  'preposition',
  ...getEnumNames(WordClass).map((name) => `other ${name}`),
];
export const Neighbor = createEnum(NEIGHBOR_LABELS);

export enum Form {
  plain,
  plural,
  genitive,
  hyphenated,
  'with digits',
  uncountable,
  'not in lexicon',
}

/** The highest-priority construction inside a phrase, before its last word. Later members have higher priority. */
export enum Inside {
  plain,
  'name then noun',
  'noun then name',
  'noun then adjective',
  participle,
  number,
  plural,
  genitive,
  'vague word',
}

interface TagType {
  name: string;
  values: readonly string[];
}

/** The tags of a word, as offsets from `Slot.Head` or `Slot.Modifier`. */
export enum WordSlot {
  Ending,
  Case,
  Form,
  Category,
  Rarity,
  Termhood,
  Repetition,
}

function createWordTagTypes(word: string): TagType[] {
  return [
    { name: `${word} ending`, values: ENDING_LABELS },
    { name: `${word} case`, values: getEnumNames(LetterCase) },
    { name: `${word} form`, values: getEnumNames(Form) },
    { name: `${word} cue`, values: getEnumNames(LexicalCategory) },
    { name: `${word} rarity`, values: RARITY_LABELS },
    { name: `${word} indexed`, values: TERMHOOD_LABELS },
    { name: `${word} repeats`, values: REPETITION_LABELS },
  ];
}

/** A candidate has one value for each. The modifier is its first word, or after "of" and "and" its last. */
export const TAG_TYPES: TagType[] = [
  { name: 'pattern', values: getEnumNames(Pattern) },
  { name: 'nesting', values: NESTING_LABELS },
  { name: 'function', values: ['none', 'subject', 'object', 'complement', 'after preposition', 'premodifier'] },
  { name: 'location', values: getEnumNames(Location) },
  { name: 'before', values: NEIGHBOR_LABELS },
  { name: 'after', values: NEIGHBOR_LABELS },
  ...createWordTagTypes('head'),
  { name: 'inside', values: getEnumNames(Inside) },
  { name: 'modifier class', values: getEnumNames(WordClass) },
  ...createWordTagTypes('modifier'),
];

/** Indexes in `TAG_TYPES`. A single-word candidate has only the tags before `Inside`. */
export enum Slot {
  Pattern = 0,
  Nesting = 1,
  Function = 2,
  Location = 3,
  Before = 4,
  After = 5,
  Head = 6,
  Inside = 13,
  ModifierClass = 14,
  Modifier = 15,
}

/** The number of tags that apply to a candidate of this pattern. */
export function getTagCount(pattern: number): number {
  return pattern <= Pattern.other ? Slot.Inside : TAG_TYPES.length;
}

/** Whether the pattern is one word that is neither a noun nor a name. */
export function isSingleNonNoun(pattern: number): boolean {
  return pattern > Pattern.prop && pattern <= Pattern.other;
}
