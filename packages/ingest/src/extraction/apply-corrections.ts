import type { Analyzer } from '../analyzer.ts';
import { type Corrections, normalizeTerm } from './corrections.ts';
import { collectDocumentTerms, type DocumentTerm, type DocumentTerms, type TermSource } from './document-terms.ts';

/**
 * Collects a document's candidates and applies `corrections`. A corrected term gets the corrections' spelling.
 * @param additionalPhrases Phrases that are candidates even where they match no pattern.
 */
export function collectCorrectedTerms(
  analyzer: Analyzer,
  document: TermSource,
  corrections: Corrections,
  additionalPhrases: readonly string[] = [],
): DocumentTerms {
  const redirections = [...corrections.merge, ...corrections.see];
  const namedPhrases = [...corrections.keep, ...redirections.flat()];
  const extracted = collectDocumentTerms(analyzer, document, namedPhrases.concat(additionalPhrases));
  if (!namedPhrases.length && !corrections.drop.length) return extracted;

  const targets = new Map(redirections.map(([from, to]) => [normalizeTerm(from), to]));
  const spellings = new Map([...corrections.keep, ...targets.values()].map((term) => [normalizeTerm(term), term]));
  const pinnedForms = new Set(corrections.keep.map((term) => resolveMergeTarget(normalizeTerm(term), targets)));
  const droppedForms = new Set(corrections.drop.map(normalizeTerm));
  const merged = new Map<string, DocumentTerm>();
  const terms: DocumentTerm[] = [];
  for (const term of extracted.terms) {
    const forms = getNormalizedForms(document, term);
    if (forms.some((form) => droppedForms.has(form))) continue;
    const form = forms.find((surfaceForm) => targets.has(surfaceForm) || spellings.has(surfaceForm));
    if (!form) {
      terms.push(term);
      continue;
    }
    const target = resolveMergeTarget(form, targets);
    if (droppedForms.has(target)) continue;
    const mergedTerm = merged.get(target) ?? {
      ...term,
      term: spellings.get(target) ?? term.term,
      occurrences: [],
      hasCorrectedSpelling: true,
      isPinned: pinnedForms.has(target),
    };
    if (!merged.has(target)) terms.push(mergedTerm);
    merged.set(target, mergedTerm);
    if (form === target) mergedTerm.key = term.key;
    mergedTerm.occurrences = mergedTerm.occurrences.concat(term.occurrences);
  }
  for (const term of merged.values()) term.occurrences = removeOverlaps(term.occurrences);
  return { ...extracted, terms };
}

/** Returns the normalized form of each of a term's surface forms. */
function getNormalizedForms(document: TermSource, { term, occurrences }: DocumentTerm): string[] {
  const surfaceForms = occurrences.flatMap(({ surfaceForm, field, start, end }) => [
    surfaceForm,
    document[field]?.slice(start, end) ?? '',
  ]);
  return Array.from(new Set([term, ...surfaceForms]), normalizeTerm);
}

/** Resolves a chain of merges to its final target. A cycle resolves to its alphabetically first term. */
function resolveMergeTarget(form: string, targets: Map<string, string>): string {
  const visited = new Set([form]);
  let last = form;
  for (let target = targets.get(last); target !== undefined; target = targets.get(last)) {
    last = normalizeTerm(target);
    if (visited.has(last)) return [...visited].slice([...visited].indexOf(last)).sort()[0];
    visited.add(last);
  }
  return last;
}

/** Removes nested occurrences: after "Marx" is merged into "Karl Marx", the phrase must count only once. */
function removeOverlaps(occurrences: DocumentTerm['occurrences']): DocumentTerm['occurrences'] {
  const disjoint: DocumentTerm['occurrences'] = [];
  for (const occurrence of occurrences.toSorted((a, b) => a.position - b.position || b.end - a.end)) {
    const previous = disjoint.at(-1);
    if (previous?.field !== occurrence.field || previous.end <= occurrence.start) disjoint.push(occurrence);
  }
  return disjoint;
}
