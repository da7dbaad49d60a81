import type { Analyzer } from '../analyzer.ts';
import { Pattern, Slot } from '../candidates/tag-set.ts';
import { collectCorrectedTerms } from '../extraction/apply-corrections.ts';
import { type Corrections, normalizeTerm } from '../extraction/corrections.ts';
import {
  type DocumentTerm,
  type DocumentTerms,
  getTag,
  type TermOccurrence,
  type TermSource,
} from '../extraction/document-terms.ts';
import type { Concept } from './concept.ts';
import type { Label, LabelMatch, LabelMatcher } from './label-matcher.ts';

/** A match of a concept's label in a document. */
interface ConceptMatch {
  field: TermOccurrence['field'];
  start: number;
  text: string;
  label: Label;
}

/** Collects a document's candidates, and sets `concept` on one candidate for each of the vocabulary's concepts in it. */
export function collectConceptTerms(
  analyzer: Analyzer,
  document: TermSource,
  corrections: Corrections,
  matcher: LabelMatcher,
): DocumentTerms {
  const droppedForms = new Set(corrections.drop.map(normalizeTerm));
  const matches = matchConcepts(document, matcher).filter(
    ({ label }) => !droppedForms.size || !droppedForms.has(normalizeTerm(label.concept.preferredLabel)),
  );
  const extracted = collectCorrectedTerms(analyzer, document, corrections, [
    ...new Set(matches.map(({ text }) => text)),
  ]);
  assignConcepts(extracted.terms, matches);
  return extracted;
}

/** Finds the vocabulary's concepts in a document, and resolves the labels that several concepts share. */
function matchConcepts(document: TermSource, matcher: LabelMatcher): ConceptMatch[] {
  const fieldMatches = (['title', 'text'] as const).flatMap((field) =>
    matcher.findMatches(document[field] ?? '').map((match) => ({ field, ...match })),
  );
  const unambiguousConcepts = new Set(
    fieldMatches.filter((match) => !isAmbiguous(match)).map(({ labels }) => labels[0].concept),
  );
  let documentWords: Set<string> | undefined;
  const evidenceCounts = new Map<Label, number>();
  /** Counts the qualifier, the concept's other labels and its linked concepts, where the document has them. */
  const countEvidence = (label: Label): number => {
    documentWords ??= new Set(matcher.getWordKeys(`${document.title ?? ''} ${document.text}`));
    const { concept, qualifier } = label;
    const count =
      evidenceCounts.get(label) ??
      [concept, ...concept.linkedConcepts].filter((other) => unambiguousConcepts.has(other)).length +
        Number(matcher.getWordKeys(qualifier ?? '').some((key) => documentWords?.has(key)));
    evidenceCounts.set(label, count);
    return count;
  };

  return fieldMatches.flatMap(({ field, start, end, labels }) => {
    const text = (document[field] ?? '').slice(start, end);
    if (!isAmbiguous({ labels })) return [{ field, start, text, label: labels[0] }];
    const compareLabels = (a: Label, b: Label): number =>
      Number(b.text.toLowerCase() === text.toLowerCase()) - Number(a.text.toLowerCase() === text.toLowerCase()) ||
      countEvidence(b) - countEvidence(a) ||
      a.priority - b.priority;
    const [label, ...others] = labels.toSorted(compareLabels);
    // An unresolved label gets no concept: "Mercury" without evidence for the planet or the metal.
    const isTie = others.some((other) => other.concept !== label.concept && compareLabels(label, other) === 0);
    return isTie && label.qualifier ? [] : [{ field, start, text, label }];
  });
}

function isAmbiguous({ labels }: Pick<LabelMatch, 'labels'>): boolean {
  return labels.some(({ concept }) => concept !== labels[0].concept);
}

/**
 * Sets `concept` on the candidate that matches each concept most often, and gives it all the concept's occurrences.
 * @param terms Must include a candidate for the text of each match.
 */
function assignConcepts(terms: DocumentTerm[], matches: readonly ConceptMatch[]): void {
  const getSpanKey = (field: string, start: number, end: number): string => `${field} ${start} ${end}`;
  const matchesBySpan = new Map<string, ConceptMatch>();
  for (const match of matches) {
    const end = match.start + match.text.length;
    // A token can include an abbreviation's period, or exclude a closing quote.
    for (const tokenEnd of [end - 1, end, end + 1])
      matchesBySpan.set(getSpanKey(match.field, match.start, tokenEnd), match);
  }

  const matchedTerms = new Map<Concept, Map<DocumentTerm, TermOccurrence[]>>();
  const usedMatches = new Set<ConceptMatch>();
  for (const term of terms) {
    for (const occurrence of term.occurrences) {
      const match = matchesBySpan.get(getSpanKey(occurrence.field, occurrence.start, occurrence.end));
      if (!match || usedMatches.has(match) || isUsedAsVerb(occurrence)) continue;
      usedMatches.add(match);
      const occurrencesByTerm = matchedTerms.get(match.label.concept) ?? new Map();
      matchedTerms.set(match.label.concept, occurrencesByTerm);
      if (!occurrencesByTerm.get(term)?.push(occurrence)) occurrencesByTerm.set(term, [occurrence]);
    }
  }

  for (const [concept, occurrencesByTerm] of matchedTerms) {
    const byFrequency = [...occurrencesByTerm].sort((a, b) => b[1].length - a[1].length).map(([term]) => term);
    const occurrences = [...occurrencesByTerm.values()].flat().sort((a, b) => a.position - b.position);
    // Two concepts can match one candidate, whose key ignores some derivational suffixes.
    const term = byFrequency.find((candidate) => !candidate.concept);
    if (term) Object.assign(term, { concept, occurrences, isPinned: byFrequency.some(({ isPinned }) => isPinned) });
    else terms.push({ ...byFrequency[0], concept, occurrences });
    for (const other of byFrequency) if (!other.concept) other.isPinned = false;
  }
}

/** The concept "Lead" does not occur in "errors lead to". */
function isUsedAsVerb(occurrence: TermOccurrence): boolean {
  const pattern = getTag(occurrence, Slot.Pattern);
  return pattern === Pattern.V || pattern === Pattern.ADV;
}
