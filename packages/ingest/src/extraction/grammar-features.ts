import { Role } from '../analysis.ts';
import { LetterCase } from '../candidates/letter-case.ts';
import { Form, getTagCount, Neighbor, Slot, WordSlot } from '../candidates/tag-set.ts';
import { getTag, isInHeading } from './document-terms.ts';
import { MISSING_VALUE } from './ranker.ts';
import type { TermMeasures } from './term-measures.ts';

const WORD_SLOTS = [WordSlot.Ending, WordSlot.Form, WordSlot.Category];
const TERM_SLOTS = [
  Slot.Pattern,
  ...WORD_SLOTS.map((slot) => Slot.Head + slot),
  Slot.Inside,
  Slot.ModifierClass,
  ...WORD_SLOTS.map((slot) => Slot.Modifier + slot),
];
const CONTEXT_SLOTS = [Slot.Before, Slot.After, Slot.Function, Slot.Nesting];
const PRECEDING_CATEGORIES = parseNeighborCategories(
  'the, a, demonstrative, of, as, naming verb, edge, opening bracket, comma, quote, or, and',
);
const FOLLOWING_CATEGORIES = parseNeighborCategories(
  'of, be, defining verb, opening bracket, closing bracket, comma, dash or colon, and',
);

/** Returns the tags of a term's highest-weighted and first occurrences, and the ratios of its neighbor categories. */
export function computeGrammarFeatures({ candidate: { occurrences, term }, maxTagWeight }: TermMeasures): number[] {
  const best = occurrences.find(({ weight }) => weight === maxTagWeight) ?? occurrences[0];
  const first = occurrences.find((occurrence) => !isInHeading(occurrence)) ?? best;
  const slotCount = getTagCount(getTag(best, Slot.Pattern));
  const getTagRatio = (slot: number, value: number): number => {
    let count = 0;
    for (const occurrence of occurrences) if (getTag(occurrence, slot) === value) count++;
    return count / occurrences.length;
  };
  return [
    ...TERM_SLOTS.map((slot) => (slot < slotCount ? getTag(best, slot) : MISSING_VALUE)),
    first.weight,
    first.weight / maxTagWeight,
    ...CONTEXT_SLOTS.map((slot) => getTag(first, slot)),
    getTagRatio(Slot.Head + WordSlot.Case, LetterCase.capital),
    getTagRatio(Slot.Head + WordSlot.Case, LetterCase.capitals),
    getTagRatio(Slot.Function, Role.Subject),
    getTagRatio(Slot.Head + WordSlot.Form, Form.plural),
    Number(/^\p{Lu}/u.test(term)),
    ...PRECEDING_CATEGORIES.map((category) => getTagRatio(Slot.Before, category)),
    ...FOLLOWING_CATEGORIES.map((category) => getTagRatio(Slot.After, category)),
  ];
}

function parseNeighborCategories(names: string): number[] {
  return names.split(', ').map((name) => Neighbor[name]);
}
