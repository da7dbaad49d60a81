import { Pattern, Slot } from '../candidates/tag-set.ts';
import { type DocumentTerm, getTag, isFullNounPhrase } from './document-terms.ts';
import { MISSING_VALUE } from './ranker.ts';
import type { DocumentMeasures, TermMeasures } from './term-measures.ts';
import { computePositionRank, type WordOccurrence } from './word-graph.ts';

/** One score for each stem, relative to the document's highest, and its sum over each term's stems. */
interface WordScores {
  byWord: Float64Array;
  sums: Float64Array;
  /** The sums of the terms that occur as a complete noun phrase, ascending. */
  sortedPhraseSums: Float64Array;
}

/** Features that score a term by its words: their graph centrality, their TF*IDF and the STW of the terms they are in. */
export class WordScoreFeatures {
  private readonly wordIds = new Map<string, number>();
  private readonly termIndexes = new Map<DocumentTerm, number>();
  /** By term index: the ids of its stems. */
  private readonly termWords: number[][];
  /** By word id: the position of its first occurrence, and of its first occurrence in a multi-word noun phrase. */
  private readonly firstPositions: Float64Array;
  private readonly firstPhrasePositions: Float64Array;
  /** By word id: the number of distinct noun phrases that contain it, and the highest frequency among them. */
  private readonly phraseCounts: Float64Array;
  private readonly maxPhraseFrequencies: Float64Array;
  private readonly scores: WordScores[];

  constructor({ terms }: DocumentMeasures) {
    this.termWords = terms.map(({ candidate }, i) => {
      this.termIndexes.set(candidate, i);
      return candidate.key.split(' ').map((stem) => this.getWordId(stem));
    });
    const createColumn = (value = 0): Float64Array => new Float64Array(this.wordIds.size).fill(value);
    this.firstPositions = createColumn(Infinity);
    this.firstPhrasePositions = createColumn(Infinity);
    this.phraseCounts = createColumn();
    this.maxPhraseFrequencies = createColumn();
    const tfIdfs = createColumn();
    const stws = createColumn();
    const sequence: WordOccurrence[] = [];
    const isFullPhrase = terms.map(({ candidate }) => candidate.occurrences.some(isFullNounPhrase));

    terms.forEach(({ candidate: { occurrences, nestedTerms }, frequency, idf, stw }, i) => {
      const firstPhrase = nestedTerms.length ? occurrences.find(isFullNounPhrase) : undefined;
      for (const word of this.termWords[i]) {
        stws[word] += stw;
        if (firstPhrase) this.addPhrase(word, firstPhrase.position, frequency);
        if (nestedTerms.length) continue;
        tfIdfs[word] += frequency * idf;
        this.firstPositions[word] = Math.min(this.firstPositions[word], occurrences[0].position);
        for (const occurrence of occurrences)
          if (getTag(occurrence, Slot.Pattern) <= Pattern.A) sequence.push({ word, position: occurrence.position });
      }
    });
    sequence.sort((a, b) => a.position - b.position);
    this.scores = [computePositionRank(sequence, this.wordIds.size), tfIdfs, stws].map((values) => {
      const max = values.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
      const byWord = values.map((value) => value / max);
      const sums = Float64Array.from(this.termWords, (words) => words.reduce((sum, word) => sum + byWord[word], 0));
      return { byWord, sums, sortedPhraseSums: sums.filter((_, i) => isFullPhrase[i]).sort() };
    });
  }

  computeFeatures({ candidate, frequency }: TermMeasures): number[] {
    const termIndex = this.termIndexes.get(candidate) as number;
    const words = this.termWords[termIndex];
    const features: number[] = [];
    for (const { byWord, sums, sortedPhraseSums } of this.scores) {
      const values = words.map((word) => byWord[word]);
      const sum = sums[termIndex];
      features.push(sum, countGreater(sortedPhraseSums, sum), Math.min(...values), Math.max(...values));
    }

    // An indexer tends to choose the phrase that introduces a topic's central word.
    const { byWord: centralities } = this.scores[0];
    const centralWord = words.reduce((best, word) => (centralities[word] > centralities[best] ? word : best));
    const { position } = candidate.occurrences.find(isFullNounPhrase) ?? candidate.occurrences[0];
    const newWords = words.filter((word) => this.firstPositions[word] >= position);
    features.push(
      newWords.length / words.length,
      newWords.reduce((sum, word) => sum + centralities[word], 0),
      this.phraseCounts[centralWord] ? Number(this.firstPhrasePositions[centralWord] >= position) : MISSING_VALUE,
      this.phraseCounts[centralWord],
      this.phraseCounts[words[words.length - 1]],
      this.maxPhraseFrequencies[centralWord] / frequency,
    );
    return features;
  }

  private addPhrase(word: number, position: number, frequency: number): void {
    this.phraseCounts[word]++;
    this.firstPhrasePositions[word] = Math.min(this.firstPhrasePositions[word], position);
    this.maxPhraseFrequencies[word] = Math.max(this.maxPhraseFrequencies[word], frequency);
  }

  private getWordId(stem: string): number {
    const id = this.wordIds.get(stem) ?? this.wordIds.size;
    this.wordIds.set(stem, id);
    return id;
  }
}

function countGreater(ascending: Float64Array, value: number): number {
  let low = 0;
  for (let high = ascending.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (ascending[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return ascending.length - low;
}
