import { normalizeTerm } from '@termwise/ingest';
import type { BookCorrections } from './book-corrections.ts';
import type { BookEntry } from './entries.ts';
import type { Subject } from './subjects.ts';

/**
 * Builds the "see" entries for acronyms, alternative labels and corrections, and adds the corrections' "see also" references to `entries`.
 * `unmatched` lists the corrections' terms that resolve to no entry.
 */
export function buildCrossReferences(
  entries: ReadonlyMap<Subject, BookEntry>,
  { keep, merge, see, seeAlso, invertedHeadings }: BookCorrections,
): { references: BookEntry[]; unmatched: string[] } {
  const entriesByForm = new Map<string, BookEntry>();
  const references = new Map<string, BookEntry>();
  const addSeeReference = (term: string, target: BookEntry): void => {
    const see = new Set(references.get(term)?.see).add(target.term);
    references.set(term, { term, locators: [], subentries: [], see: [...see], seeAlso: [] });
  };
  for (const [{ term, surfaceForms }, entry] of entries) {
    for (const surfaceForm of [...surfaceForms.keys(), term, entry.term])
      entriesByForm.set(normalizeTerm(surfaceForm), entry);
  }

  const targets = new Map([...merge, ...see].map(([from, to]) => [normalizeTerm(from), normalizeTerm(to)]));
  const unmatched = new Set<string>();
  const findEntry = (term: string): BookEntry | undefined => {
    let form: string | undefined = normalizeTerm(term);
    for (let step = 0; form && !entriesByForm.has(form) && step < targets.size; step++) form = targets.get(form);
    const entry = entriesByForm.get(form ?? '');
    if (!entry) unmatched.add(term);
    return entry;
  };

  keep.forEach(findEntry);
  for (const [from, to] of see) {
    const target = findEntry(to);
    if (target) addSeeReference(invertedHeadings.get(normalizeTerm(from)) ?? from, target);
  }
  for (const [{ acronym }, entry] of entries)
    if (acronym && entry.term.endsWith(`(${acronym})`)) addSeeReference(acronym, entry);
  for (const [{ concept, surfaceForms }, entry] of entries) {
    const forms = new Set(concept ? Array.from(surfaceForms.keys(), normalizeTerm) : []);
    for (const label of concept?.alternativeLabels ?? [])
      if (forms.has(normalizeTerm(label)) && normalizeTerm(label) !== normalizeTerm(entry.term))
        addSeeReference(label, entry);
  }
  for (const [from, to] of seeAlso) {
    const [entry, target] = [findEntry(from), findEntry(to)];
    if (target && entry && entry !== target && !entry.seeAlso.includes(target.term)) entry.seeAlso.push(target.term);
  }
  return { references: [...references.values()], unmatched: [...unmatched] };
}
