import type { Analyzer, TermModel } from '@termwise/ingest';
import { getLexicalCategory, LexicalCategory } from '@termwise/ingest';
import { parsePersonalName } from './names.ts';
import { createNoiseFilter } from './noise-filters.ts';
import { getFrequency, type Subject } from './subjects.ts';
import { getIdentityKey } from './surface-forms.ts';
import { isLikelyLocation } from './surnames.ts';

/** A reference to a word, not a separate subject: "the term accommodation". */
const METALINGUISTIC_PATTERN = /^(?:term|word|phrase|concept) (?!of )/;

/**
 * A phrase with a past-tense verb is usually a clause ("Freud treated hysteria"), unless it recurs ("learned
 * helplessness").
 */
const PAST_TENSE_PATTERN = /(?:^| )\p{Ll}{2,}[^e ]ed /u;

const MAX_RECURRENT_PHRASE_FACTOR = 2;
const MAX_NAMED_CONCEPT_FACTOR = 4;
const NAMED_CONCEPT_PATTERN = /^\S*\p{Lu}\p{Ll}\S* \p{Ll}+$/u;
const SINGLE_OCCURRENCE_FACTOR = 0.5;

/** Returns the eligible subjects: pinned ones first, then by descending weight in the book. */
export async function rankSubjects(
  subjects: ReadonlyMap<string, Subject>,
  { termModel: model, language }: Analyzer,
): Promise<Subject[]> {
  const firstNames = new Set(
    [...subjects.values()].flatMap(
      ({ isPerson, term, heading }) =>
        (isPerson && (heading?.split(', ')[1].split(' ') ?? parsePersonalName(term)?.firstNames)) || [],
    ),
  );
  const isNoise = language === 'en' ? await createNoiseFilter(subjects, model) : () => false;
  const surnames = new Set(
    [...subjects.values()].filter(({ isPerson }) => isPerson).map(({ term }) => term.split(' ').at(-1)),
  );
  // "automatic keyword" is only the start of "automatic keyword indexing", whose last word was tagged as a verb.
  const extensionFrequencies = new Map<string, number>();
  for (const subject of subjects.values()) {
    const prefix = /^(.+ .+) \S+ing$/.exec(subject.term)?.[1];
    if (prefix) extensionFrequencies.set(prefix, getFrequency(subject));
  }
  const isEligible = (subject: Subject): boolean =>
    isValidHeading(subject) &&
    (extensionFrequencies.get(subject.term) ?? 0) < Math.max(2, getFrequency(subject)) &&
    !isBareFirstName(subject, firstNames, model) &&
    !isCoordination(subject, subjects) &&
    !isCoauthorPair(subject.term, surnames) &&
    !isNoise(subject);
  return Array.from(subjects.values())
    .filter((subject) => subject.isPinned || subject.hasCorrectedSpelling || isEligible(subject))
    .map((subject) => ({ subject, weight: computeBookWeight(subject) }))
    .sort((a, b) => Number(b.subject.isPinned) - Number(a.subject.isPinned) || b.weight - a.weight)
    .map(({ subject }) => subject);
}

/** Accepts nouns and names; rejects verbs, adjectives, numbers and terms that occur mostly nested in longer phrases. */
function isValidHeading(subject: Subject): boolean {
  const { term, fullPhraseCount, nonNounCount, isPerson } = subject;
  if (!/\p{L}.|.\p{L}/u.test(term)) return false;
  if (isPerson) return fullPhraseCount > 0;
  if (PAST_TENSE_PATTERN.test(term) && getFrequency(subject) === 1) return false;
  if (METALINGUISTIC_PATTERN.test(term) && subject.nonPersonalCount > getFrequency(subject) * 0.8) return false;
  // Words such as "June" and "example", unless they are acronyms: WHO, IT.
  if (/\p{Ll}/u.test(term) && getLexicalCategory(term.toLowerCase()) !== LexicalCategory.none) return false;
  return fullPhraseCount > nonNounCount && fullPhraseCount >= getFrequency(subject) / (/\p{Lu}/u.test(term) ? 3 : 6);
}

/** Whether a subject is a first name in few units: "Alice" in an example, or that of someone whom the book names. */
function isBareFirstName(subject: Subject, firstNames: ReadonlySet<string>, model: TermModel): boolean {
  const { term, mentions, isPerson } = subject;
  if (isPerson || mentions.size >= 5 || !/^\p{Lu}\p{Ll}+$/u.test(term)) return false;
  return model.isGivenName(term) || (firstNames.has(term) && !isLikelyLocation(subject));
}

/**
 * Whether a subject is a coordination, such as "prejudice and discrimination", whose conjuncts are each more frequent.
 */
function isCoordination(subject: Subject, subjects: ReadonlyMap<string, Subject>): boolean {
  const conjuncts = /\p{Lu}/u.test(subject.term) ? [] : subject.term.split(' and ');
  const fullPhraseCounts = conjuncts.map((conjunct) => subjects.get(getIdentityKey(conjunct))?.fullPhraseCount ?? 0);
  return conjuncts.length > 1 && Math.min(...fullPhraseCounts) > getFrequency(subject);
}

/** Each of "Robertson and Sparck Jones" has an entry already. */
function isCoauthorPair(term: string, surnames: ReadonlySet<string | undefined>): boolean {
  const conjuncts = term.split(' and ');
  return conjuncts.length > 1 && conjuncts.every((conjunct) => surnames.has(conjunct.split(' ').at(-1)));
}

/** Sums the excerpt weights with geometric decay, so one thorough discussion outweighs many passing mentions. */
function computeBookWeight(subject: Subject): number {
  const { term, fullPhraseCount, isPerson } = subject;
  // The model sees one excerpt at a time, but a phrase that recurs through the book is part of its terminology.
  const isRecurrentPhrase = !isPerson && fullPhraseCount > 2 && term.includes(' ');
  // The model underrates a named concept with a general head: "2-Poisson model", "Markov process".
  const maxFactor = NAMED_CONCEPT_PATTERN.test(term) ? MAX_NAMED_CONCEPT_FACTOR : MAX_RECURRENT_PHRASE_FACTOR;
  const singleOccurrenceFactor = getFrequency(subject) === 1 ? SINGLE_OCCURRENCE_FACTOR : 1;
  const factor = isRecurrentPhrase ? Math.min(maxFactor, fullPhraseCount / 2) : singleOccurrenceFactor;
  return (
    factor * subject.weights.toSorted((a, b) => b - a).reduce((sum, weight, rank) => sum + weight * 0.4 ** rank, 0)
  );
}
