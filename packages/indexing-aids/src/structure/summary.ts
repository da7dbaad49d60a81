import type { Span } from '@termwise/common';
import type { Sentence } from './sentences.ts';
import type { TermSpan } from './structure.ts';

export interface WeightedSentence extends Sentence {
  spans: TermSpan[];
}

/** In words. Shorter sentences are normalized by this length, so that fragments are not favored. */
const MIN_EFFECTIVE_LENGTH = 20;
/** The factor applied to a term's weight for each selected sentence that contains it. */
const REPETITION_DECAY = 0.4;
/** A sentence is redundant if more than this fraction of its content words occur in a selected sentence. */
const MAX_OVERLAP = 0.6;
/** Matches a sentence that depends on the previous one. */
const ANAPHORIC_START_PATTERN =
  /^\W*(?:this|these|that|those|such|it|its|they|their|he|his|she|her|but|and|or|so|yet|however|thus|hence|therefore|also|then|here|instead|moreover|furthermore|similarly|now|for (?:example|instance)|in (?:this|that) (?:case|way|approach))\b/i;
/** Matches a reference to another part of the text. */
const CROSS_REFERENCE_PATTERN =
  /\b(?:(?:previous|preceding|next|following|last) (?:section|chapter)|Figure|Fig\.|(?:Table|Section) \d)/;
const LIST_MARKER_PATTERN = /^(?:[-*+•◦‣▪–]|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)])\s/;
/** The candidate pool's size, as a multiple of the summary length. */
const POOL_FACTOR = 50;

/**
 * Greedily selects up to `count` sentences of highest density (Lahtinen 2000, 7.3). Each selection discounts its terms
 * to reduce redundancy. Returns the spans in text order.
 */
export function selectSummary(text: string, sentences: readonly WeightedSentence[], count: number): Span[] {
  const usageCounts = new Map<string, number>();
  const computeDensity = ({ spans, wordCount }: WeightedSentence): number => {
    let sum = 0;
    const distinct = new Map(spans.map(({ term, weight }) => [term, weight]));
    for (const [term, weight] of distinct) sum += weight * REPETITION_DECAY ** (usageCounts.get(term) ?? 0);
    return sum / Math.max(wordCount, MIN_EFFECTIVE_LENGTH);
  };

  const hasCapitals = /\p{Lu}/u.test(text);
  const statements = sentences.filter(({ isStatement, wordCount }) => isStatement && wordCount > 2);
  const completeStatements = statements.filter((sentence) => isCompleteSentence(text, sentence, hasCapitals));
  // Notes and slides may consist only of list items and fragments.
  const eligible = [completeStatements, statements].find(({ length }) => length >= count) ?? statements;
  let pool = (eligible.length ? eligible : sentences.filter(({ wordCount }) => wordCount > 0))
    .map((sentence) => ({ sentence, fitness: scoreIndependence(text.slice(sentence.start, sentence.end), sentence) }))
    .map((candidate) => ({ ...candidate, score: candidate.fitness * computeDensity(candidate.sentence) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count * POOL_FACTOR);

  const selected: Span[] = [];
  while (selected.length < count && pool.length) {
    const { sentence } = pool.reduce((best, candidate) => (candidate.score > best.score ? candidate : best));
    selected.push([sentence.start, sentence.end]);
    for (const term of new Set(sentence.spans.map((span) => span.term)))
      usageCounts.set(term, (usageCounts.get(term) ?? 0) + 1);
    const stems = new Set(sentence.stems);
    pool = pool.filter((candidate) => candidate.sentence !== sentence && !isRedundant(candidate.sentence.stems, stems));
    for (const candidate of pool) candidate.score = candidate.fitness * computeDensity(candidate.sentence);
  }
  return selected.sort((a, b) => a[0] - b[0]);
}

/** False for a list item, and for the rest of a sentence that a page break or a formula interrupts. */
function isCompleteSentence(text: string, { start }: Sentence, hasCapitals: boolean): boolean {
  const prefix = text.slice(start, start + 20);
  return !LIST_MARKER_PATTERN.test(prefix) && !(hasCapitals && /^\p{Ll}+[ ,]/u.test(prefix));
}

/** Scores from 0 to 1 how intelligible a sentence is without its context. */
function scoreIndependence(sentenceText: string, { wordCount, startsParagraph }: Sentence): number {
  let fitness = startsParagraph ? 1 : 0.8;
  if (ANAPHORIC_START_PATTERN.test(sentenceText) || CROSS_REFERENCE_PATTERN.test(sentenceText)) fitness *= 0.5;
  // A question, a caption, a list item, a table's row or a line of code.
  if (!/[.!。！]["'’”)\]]*$/.test(sentenceText.slice(-8)) || /[{}=|]/.test(sentenceText)) fitness *= 0.3;
  if (wordCount < 8 || wordCount > 60) fitness *= 0.5;
  return fitness;
}

function isRedundant(stems: readonly number[], selected: ReadonlySet<number>): boolean {
  return stems.filter((stem) => selected.has(stem)).length > MAX_OVERLAP * stems.length;
}
