/** Splits a word that documents may have as two. Each split is the text of a `sequence` term. */
import { CompoundRole, canFormCompound, Feature, getCompoundRoles, type Vocabulary } from '@termwise/ingest';

/** A shorter content word is too often a part by coincidence. */
const MIN_PART_LENGTH = 3;
const MAX_COMPOUND_LENGTH = 32;
const CODE = /^(\p{L}+)(\d+)$|^(\d+)(\p{L}+)$/u;

/** Returns the splits into two words of the lexicon, which are probable enough to be searched without a lookup. */
export function findLexiconSplits(vocabulary: Vocabulary, form: string): string[] {
  return splitIntoWords(vocabulary, form, 0);
}

/** Returns the plausible splits of an unindexed word: "blue fox" for "bluefox", and "b 12" for "b12". */
export function listSplits(vocabulary: Vocabulary, form: string): string[] {
  if (!/\d/.test(form)) return splitIntoWords(vocabulary, form, 1);
  const parts = CODE.exec(form)?.slice(1).filter(Boolean);
  return parts ? [parts.map((part) => vocabulary.stem(part)).join(' ')] : [];
}

/** @param maxUnknownParts How many of the two parts may be missing from the lexicon, if the language has one. */
function splitIntoWords(vocabulary: Vocabulary, form: string, maxUnknownParts: number): string[] {
  const splits: string[] = [];
  for (let offset = 2; offset <= form.length - 2 && form.length <= MAX_COMPOUND_LENGTH; offset++) {
    const first = form.slice(0, offset);
    const firstFeatures = vocabulary.getFormFeatures(first);
    const firstUnknownCount = countUnknown(firstFeatures);
    const firstRoles = firstUnknownCount > maxUnknownParts ? 0 : getPartRoles(first, firstFeatures);
    if (!(firstRoles & CompoundRole.First)) continue;
    const second = form.slice(offset);
    const secondFeatures = getSingularFeatures(vocabulary, second);
    if (firstUnknownCount + countUnknown(secondFeatures) > maxUnknownParts) continue;
    if (canFormCompound(firstRoles, getPartRoles(second, secondFeatures))) {
      splits.push(`${vocabulary.stem(first)} ${vocabulary.stem(second)}`);
    }
  }
  return splits;
}

/** The lexicon lacks most regular plurals. */
function getSingularFeatures(vocabulary: Vocabulary, form: string): number {
  const features = vocabulary.getFormFeatures(form);
  const isUnknownPlural = features & Feature.NotInLexicon && features & Feature.Plural;
  return isUnknownPlural ? vocabulary.getFormFeatures(form.slice(0, -1)) : features;
}

function countUnknown(features: number): number {
  return features & Feature.NotInLexicon ? 1 : 0;
}

function getPartRoles(form: string, features: number): number {
  const isTooShort = form.length < MIN_PART_LENGTH && !(features & Feature.FunctionWord);
  return isTooShort ? 0 : getCompoundRoles(form, features);
}
