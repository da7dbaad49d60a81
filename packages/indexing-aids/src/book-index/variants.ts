import { foldText } from '@termwise/ingest';
import { getFrequency, mergeSubjects, type Subject } from './subjects.ts';
import { getIdentityKey } from './surface-forms.ts';

/** Merges variants that require book-wide statistics: derivations, acronyms, capitalization and plurals. */
export function mergeVariants(subjects: Map<string, Subject>): void {
  const expansionCounts = new Map<string, number>();
  for (const { acronym } of subjects.values())
    if (acronym) expansionCounts.set(acronym, (expansionCounts.get(acronym) ?? 0) + 1);
  const phrases = new Map<string, Subject>();
  for (const subject of subjects.values()) {
    const { term, key, acronym } = subject;
    // "behavior therapy" and "behavioral therapy"
    if (key.includes(' ') && !/\p{Lu}| of /u.test(term)) {
      const stems = `${key} ${term.slice(term.lastIndexOf(' '))}`;
      const existing = phrases.get(stems) ?? subject;
      const [primary, secondary] =
        getFrequency(existing) >= getFrequency(subject) ? [existing, subject] : [subject, existing];
      mergeSubjects(subjects, primary, secondary);
      phrases.set(stems, primary);
    }
    const acronymSubject = acronym && expansionCounts.get(acronym) === 1 && subjects.get(getIdentityKey(acronym));
    if (acronymSubject) mergeSubjects(subjects, subject, acronymSubject);
    // "Culture" in a heading merges with "culture" and "Americans" with "American", but "Bacon" not with "bacon".
    if (!/^\p{Lu}\p{Ll}+$/u.test(term)) continue;
    const lowercaseSubject = subjects.get(getIdentityKey(foldText(term)));
    const singular = /(?:an|ec|ist|ite|ew|im)s$/.test(term)
      ? subjects.get(getIdentityKey(term.slice(0, -1)))
      : undefined;
    const isName =
      subject.hasInformativeCase &&
      !subject.nonPersonalCount &&
      subject.fullPhraseCount > Math.max(1, getFrequency(subject) / 2) &&
      !/(?:ism|ics|ness|ity)$/.test(term);
    if (lowercaseSubject && getFrequency(lowercaseSubject) >= getFrequency(subject) * (isName ? 5 : 1))
      mergeSubjects(subjects, lowercaseSubject, subject);
    else if (singular) mergeSubjects(subjects, subject, singular);
  }

  // Lowercase words that are capitalized only in headings and at sentence starts.
  for (const subject of subjects.values()) {
    if (subject.hasInformativeCase || subject.isPerson || subject.hasCorrectedSpelling) continue;
    subject.term = subject.term.replace(/\p{Lu}\p{Ll}+(?!\p{L})|\p{Lu}{5,}/gu, (word) =>
      subjects.get(getIdentityKey(foldText(word)))?.hasInformativeCase ? word.toLowerCase() : word,
    );
  }
}
