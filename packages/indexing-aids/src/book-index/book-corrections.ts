import { type Corrections, foldText, normalizeTerm, type Redirection } from '@termwise/ingest';
import type { Chapter } from './chapters.ts';
import type { Subject } from './subjects.ts';

/** An author's corrections, with each term converted to its form in the text. */
export interface BookCorrections extends Corrections {
  /** Maps the normalized form of each inverted term to the author's spelling. */
  invertedHeadings: Map<string, string>;
}

/**
 * Converts terms copied from the index to their form in the text: "Freud, Sigmund", "memory, episodic", "body mass
 * index (BMI)".
 */
export function resolveCorrections(chapters: readonly Chapter[], corrections: Corrections): BookCorrections {
  const invertedHeadings = new Map<string, string>();
  let bookText: string | undefined;
  const toTextForm = (input: string): string => {
    const term = input.replace(/ \(\p{Lu}{2,8}\)$/u, '');
    const [heading, modifier, suffix] = term.split(', ');
    if (!modifier) return term;
    bookText ??= chapters.map(({ text }) => foldText(text).replace(/\s+/g, ' ')).join('\n');
    const uninverted = modifier.startsWith('of ')
      ? `${heading} ${modifier}`
      : [modifier, heading, suffix].join(' ').trim();
    // "Washington, D.C." is not an inverted name.
    if (!bookText.includes(foldText(uninverted.replace(/ [JS]r\.$/, ''))) && bookText.includes(foldText(term)))
      return term;
    invertedHeadings.set(normalizeTerm(uninverted), term);
    return uninverted;
  };
  const resolvePair = ([from, to]: Redirection): Redirection => [toTextForm(from), toTextForm(to)];
  const { keep, drop, merge, see, seeAlso } = corrections;
  return {
    keep: keep.map(toTextForm),
    drop: drop.map(toTextForm),
    merge: merge.map(resolvePair),
    see: see.map(resolvePair),
    seeAlso: seeAlso.map(resolvePair),
    invertedHeadings,
  };
}

/**
 * Returns the subjects that match `terms` in any surface form, and the terms that match none. A person also matches by
 * capitalized surname.
 */
export function findDroppedSubjects(
  subjects: Iterable<Subject>,
  terms: readonly string[],
): { dropped: Set<Subject>; unmatched: string[] } {
  const dropped = new Set<Subject>();
  const forms = new Set(terms.map(normalizeTerm));
  const matchedForms = new Set<string>();
  for (const subject of terms.length ? subjects : []) {
    const surname = subject.isPerson ? terms.filter((term) => term === subject.term.split(' ').at(-1)) : [];
    for (const form of [subject.term, ...subject.surfaceForms.keys(), ...surname].map(normalizeTerm)) {
      if (!forms.has(form)) continue;
      dropped.add(subject);
      matchedForms.add(form);
    }
  }
  return { dropped, unmatched: terms.filter((term) => !matchedForms.has(normalizeTerm(term))) };
}
