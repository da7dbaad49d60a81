import type { Background, BackgroundEntry } from '../candidates/background.ts';
import { computeBurstArea } from '../weighting/burstiness.ts';
import { computeIdf } from '../weighting/idf.ts';
import { computeStwIdf, THESIS_BM25_PARAMETERS } from '../weighting/stw-idf.ts';
import { computeTfIdf } from '../weighting/tf-idf.ts';
import { fitTwoPoisson, type TwoPoisson } from '../weighting/two-poisson.ts';
import { getBackgroundWeight, ZERO_COUNTS } from './collection-statistics.ts';
import type { DocumentTerm, DocumentTerms } from './document-terms.ts';
import type { TermCounts, TermStatistics } from './index-term.ts';

/** A candidate with the measures of Lahtinen (2000) and Harter (1975). */
export interface TermMeasures {
  candidate: DocumentTerm;
  frequency: number;
  stw: number;
  maxTagWeight: number;
  idf: number;
  stwIdf: number;
  tfIdf: number;
  burstArea: number;
  twoPoisson: TwoPoisson;
  background?: BackgroundEntry;
}

export interface DocumentMeasures {
  terms: TermMeasures[];
  length: number;
  paragraphCount: number;
  /** The collection's size, and its counts for each candidate key and each stem of a key. */
  documentCount: number;
  counts: Map<string, TermCounts>;
}

/** Computes each candidate's measures. Small collections are smoothed with the `background` frequencies. */
export async function computeTermMeasures(
  { terms, length, paragraphCount }: DocumentTerms,
  background: Background,
  statistics?: TermStatistics,
): Promise<DocumentMeasures> {
  const counts = new Map<string, TermCounts>();
  if (statistics) {
    const keys = [...new Set(terms.flatMap(({ key }) => [key, ...key.split(' ')]))];
    for (const [i, termCounts] of (await statistics.lookup(keys)).entries()) counts.set(keys[i], termCounts);
  }
  const documentCount = Math.max(1, statistics?.documents ?? 1);
  const relativeLength = statistics?.averageLength ? length / statistics.averageLength : 1;
  const backgroundWeightFactor = getBackgroundWeight(documentCount);
  const totalDocumentCount = documentCount + backgroundWeightFactor * background.size.documents;

  const measureTerm = (candidate: DocumentTerm): TermMeasures => {
    const { key, occurrences } = candidate;
    const frequency = occurrences.length;
    const collectionCounts = counts.get(key) ?? ZERO_COUNTS;
    const entry = background.get(key);
    const backgroundCounts = entry ?? ZERO_COUNTS;
    // The document frequency is at least 1, even for a document that is not in the collection.
    const documentFrequency =
      Math.max(1, collectionCounts.documents) + backgroundWeightFactor * backgroundCounts.documents;
    const moments = collectionCounts.moments.map(
      (sum, i) => Math.max(sum, frequency ** (i + 1)) + backgroundWeightFactor * backgroundCounts.moments[i],
    );
    const termIdf = computeIdf(totalDocumentCount, documentFrequency);
    const stw = occurrences.reduce((sum, { weight }) => sum + weight, 0);
    return {
      candidate,
      frequency,
      stw,
      maxTagWeight: occurrences.reduce((max, { weight }) => Math.max(max, weight), 0),
      idf: termIdf,
      stwIdf: computeStwIdf(stw, termIdf, relativeLength, THESIS_BM25_PARAMETERS),
      tfIdf: computeTfIdf(frequency, termIdf, relativeLength, THESIS_BM25_PARAMETERS),
      burstArea:
        frequency > 1
          ? computeBurstArea(
              occurrences.map(({ paragraph }) => paragraph),
              paragraphCount,
            )
          : 0,
      twoPoisson: fitTwoPoisson(totalDocumentCount, moments),
      background: entry,
    };
  };
  return { terms: terms.map(measureTerm), length, paragraphCount, documentCount, counts };
}
