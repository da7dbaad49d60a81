import type { Background } from '../candidates/background.ts';
import { computeTermhood } from '../candidates/word-traits.ts';
import { MISSING_VALUE } from './ranker.ts';
import type { DocumentMeasures, TermMeasures } from './term-measures.ts';

/** The minimum collection size for reliable document frequency features. */
export const MIN_COLLECTION_SIZE = 20;

/** A stem's statistics in the document, the background and the collection. */
interface StemStatistics {
  frequency: number;
  inTitle: number;
  firstPosition: number;
  backgroundDocumentRatio: number;
  termhood: number;
  meanFrequency: number;
  collectionDocumentRatio: number;
}

/** Features of a term's individual words: their cohesion and their specificity. */
export class WordFeatures {
  private readonly stems = new Map<string, StemStatistics>();

  constructor(document: DocumentMeasures, background: Background) {
    for (const { candidate } of document.terms) {
      const { key, occurrences, nestedTerms } = candidate;
      if (nestedTerms.length) continue;
      for (const stem of key.split(' ')) {
        const statistics =
          this.stems.get(stem) ?? createStemStatistics(stem, occurrences[0].position, document, background);
        this.stems.set(stem, statistics);
        statistics.frequency += occurrences.length;
        if (occurrences[0].field === 'title') statistics.inTitle = 1;
      }
    }
  }

  computeFeatures({ candidate, frequency }: TermMeasures, maxFrequency: number): number[] {
    const stems = candidate.key
      .split(' ')
      .map((stem) => this.stems.get(stem))
      .filter((stem) => stem !== undefined);
    /** Returns the first word's value, the last word's value and the mean. */
    const summarizeStems = (statistic: keyof StemStatistics): number[] => {
      const values = stems.length ? stems.map((stem) => stem[statistic]) : [MISSING_VALUE];
      return [values[0], values[values.length - 1], values.reduce((sum, value) => sum + value) / values.length];
    };
    const frequencies = summarizeStems('frequency');
    return [stems.length, candidate.term.length].concat(
      frequencies.map((count) => frequency / count),
      frequencies.map((count) => count / maxFrequency),
      summarizeStems('inTitle')[2],
      summarizeStems('firstPosition')[2],
      summarizeStems('backgroundDocumentRatio'),
      summarizeStems('termhood'),
      summarizeStems('meanFrequency'),
      summarizeStems('collectionDocumentRatio'),
    );
  }
}

/** Returns the proportion of the collection's other documents that contain `key`. */
export function getCollectionDocumentRatio({ documentCount, counts }: DocumentMeasures, key: string): number {
  if (documentCount < MIN_COLLECTION_SIZE) return MISSING_VALUE;
  return Math.max(0, (counts.get(key)?.documents ?? 0) - 1) / (documentCount - 1);
}

function createStemStatistics(
  stem: string,
  firstPosition: number,
  document: DocumentMeasures,
  background: Background,
): StemStatistics {
  const entry = background.get(stem);
  return {
    frequency: 0,
    inTitle: 0,
    firstPosition,
    backgroundDocumentRatio: (entry?.documents ?? 0) / background.size.documents,
    termhood: computeTermhood(entry ?? { documents: 0, markedCount: 0 }),
    meanFrequency: entry ? entry.moments[0] / entry.documents : 2,
    collectionDocumentRatio: getCollectionDocumentRatio(document, stem),
  };
}
