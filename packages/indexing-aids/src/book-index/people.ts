import type { TermModel } from '@termwise/ingest';
import { foldText } from '@termwise/ingest';
import { areNamesCompatible, isNameSuffix, type PersonalName, parsePersonalName, stripTitle } from './names.ts';
import { getFrequency, mergeSubjects, type Subject } from './subjects.ts';
import { getIdentityKey } from './surface-forms.ts';
import { assignSurnameMentions, isLikelyLocation } from './surnames.ts';

const NAME_SHAPE_PATTERN = /^(?:\p{Lu}\p{Ll}+ ){1,2}(?:\p{Lu}\. )?\p{Lu}\p{Ll}+$/u;
const ADJECTIVE_SUFFIX_PATTERN = /(?:ian|can|ish|ese|ic|ist|ern)$/;

interface Person {
  subject: Subject;
  name: PersonalName;
}

/** Merges all forms of each person's name into one subject. */
export function mergePeople(subjects: Map<string, Subject>, model: TermModel, unitCount: number): void {
  resolveNameBoundaries(subjects, model);
  const people = groupPeopleBySurname(subjects, model);
  for (const [surname, namesakes] of people) {
    const persons = mergeNameVariants(subjects, namesakes);
    const surnameSubject = subjects.get(getIdentityKey(surname));
    if (!surnameSubject || surnameSubject.hasCorrectedSpelling) continue;
    const initialFrequency = getFrequency(surnameSubject);
    assignSurnameMentions(surnameSubject, persons, Math.max(3, unitCount / 40));
    if (getFrequency(surnameSubject) < initialFrequency / 2) subjects.delete(getIdentityKey(surname));
  }
  // "General Lee" is already counted through the nested "Lee".
  for (const [identity, { term, hasCorrectedSpelling }] of subjects) {
    if (!hasCorrectedSpelling && people.has(stripTitle(term) ?? '')) subjects.delete(identity);
  }
}

/**
 * Resolves name boundaries. "Harvey Oswald" occurs only as a suffix of "Lee Harvey Oswald", whereas "Virginian George
 * Washington" is "George Washington" with an epithet.
 */
function resolveNameBoundaries(subjects: Map<string, Subject>, model: TermModel): void {
  const longNames = [...subjects.values()].filter(
    ({ term, hasCorrectedSpelling }) => !hasCorrectedSpelling && /^\p{Lu}\S* \S+ .*\p{Lu}/u.test(term),
  );
  const isEpithet = (word: string): boolean =>
    !word.endsWith('.') &&
    !model.isGivenName(word) &&
    (ADJECTIVE_SUFFIX_PATTERN.test(word) || subjects.has(getIdentityKey(foldText(word))));
  for (const longName of longNames.sort((a, b) => a.term.length - b.term.length)) {
    const [first, ...rest] = longName.term.split(' ');
    const prefix = subjects.get(getIdentityKey([first, ...rest.slice(0, -1)].join(' ')));
    const continuesName = /^\p{Lu}\p{Ll}{2}/u.test(rest[rest.length - 1]) && /^\p{Lu}/u.test(rest[rest.length - 2]);
    if (
      prefix &&
      continuesName &&
      !prefix.hasCorrectedSpelling &&
      !prefix.fullPhraseCount &&
      getFrequency(prefix) <= getFrequency(longName)
    )
      subjects.delete(getIdentityKey(prefix.term));
    const suffix = subjects.get(getIdentityKey(rest.join(' ')));
    if (
      !suffix ||
      suffix.hasCorrectedSpelling ||
      !parsePersonalName(longName.term) ||
      !(suffix.isPerson || NAME_SHAPE_PATTERN.test(suffix.term))
    )
      continue;
    if (getFrequency(suffix) <= getFrequency(longName) && !isEpithet(first)) {
      longName.isPerson ||= suffix.isPerson;
      subjects.delete(getIdentityKey(suffix.term));
    } else if (suffix.isPerson && isEpithet(first)) {
      suffix.fullPhraseCount += longName.fullPhraseCount;
      subjects.delete(getIdentityKey(longName.term));
    }
  }
}

/** Merges compatible names with one surname. Names that the corrections spell separately remain separate. */
function mergeNameVariants(subjects: Map<string, Subject>, namesakes: readonly Person[]): Subject[] {
  const getSuffixRank = ({ name }: Person): number => Number(namesakes.some((other) => isNameSuffix(name, other.name)));
  const compareCompleteness = (a: Person, b: Person): number =>
    Number(b.subject.hasCorrectedSpelling) - Number(a.subject.hasCorrectedSpelling) ||
    getSuffixRank(a) - getSuffixRank(b) ||
    b.subject.fullPhraseCount - a.subject.fullPhraseCount;
  const distinct: Person[] = [];
  for (const person of namesakes.toSorted(compareCompleteness)) {
    const match = distinct.find(({ name }) => areNamesCompatible(name, person.name) || isNameSuffix(person.name, name));
    if (match && !person.subject.hasCorrectedSpelling) mergeSubjects(subjects, match.subject, person.subject);
    else distinct.push(person);
  }
  return distinct.map(({ subject }) => subject);
}

function groupPeopleBySurname(subjects: Map<string, Subject>, model: TermModel): Map<string, Person[]> {
  const occursAsFullPhrase = (word: string): boolean => (subjects.get(getIdentityKey(word))?.fullPhraseCount ?? 0) > 0;
  const surnames = new Set<string | undefined>();
  for (const { isPerson, term } of subjects.values()) if (isPerson) surnames.add(parsePersonalName(term)?.surname);
  const getWordFrequency = (word: string): number => {
    const subject = subjects.get(getIdentityKey(word));
    return subject ? getFrequency(subject) : 0;
  };
  /** Recognizes unlisted first names: "Booker T. Washington", "Lucretia Mott", but not "Spanish Florida". */
  const isLikelyPerson = ({ firstNames: [first, middle], surname }: PersonalName): boolean => {
    if (middle?.endsWith('.')) return true;
    const surnameSubject = subjects.get(getIdentityKey(surname));
    if (surnameSubject && isLikelyLocation(surnameSubject)) return false;
    if (middle && model.isGivenName(middle)) return !getWordFrequency(foldText(first)) && !occursAsFullPhrase(first);
    const firstNameSubject = subjects.get(getIdentityKey(first));
    const isOnlyName =
      !middle &&
      !firstNameSubject?.fullPhraseCount &&
      !firstNameSubject?.nonNounCount &&
      !getWordFrequency(foldText(first)) &&
      !ADJECTIVE_SUFFIX_PATTERN.test(first);
    return (
      isOnlyName && (surnames.has(surname) || (occursAsFullPhrase(surname) && !getWordFrequency(foldText(surname))))
    );
  };

  const people = new Map<string, Person[]>();
  for (const subject of subjects.values()) {
    const { term, isPerson, nonPersonalCount } = subject;
    const hasNameShape = isPerson || NAME_SHAPE_PATTERN.test(term);
    const name = hasNameShape && nonPersonalCount <= getFrequency(subject) / 3 ? parsePersonalName(term) : undefined;
    subject.isPerson = name !== undefined && (isPerson || isLikelyPerson(name));
    if (!name || !subject.isPerson) continue;
    if (!people.get(name.surname)?.push({ subject, name })) people.set(name.surname, [{ subject, name }]);
  }
  return people;
}
