import type { TermModel } from '@termwise/ingest';
import { parsePersonalName } from './names.ts';
import { mergeSubjects, type Subject } from './subjects.ts';
import { isLikelyLocation } from './surnames.ts';

/** At the start of an entry: "Katz, Slava M.", "van Dijk, Teun A.", "Sparck Jones, K.". */
const INVERTED_NAME_PATTERN =
  /(?<=^[\s*•-]*|\d[\].)] ?)((?:\p{Ll}{2,3} )?\p{Lu}[\p{L}'’-]+(?: \p{Lu}\p{Ll}+)?), ((?:\p{Lu}\p{Ll}+(?:-\p{Lu}\p{Ll}+)?|\p{Lu}\.)(?: ?\p{Lu}\.)*)(?=[,.]| and | & | \(?\d)/gmu;
/** A later author of an entry: "and Mark H. Chignell." */
const FORWARD_NAME_PATTERN =
  /(?<=(?:,| and) )((?:\p{Lu}\p{Ll}+|\p{Lu}\.)(?: ?\p{Lu}\.)*) (\p{Lu}[\p{L}'’-]+)(?=,|\. \(?\d| and )/gu;

/**
 * Completes each bare surname from the only person of that name in the book or in its bibliography: "Katz" becomes
 * "Katz, Slava M.". Also corrects the headings of compound surnames: "Sparck Jones, Karen".
 */
export function completeSurnames(subjects: Map<string, Subject>, bibliography: string, model: TermModel): void {
  const citedNames = parseCitedNames(bibliography, model);
  const peopleBySurname = new Map<string, Subject[]>();
  for (const subject of subjects.values()) {
    const name = subject.isPerson && !subject.hasCorrectedSpelling && parsePersonalName(subject.term);
    if (!name) continue;
    const surname = `${name.firstNames.at(-1)} ${name.surname}`;
    if (citedNames.has(surname))
      subject.heading = `${surname}, ${name.firstNames.slice(0, -1).join(' ') || citedNames.get(surname)?.[0]}`;
    peopleBySurname.set(name.surname, [...(peopleBySurname.get(name.surname) ?? []), subject]);
  }

  for (const subject of subjects.values()) {
    const { term, key, isPerson, hasCorrectedSpelling } = subject;
    if (isPerson || hasCorrectedSpelling || isLikelyLocation(subject)) continue;
    const firstNames = citedNames.get(term) ?? [];
    const people = peopleBySurname.get(term.replace(/^\p{Ll}{2,3} /u, '')) ?? [];
    // A surname in the background corpus may denote a more famous person: Newton is not John Newton.
    if (people.length === 1 && (firstNames.length || !model.background.get(key)))
      mergeSubjects(subjects, people[0], subject);
    else if (!people.length && new Set(firstNames.map((name) => name[0])).size === 1) {
      const longest = firstNames.reduce((a, b) => (b.length > a.length ? b : a));
      Object.assign(subject, { heading: `${term}, ${longest}`, isPerson: true });
    }
  }
}

/** Maps each surname to the first names or initials with which it is cited. */
function parseCitedNames(bibliography: string, model: TermModel): Map<string, string[]> {
  const names = new Map<string, string[]>();
  const addName = (surname: string, firstNames: string): void => {
    if (!names.get(surname)?.push(firstNames)) names.set(surname, [firstNames]);
  };
  for (const [, surname, firstNames] of bibliography.matchAll(INVERTED_NAME_PATTERN)) addName(surname, firstNames);
  for (const [, firstNames, surname] of bibliography.matchAll(FORWARD_NAME_PATTERN))
    if (firstNames.endsWith('.') || model.isGivenName(firstNames)) addName(surname, firstNames);
  return names;
}
