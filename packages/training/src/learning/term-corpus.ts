import { TermwiseError } from '@termwise/common';
import type { TermSource } from '@termwise/ingest';
import { isSingleNonNoun } from '@termwise/ingest';

/** A document with the gold index terms that an indexer assigned. */
export interface TermDocument extends TermSource {
  terms: string[];
  /** Offsets in `text` of annotated occurrences. Each annotated span counts as a gold term. */
  marks?: [start: number, end: number, ...rest: unknown[]][];
  /** The gold terms as Porter stems, each with its alternatives, as in SemEval-2010. */
  stems?: string[][];
}

/** Normalizes a phrase for evaluation: lowercases and Porter-stems each word. */
export type PhraseStemmer = (phrase: string) => string;

export async function loadPhraseStemmer(): Promise<PhraseStemmer> {
  const { stemmer } = await import('stemmer');
  const { LRUCache } = await import('lru-cache');
  const stems = new LRUCache<string, string>({ max: 100_000, memoMethod: (word) => stemmer(word) });
  return (phrase) =>
    phrase
      .normalize('NFC')
      .toLowerCase()
      .replaceAll('’', "'")
      .trim()
      .split(/\s+/)
      .map((word) => stems.memo(word))
      .join(' ');
}

/** Maps each accepted stemmed form to its gold term's index. Terms with equal stems are deduplicated. */
export function getGoldForms({ terms, stems }: TermDocument, stemPhrase: PhraseStemmer): Map<string, number> {
  const forms = new Map<string, number>();
  (stems ?? terms.map((term) => [stemPhrase(term)])).forEach((alternatives, goldId) => {
    for (const form of alternatives) if (form && !forms.has(form)) forms.set(form, goldId);
  });
  return forms;
}

/**
 * Returns a predicate for whether a candidate is a gold term or an annotated span. A single non-noun must match
 * unstemmed, so that the verb "restricting" does not match the term "restriction".
 */
export function createGoldTermPredicate(
  document: TermDocument,
  stemPhrase: PhraseStemmer,
): (surfaceForm: string, pattern: number) => boolean {
  const markedPhrases = (document.marks ?? []).map(([start, end]) => document.text.slice(start, end));
  const forms = new Set([...getGoldForms(document, stemPhrase).keys(), ...markedPhrases.map(stemPhrase)]);
  const surfaceForms = new Set([...document.terms, ...markedPhrases].map((term) => term.toLowerCase()));
  return (surfaceForm, pattern) =>
    isSingleNonNoun(pattern) ? surfaceForms.has(surfaceForm.toLowerCase()) : forms.has(stemPhrase(surfaceForm));
}

export function createNoGoldTermsError(): TermwiseError {
  const remedy = 'Use the spelling of the text, or specify offsets in "marks".';
  return new TermwiseError('input', `None of the corpus's "terms" was found in its document's text. ${remedy}`);
}
