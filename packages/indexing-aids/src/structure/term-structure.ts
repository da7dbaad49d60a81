import { limits, TermwiseError } from '@termwise/common';
import type { Analyzer, DocumentTerm, TermOptions, TermSource, TermStatistics } from '@termwise/ingest';
import { computeWeightedTerms, selectTerms, type WeightedTerm } from '@termwise/ingest';
import { splitSentences } from './sentences.ts';
import type { Passage, TermSpan, TermStructure } from './structure.ts';
import { selectSummary, type WeightedSentence } from './summary.ts';

export interface StructureOptions extends TermOptions {
  /** The maximum number of terms to mark. By default one per 20 words, clamped to the range 20 to 500. */
  limit?: number;
  /** The maximum number of summary sentences. By default a quarter of the text's sentences, and at most 5. */
  sentences?: number;
}

/**
 * A longer term is marked instead of a nested one, unless the nested term's weight exceeds this multiple of its weight.
 */
const MAX_NESTED_WEIGHT_RATIO = 4;
/** Without an explicit `limit`, terms below this fraction of the maximum weight are not marked. */
const MIN_RELATIVE_WEIGHT = 0.03;

/**
 * Builds a document's index-term-structure (Lahtinen 2000, 7.3): weighted term spans and passage densities.
 * @throws TermwiseError with code `usage` if `options` are invalid.
 * @example const { spans, sentences, summary } = await buildTermStructure(analyzer, { id: 'stall', text });
 */
export async function buildTermStructure(
  analyzer: Analyzer,
  document: TermSource & { id: string },
  options: StructureOptions = {},
  statistics?: TermStatistics,
): Promise<TermStructure> {
  const { id, title, text } = document;
  const { sentences: summaryLength = 1 } = options;
  if (!Number.isInteger(summaryLength) || summaryLength < 1 || summaryLength > limits.summarySentences) {
    throw new TermwiseError(
      'usage',
      `sentences must be an integer from 1 to ${limits.summarySentences}, but is ${summaryLength}.`,
    );
  }
  const weightedTerms = await computeWeightedTerms(analyzer, document, options, statistics);
  const parsedSentences = splitSentences(analyzer, document);
  const wordCount = parsedSentences.reduce((sum, sentence) => sum + sentence.wordCount, 0);
  const { limit = Math.min(500, Math.max(20, Math.round(wordCount / 20))) } = options;
  const minWeight =
    options.limit === undefined ? (weightedTerms[0]?.indexTerm.weight ?? 0) * MIN_RELATIVE_WEIGHT : -Infinity;
  const selected = selectTerms(weightedTerms, analyzer, { ...options, limit }).filter(
    ({ indexTerm, candidate }) => candidate.isPinned || indexTerm.weight >= minWeight,
  );
  const spans = buildSpans(selected, weightedTerms, text.length);

  let spanIndex = 0;
  const sentences = parsedSentences.map((sentence): WeightedSentence => {
    const first = spanIndex;
    while (spanIndex < spans.length && spans[spanIndex].start < sentence.end) spanIndex++;
    return { ...sentence, spans: spans.slice(first, spanIndex) };
  });
  const paragraphs: WeightedSentence[][] = [];
  for (const sentence of sentences) {
    if (sentence.startsParagraph) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(sentence);
  }

  return {
    id,
    title,
    text,
    terms: selected.map(({ indexTerm }) => indexTerm),
    spans,
    sentences: sentences.map((sentence) => toPassage([sentence])),
    paragraphs: paragraphs.map(toPassage),
    density: computeDensity(sentences),
    summary: selectSummary(text, sentences, options.sentences ?? Math.min(5, Math.ceil(sentences.length / 4))),
  };
}

/** Returns the spans of the selected terms. A person is marked at both the full name and the surname. */
function buildSpans(selected: WeightedTerm[], weightedTerms: WeightedTerm[], textLength: number): TermSpan[] {
  const names = new Map<DocumentTerm | undefined, DocumentTerm[]>();
  for (const { candidate, person } of weightedTerms)
    if (person) names.set(person, [...(names.get(person) ?? []), candidate]);
  const maxWeight = selected.reduce((max, { indexTerm }) => Math.max(max, indexTerm.weight), Number.MIN_VALUE);

  const spans = selected.flatMap(({ indexTerm: { term, weight, topic }, candidate, person }) =>
    (names.get(person) ?? [candidate])
      .flatMap(({ occurrences }) => occurrences)
      .filter(({ field }) => field === 'text')
      .map(({ start, end }): TermSpan => ({ start, end, term, weight: Math.max(0, weight / maxWeight), topic })),
  );
  const maxWeights = new Float32Array(textLength);
  for (const { start, end, weight } of spans.toSorted((a, b) => a.weight - b.weight))
    maxWeights.fill(weight, start, end);
  const isCovered = new Uint8Array(textLength);
  return spans
    .filter(({ start, end, weight }) =>
      maxWeights.subarray(start, end).every((other) => other <= weight * MAX_NESTED_WEIGHT_RATIO),
    )
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .filter(({ start, end }) => !isCovered[start] && !isCovered[end - 1] && isCovered.fill(1, start, end))
    .sort((a, b) => a.start - b.start);
}

function toPassage(sentences: WeightedSentence[]): Passage {
  return { start: sentences[0].start, end: sentences[sentences.length - 1].end, density: computeDensity(sentences) };
}

function computeDensity(sentences: WeightedSentence[]): number {
  let weightSum = 0;
  let wordCount = 0;
  for (const sentence of sentences) {
    for (const { weight } of sentence.spans) weightSum += weight;
    wordCount += sentence.wordCount;
  }
  return wordCount && weightSum / wordCount;
}
