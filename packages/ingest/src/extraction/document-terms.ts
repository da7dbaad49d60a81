import { type Document, limits, TermwiseError } from '@termwise/common';
import { type Analysis, TokenFlag } from '../analysis.ts';
import type { Analyzer } from '../analyzer.ts';
import { restoreCase } from '../candidates/restore-case.ts';
import { singularizeByRule } from '../candidates/singular.ts';
import { Location, Slot, TAG_TYPES } from '../candidates/tag-set.ts';
import { WordClass } from '../candidates/word-class.ts';
import type { Concept } from '../concepts/concept.ts';
import { findBibliographies, isFollowedByCitation } from './bibliography.ts';
import { PhraseMatcher } from './named-phrases.ts';
import { detectPlainHeadings } from './plain-headings.ts';

export type TermSource = Pick<Document, 'title' | 'text' | '$headings'>;

export interface TermOccurrence {
  field: 'title' | 'text';
  /** Offsets in that field. */
  start: number;
  end: number;
  /** The tag weight, TW. */
  weight: number;
  /** Zero-based token position and paragraph index, counted across the title and then the text. */
  position: number;
  paragraph: number;
  sentence: number;
  positionInSentence: number;
  /** The base form of this occurrence, and whether its position makes its capitalization informative. */
  surfaceForm: string;
  isCaseInformative: boolean;
  /** Whether a citation marker follows, as in "Swets (3)". */
  isCited: boolean;
  /** One tag per character, indexed by `Slot`. */
  tags: string;
}

/** A term candidate with all its occurrences in one document. */
export interface DocumentTerm {
  key: string;
  /** The most frequent base form. */
  term: string;
  occurrences: TermOccurrence[];
  /** The candidates nested in this one. */
  nestedTerms: DocumentTerm[];
  /** Whether the corrections determine the spelling, and whether a `keep` instruction pins the term. */
  hasCorrectedSpelling?: boolean;
  isPinned?: boolean;
  /** The concept of the controlled vocabulary that the occurrences denote. */
  concept?: Concept;
}

export interface DocumentTerms {
  terms: DocumentTerm[];
  /** The number of positions, excluding function words. */
  length: number;
  paragraphCount: number;
}

/** The tag weight of a phrase from the corrections that matches no term pattern and so has no tags. */
const NAMED_PHRASE_WEIGHT = 0.5;
const MAX_PREAMBLE_LENGTH = 100;
const EMPTY_TAGS = new Uint8Array(TAG_TYPES.length);
export function formatTextLengthError(length: number): string {
  const maxLength = limits.termTextLength.toLocaleString('en');
  return `term extraction accepts at most ${maxLength} characters per document, but this one has ${length.toLocaleString('en')}. Split the document.`;
}

/**
 * Analyzes the title and then the text, with all candidate patterns enabled.
 * @throws TermwiseError with code `limit` if the document exceeds `limits.termTextLength`.
 */
export function analyzeFields(
  analyzer: Analyzer,
  { title, text, $headings }: TermSource,
  visit: (analysis: Analysis, field: 'title' | 'text') => void,
): void {
  if (text.length + (title?.length ?? 0) > limits.termTextLength) {
    throw new TermwiseError('limit', formatTextLengthError(text.length + (title?.length ?? 0)));
  }
  if (title) visit(analyzer.analyze(title, { role: 'title', allCandidates: true }), 'title');
  const headings = $headings?.toSorted((a, b) => a[0] - b[0]) ?? detectPlainHeadings(text);
  const bibliographies = findBibliographies(text, headings);
  // A document that is only a bibliography is about its entries.
  const excludedLength = bibliographies.reduce((sum, [start, end]) => sum + end - start, 0);
  const hasOtherText = bibliographies[0]?.[0] > MAX_PREAMBLE_LENGTH || excludedLength < text.length / 2;
  const excludedSpans = hasOtherText ? bibliographies : [];
  visit(analyzer.analyze(text, { headings, excludedSpans, allCandidates: true }), 'text');
}

/** Returns the space-separated stems of a candidate in the most recent analysis. */
export function getCandidateKey({ vocabulary, weigher }: Analyzer, candidate: number): string {
  const { stems, stemsStart } = weigher.candidates;
  let key = vocabulary.stems[stems[stemsStart[candidate]]];
  for (let s = stemsStart[candidate] + 1; s < stemsStart[candidate + 1]; s++) key += ` ${vocabulary.stems[stems[s]]}`;
  return key;
}

/**
 * Collects the occurrences of each candidate, and of `namedPhrases` even where they match no pattern. The result does
 * not reference the analyzer's reusable buffers.
 */
