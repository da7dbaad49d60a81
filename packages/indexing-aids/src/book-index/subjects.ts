import type { Analyzer, Concept, Corrections } from '@termwise/ingest';
import {
  CollectionStatistics,
  computeWeightedTerms,
  getTag,
  isFullNounPhrase,
  isInHeading,
  LexicalCategory,
  Neighbor,
  Pattern,
  Slot,
  type TermOccurrence,
  type WeightedTerm,
} from '@termwise/ingest';
import type { Excerpt } from './excerpts.ts';
import { mapProse } from './prose.ts';
import { getIdentityKey, selectSurfaceForm } from './surface-forms.ts';
import { findUnitIndex, type Unit } from './units.ts';

/** A subject's occurrences in one unit. */
export interface Mention {
  count: number;
  /** The sum, over these occurrences, of the subject's weight in the containing excerpt. */
  salience: number;
  inHeading: boolean;
}

/** A candidate index entry, with all its surface forms. */
export interface Subject {
  term: string;
  /** The stems of its first surface form. */
  key: string;
  /** The frequency of each surface form. */
  surfaceForms: Map<string, number>;
  /** Its weight in each excerpt that contains it. */
  weights: number[];
  /** Keyed by unit index. */
  mentions: Map<number, Mention>;
  /** The number of occurrences as a complete noun phrase, and as a single non-noun. */
  fullPhraseCount: number;
  nonNounCount: number;
  /** The number of occurrences in sentences of prose, and as a complete noun phrase in headings. */
  proseCount: number;
  headingCount: number;
  /** Whether a determiner, "of" or an adjective precedes it somewhere, and whether an argument list follows it somewhere. */
  hasNounContext: boolean;
  isCalled: boolean;
  /** Whether it occurs where capitalization is informative: mid-sentence, outside headings. */
  hasInformativeCase: boolean;
  isPerson: boolean;
  /** The number of occurrences after "the", "in" or "at", which rarely precede a personal name. */
  nonPersonalCount: number;
  /** Whether the corrections determine the spelling, and whether a `keep` instruction pins it. */
  hasCorrectedSpelling: boolean;
  isPinned: boolean;
  /** The acronym that the book defines: "gross domestic product (GDP)". */
  acronym?: string;
  /** The inverted name, if the bibliography determines it. */
  heading?: string;
  concept?: Concept;
}

/** The text after an author's name in a parenthetical citation. Such occurrences are not indexed. */
const CITATION_SUFFIX_PATTERN =
  /^(?:,?\s(?:&\s|and\s)?\p{Lu}[\p{L}-]+){0,4}(?:\set\sal\.?)?,?\s(?:1[89]|20)\d\d[a-z]?(?:[,:][^()]{0,12})?[;)]/u;

const LOCATIVE_PATTERN = /\b(?:in|at|near|into|across|throughout)\s$/i;

const NOUN_CONTEXTS = new Set(
  ['the', 'a', 'demonstrative', 'possessive pronoun', 'of', 'other adjective'].map((name) => Neighbor[name]),
);

/** Weights each excerpt's terms against the other excerpts, and groups them by identity key. */
export async function collectSubjects(
  analyzer: Analyzer,
  excerpts: readonly Excerpt[],
  units: readonly Unit[],
  corrections: Corrections,
  vocabulary?: string,
): Promise<Map<string, Subject>> {
  const statistics = excerpts.length > 1 ? CollectionStatistics.fromDocuments(analyzer, excerpts) : undefined;
  const subjects = new Map<string, Subject>();
  const identities = new Map<string, string>();
  for (const excerpt of excerpts) {
    const weightedTerms = await computeWeightedTerms(analyzer, excerpt, { vocabulary }, statistics, corrections);
    const isProse = mapProse(analyzer, excerpt);
    for (const weightedTerm of weightedTerms) {
      const { candidate, person } = weightedTerm;
      const { concept } = candidate;
      const { term } = weightedTerm.indexTerm;
      if (!identities.has(term)) identities.set(term, getIdentityKey(term));
      const identity = identities.get(term) as string;
      const subject = subjects.get(identity) ?? createSubject(term, candidate.key);
      subjects.set(identity, subject);
      subject.weights.push(weightedTerm.indexTerm.weight);
      subject.isPerson ||= person === candidate;
      subject.isPinned ||= candidate.isPinned === true;
      addSurfaceForm(subject, term, candidate.occurrences.length);
      if (concept) for (const { surfaceForm } of candidate.occurrences) addSurfaceForm(subject, surfaceForm, 0);
      if (candidate.hasCorrectedSpelling || concept)
        Object.assign(subject, { term, concept, hasCorrectedSpelling: true });
      addOccurrences(subject, weightedTerm, excerpt, isProse, units);
    }
  }
  for (const subject of subjects.values()) {
    if (!subject.hasCorrectedSpelling) subject.term = selectSurfaceForm(subject.surfaceForms);
    // Without tagging, no word is nested in a phrase.
    if (analyzer.language === 'none') subject.fullPhraseCount = getFrequency(subject);
  }
  return subjects;
}

