import { Tag, TokenFlag, type Tokens } from '../analysis.ts';
import type { Vocabulary } from '../tokenization/vocabulary.ts';
import { Feature } from '../tokenization/word-features.ts';
import { Form, Inside, Location, Neighbor, Pattern, Slot, TAG_TYPES, WordSlot } from './tag-set.ts';
import type { TokenClasses } from './token-classes.ts';
import { WordClass } from './word-class.ts';
import { LexicalCategory } from './word-lists.ts';
import { TRAIT_COUNT, Trait, type WordTraits } from './word-traits.ts';

const { edge: BOUNDARY_TAG, preposition: PREPOSITION_TAG, 'other noun': FIRST_WORD_CLASS_TAG } = Neighbor;

/** Computes the tag combination of a candidate. */
export class CandidateTagger {
  private readonly tags = new Uint8Array(TAG_TYPES.length);
  private readonly vocabulary: Vocabulary;
  private readonly traits: WordTraits;
  private readonly classes: TokenClasses;

  constructor(vocabulary: Vocabulary, traits: WordTraits, classes: TokenClasses) {
    this.vocabulary = vocabulary;
    this.traits = traits;
    this.classes = classes;
  }

  /** Returns one value for each of `TAG_TYPES`, in an array that the next call overwrites. */
  tag(tokens: Tokens, first: number, last: number, head: number, isTitle: boolean): Uint8Array {
    const { tags, classes } = this;
    const { wordClass } = classes;
    tags[Slot.Nesting] = (classes.isModified(first) ? 1 : 0) | (classes.isModifier(last) ? 2 : 0);
    tags[Slot.Function] = tokens.role[head];
    tags[Slot.Location] = isTitle ? Location.title : getLocationTag(tokens.flags[first]);
    tags[Slot.Before] = classes.continuesSentence(first) ? this.getNeighborTag(tokens, first - 1) : BOUNDARY_TAG;
    tags[Slot.After] = classes.continuesSentence(last + 1) ? this.getNeighborTag(tokens, last + 1) : BOUNDARY_TAG;
    this.tagWord(tokens, head, Slot.Head);
    if (first === last) {
      tags[Slot.Pattern] = wordClass[head];
      return tags;
    }
    const modifier = head === last ? first : last;
    tags[Slot.Pattern] =
      head === last ? this.getPhrasePattern(tokens, first, last) : this.getJoinedPattern(first, last, head);
    tags[Slot.Inside] = this.getInsideTag(tokens, first, last);
    tags[Slot.ModifierClass] = wordClass[modifier];
    this.tagWord(tokens, modifier, Slot.Modifier);
    return tags;
  }

  private tagWord(tokens: Tokens, token: number, slot: number): void {
    const { tags, classes } = this;
    const { rows } = this.traits;
    const row = tokens.word[token] * TRAIT_COUNT;
    tags[slot + WordSlot.Ending] = rows[row + Trait.Ending];
    tags[slot + WordSlot.Case] = classes.letterCase[token];
    tags[slot + WordSlot.Form] = getFormTag(this.vocabulary.getFeatures(tokens.word[token]));
    tags[slot + WordSlot.Category] = classes.category[token];
    tags[slot + WordSlot.Rarity] = rows[row + Trait.Rarity];
    tags[slot + WordSlot.Termhood] = rows[row + Trait.Termhood];
    tags[slot + WordSlot.Repetition] = rows[row + Trait.Repetition];
  }

  private getNeighborTag(tokens: Tokens, token: number): number {
    const category = this.classes.category[token];
    if (category === LexicalCategory['function word'] && tokens.tag[token] === Tag.Adposition) return PREPOSITION_TAG;
    return category === LexicalCategory.none ? FIRST_WORD_CLASS_TAG + this.classes.wordClass[token] : category;
  }

  private getPhrasePattern(tokens: Tokens, first: number, last: number): number {
    const { wordClass } = this.classes;
    const firstWordClass = wordClass[first];
    const lastWordClass = wordClass[last];
    const wordCount = last - first + 1;
    if (lastWordClass === WordClass.number) return Pattern['a-number'];
    if (lastWordClass === WordClass.participle) return Pattern['a-ing'];
    if (firstWordClass === WordClass.name && lastWordClass === WordClass.name)
      return wordCount === 2 ? Pattern['prop-prop'] : Pattern['long prop'];
    if (wordCount > 2)
      return wordCount === 3 ? Pattern['a-a-N'] : wordCount === 4 ? Pattern['a-a-a-N'] : Pattern.longer;
    if (lastWordClass === WordClass.name) return Pattern['a-prop'];
    if (this.vocabulary.getFeatures(tokens.word[first]) & Feature.Possessive) return Pattern['genitive-N'];
    if (firstWordClass === WordClass.noun) return Pattern['N-N'];
    if (firstWordClass === WordClass.name) return Pattern['prop-N'];
    return firstWordClass === WordClass.participle ? Pattern['participle-N'] : Pattern['A-N'];
  }

  private getJoinedPattern(first: number, last: number, head: number): number {
    const { wordClass, category } = this.classes;
    const isShort = last - first === 2;
    if (category[head + 1] === LexicalCategory.and) return isShort ? Pattern['N-and-N'] : Pattern['longer and'];
    if (wordClass[head] === WordClass.name && wordClass[last] !== WordClass.noun) return Pattern['prop-of-prop'];
    return isShort ? Pattern['N-of-N'] : Pattern['longer of'];
  }

  private getInsideTag(tokens: Tokens, first: number, last: number): number {
    const { wordClass, category } = this.classes;
    let inside = Inside.plain;
    for (let token = first; token < last; token++) {
      const features = this.vocabulary.getFeatures(tokens.word[token]);
      const next = wordClass[token + 1];
      let tokenTag = Inside.plain;
      if (token > first && category[token] === LexicalCategory['vague modifier']) tokenTag = Inside['vague word'];
      else if (features & Feature.Possessive) tokenTag = Inside.genitive;
      else if (wordClass[token] === WordClass.noun && features & Feature.Plural) tokenTag = Inside.plural;
      else if (wordClass[token] === WordClass.number) tokenTag = Inside.number;
      else if (next === WordClass.participle) tokenTag = Inside.participle;
      else if (wordClass[token] <= WordClass.name && next === WordClass.adjective)
        tokenTag = Inside['noun then adjective'];
      else if (wordClass[token] === WordClass.noun && next === WordClass.name) tokenTag = Inside['noun then name'];
      else if (wordClass[token] === WordClass.name && next === WordClass.noun) tokenTag = Inside['name then noun'];
      if (tokenTag > inside) inside = tokenTag;
    }
    return inside;
  }
}

function getLocationTag(flags: number): number {
  if (flags & TokenFlag.Heading) return Location.heading;
  if (flags & TokenFlag.FirstParagraph)
    return flags & TokenFlag.FirstSentence ? Location['opening sentence'] : Location['first paragraph'];
  if (flags & TokenFlag.FirstSentence) return Location['first sentence'];
  if (flags & TokenFlag.LastSentence) return Location['last sentence'];
  return flags & TokenFlag.LastParagraph ? Location['last paragraph'] : Location.body;
}

function getFormTag(features: number): number {
  if (features & Feature.Possessive) return Form.genitive;
  if (features & Feature.Digit) return Form['with digits'];
  if (features & Feature.Hyphen) return Form.hyphenated;
  if (features & Feature.Plural) return Form.plural;
  if (features & Feature.Uncountable) return Form.uncountable;
  return features & Feature.NotInLexicon ? Form['not in lexicon'] : Form.plain;
}