export function collectDocumentTerms(
  analyzer: Analyzer,
  document: TermSource,
  namedPhrases: readonly string[] = [],
): DocumentTerms {
  const { weigher } = analyzer;
  const phraseMatcher = namedPhrases.length ? new PhraseMatcher(analyzer, namedPhrases) : undefined;
  const termsByIdentity = new Map<string, DocumentTerm>();
  let length = 0;
  let positionBase = 0;
  let paragraph = -1;
  let sentence = -1;
  let sentenceStart = 0;

  function addOccurrence(identity: string, key: string, occurrence: TermOccurrence): DocumentTerm {
    let term = termsByIdentity.get(identity);
    if (term) term.occurrences.push(occurrence);
    else {
      term = { key, term: occurrence.surfaceForm, occurrences: [occurrence], nestedTerms: [] };
      termsByIdentity.set(identity, term);
    }
    return term;
  }

  analyzeFields(analyzer, document, (analysis, field) => {
    const { tokens } = analysis;
    const { count, first, last, head, weight } = weigher.candidates;
    const createOccurrence = (
      from: number,
      to: number,
      surfaceForm: string,
      tagWeight: number,
      tags: Uint8Array,
    ): TermOccurrence => ({
      field,
      start: tokens.start[from],
      end: tokens.end[to],
      weight: tagWeight,
      position: positionBase + from,
      paragraph,
      sentence,
      positionInSentence: from - sentenceStart,
      surfaceForm,
      isCaseInformative: weigher.classes.isCaseInformative[from] === 1,
      isCited: isFollowedByCitation(analysis.text, tokens.end[to]),
      tags: Reflect.apply(String.fromCharCode, null, tags),
    });
    const candidateTerms: DocumentTerm[] = [];
    for (let t = 0, i = 0; t < tokens.count; t++) {
      if (t === 0 || tokens.flags[t] & TokenFlag.ParagraphStart) paragraph++;
      if (tokens.flags[t] & TokenFlag.SentenceStart) [sentence, sentenceStart] = [sentence + 1, t];
      const from = i;
      for (; i < count && first[i] === t; i++) {
        const key = getCandidateKey(analyzer, i);
        const surfaceForm = weigher.getBaseForm(tokens, i);
        // "socialism" and "socialization" share a stem but are distinct terms, so the identity includes the head's
        // suffix.
        const wordClass = weigher.classes.wordClass[head[i]];
        const isVerb = t === last[i] && (wordClass === WordClass.verb || wordClass === WordClass.participle);
        const identity = isVerb ? key : `${key}\n${getHeadSuffix(surfaceForm, head[i] - t)}`;
        candidateTerms.push(
          addOccurrence(
            identity,
            key,
            createOccurrence(t, last[i], surfaceForm, weight[i], weigher.getTags(tokens, i, field)),
          ),
        );
      }
      for (const { term, key, last: to } of phraseMatcher?.matchPhrases(tokens, t) ?? []) {
        if (!last.subarray(from, i).includes(to) && !(tokens.flags[t] & TokenFlag.NonProse))
          addOccurrence(`\n${key}`, key, createOccurrence(t, to, term, NAMED_PHRASE_WEIGHT, EMPTY_TAGS));
      }
    }
    linkNestedTerms(candidateTerms, first, last);
    length += analysis.contentLength;
    positionBase += tokens.count;
  });

  const terms = [...termsByIdentity.values()];
  for (const term of terms) if (term.occurrences.length > 1) term.term = selectSurfaceForm(term.occurrences);
  restoreTermCase(terms);
  return { terms, length, paragraphCount: paragraph + 1 };
}

/** Respells the terms that occur only in headings, from their words' other occurrences. */
function restoreTermCase(terms: readonly DocumentTerm[]): void {
  const hasInformativeCase = ({ occurrences }: DocumentTerm): boolean =>
    occurrences.some(({ isCaseInformative }) => isCaseInformative);
  const spellings = new Map<string, string>();
  for (const term of terms)
    if (!term.nestedTerms.length && hasInformativeCase(term)) spellings.set(term.term.toLowerCase(), term.term);
  for (const term of terms) {
    const isOnlyInHeadings = term.occurrences.every(
      (occurrence) => isInHeading(occurrence) && !occurrence.isCaseInformative,
    );
    if (isOnlyInHeadings) term.term = restoreCase(term.term, (word) => spellings.get(word));
  }
}

export function isInHeading(occurrence: TermOccurrence): boolean {
  const location = getTag(occurrence, Slot.Location);
  return location === Location.title || location === Location.heading;
}

export function getTag({ tags }: TermOccurrence, slot: number): number {
  return tags.charCodeAt(slot);
}

/** Whether the occurrence is a complete noun phrase, not nested in a longer one. */
export function isFullNounPhrase(occurrence: TermOccurrence): boolean {
  return getTag(occurrence, Slot.Nesting) === 0;
}

function getHeadSuffix(surfaceForm: string, headIndex: number): string {
  const head = (surfaceForm.split(' ', headIndex + 1)[headIndex] ?? '').toLowerCase();
  return (head.endsWith('s') ? singularizeByRule(head) : head).slice(-2);
}

function linkNestedTerms(candidateTerms: DocumentTerm[], first: Int32Array, last: Int32Array): void {
  let firstWithSameStart = 0;
  candidateTerms.forEach((term, i) => {
    if (first[i] !== first[firstWithSameStart]) firstWithSameStart = i;
    if (first[i] === last[i] || term.nestedTerms.length) return;
    for (let j = firstWithSameStart; j < candidateTerms.length && first[j] <= last[i]; j++) {
      if (last[j] <= last[i] && candidateTerms[j] !== term) term.nestedTerms.push(candidateTerms[j]);
    }
  });
}

/** Returns the most frequent surface form, discounting nested occurrences and those with uninformative case. */
function selectSurfaceForm(occurrences: TermOccurrence[]): string {
  const votes = new Map<string, number>();
  let bestForm = occurrences[0].surfaceForm;
  for (const occurrence of occurrences) {
    const { surfaceForm, isCaseInformative } = occurrence;
    const total =
      (votes.get(surfaceForm) ?? 0) + (isCaseInformative ? 1 : 0.1) * (isFullNounPhrase(occurrence) ? 1 : 0.5);
    votes.set(surfaceForm, total);
    if (total > (votes.get(bestForm) ?? 0)) bestForm = surfaceForm;
  }
  return bestForm;
}