function createSubject(term: string, key: string): Subject {
  const flags = { hasInformativeCase: false, isPerson: false, hasCorrectedSpelling: false, isPinned: false };
  return {
    term,
    key,
    surfaceForms: new Map(),
    weights: [],
    mentions: new Map(),
    fullPhraseCount: 0,
    nonNounCount: 0,
    nonPersonalCount: 0,
    proseCount: 0,
    headingCount: 0,
    hasNounContext: false,
    isCalled: false,
    ...flags,
  };
}

function addOccurrences(
  subject: Subject,
  { candidate, indexTerm }: WeightedTerm,
  excerpt: Excerpt,
  isProse: Uint8Array,
  units: readonly Unit[],
): void {
  for (const occurrence of candidate.occurrences) {
    const { field, start, end } = occurrence;
    const followingText = field === 'text' ? excerpt.text.slice(end, end + 50) : '';
    if (!candidate.isPinned && /^\p{Lu}/u.test(candidate.term) && CITATION_SUFFIX_PATTERN.test(followingText)) continue;
    // An affix that the text discusses: "-ogy".
    const isAffix =
      field === 'text' &&
      (excerpt.text[start - 1] === '-' || excerpt.text[end] === '-') &&
      !candidate.nestedTerms.length;
    if (field === 'text' && isProse[start] && !isAffix) subject.proseCount++;
    subject.hasNounContext ||= NOUN_CONTEXTS.has(getTag(occurrence, Slot.Before));
    subject.isCalled ||= /^ ?\(/.test(followingText);
    subject.hasInformativeCase ||= occurrence.isCaseInformative;
    if (isNonPersonalContext(occurrence, candidate.term, excerpt)) subject.nonPersonalCount++;
    const pattern = getTag(occurrence, Slot.Pattern);
    if (pattern > Pattern.prop && pattern <= Pattern.other) subject.nonNounCount++;
    else if (isFullNounPhrase(occurrence)) subject.fullPhraseCount++;
    const unit = findUnitIndex(units, excerpt.chapter, excerpt.offset + (field === 'text' ? start : 0));
    const inHeading = isInHeading(occurrence) && isFullNounPhrase(occurrence);
    if (inHeading) subject.headingCount++;
    addMention(subject, unit, { count: 1, salience: indexTerm.weight, inHeading });
    if (followingText[1] === '(' && !candidate.concept) subject.acronym ??= findAcronym(candidate.term, followingText);
  }
}

/** True for "the Hudson" and "in London"; false for "the Freud archive" and "in Freud's view". */
function isNonPersonalContext(occurrence: TermOccurrence, term: string, excerpt: Excerpt): boolean {
  if (getTag(occurrence, Slot.Before) === LexicalCategory.the)
    return isFullNounPhrase(occurrence) || term.includes(' ');
  const { field, start, end } = occurrence;
  const text = excerpt[field] ?? '';
  return (
    isFullNounPhrase(occurrence) &&
    LOCATIVE_PATTERN.test(text.slice(Math.max(0, start - 12), start)) &&
    !/['’]/.test(text[end])
  );
}

function addSurfaceForm({ surfaceForms }: Subject, surfaceForm: string, count: number): void {
  surfaceForms.set(surfaceForm, (surfaceForms.get(surfaceForm) ?? 0) + count);
}

export function addMention({ mentions }: Subject, unit: number, added: Mention): void {
  const mention = mentions.get(unit) ?? { count: 0, salience: 0, inHeading: false };
  mention.count += added.count;
  mention.salience += added.salience;
  mention.inHeading ||= added.inHeading;
  mentions.set(unit, mention);
}

/** Returns the parenthesized acronym at the start of `followingText`, if it matches the term's initials. */
function findAcronym(term: string, followingText: string): string | undefined {
  const acronym = /^\s\((\p{Lu}{2,8})s?\)/u.exec(followingText)?.[1];
  const words = term.toUpperCase().split(/[\s-]+/);
  const spellings = [words, words.filter((word) => !/^(?:OF|AND|THE|FOR|IN|ON)$/.test(word))];
  return spellings.some((spelling) => spelling.map((word) => word[0]).join('') === acronym) ? acronym : undefined;
}

/** Merges `variant` into `subject`, unless the corrections determine the variant's spelling. */
export function mergeSubjects(subjects: Map<string, Subject>, subject: Subject, variant: Subject): void {
  if (variant === subject || variant.hasCorrectedSpelling) return;
  subjects.delete(getIdentityKey(variant.term));
  for (const weight of variant.weights) subject.weights.push(weight);
  for (const [unit, mention] of variant.mentions) addMention(subject, unit, mention);
  for (const [surfaceForm, count] of variant.surfaceForms) addSurfaceForm(subject, surfaceForm, count);
  subject.fullPhraseCount += variant.fullPhraseCount;
  subject.nonNounCount += variant.nonNounCount;
  subject.proseCount += variant.proseCount;
  subject.headingCount += variant.headingCount;
  subject.isPinned ||= variant.isPinned;
  subject.hasInformativeCase ||= variant.hasInformativeCase;
}

export function getFrequency({ mentions }: Subject): number {
  let frequency = 0;
  for (const { count } of mentions.values()) frequency += count;
  return frequency;
}
