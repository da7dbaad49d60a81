import type { Analyzer } from '../analyzer.ts';
import { analyzeFields, getCandidateKey, type TermSource } from './document-terms.ts';
import type { TermCounts, TermStatistics } from './index-term.ts';

/** Term statistics of an in-memory collection. */
export class CollectionStatistics implements TermStatistics {
  documents = 0;
  private totalLength = 0;
  /** Each key's offset in `sums`, which stores four numbers per key: document frequency and three moments. */
  private readonly offsets = new Map<string, number>();
  private readonly sums: number[] = [];

  static fromDocuments(analyzer: Analyzer, documents: readonly TermSource[]): CollectionStatistics {
    const statistics = new CollectionStatistics();
    for (const document of documents) statistics.add(analyzer, document);
    return statistics;
  }

  get averageLength(): number {
    return this.totalLength / this.documents;
  }

  async lookup(keys: string[]): Promise<TermCounts[]> {
    const { sums } = this;
    return keys.map((key) => {
      const offset = this.offsets.get(key);
      return offset === undefined
        ? ZERO_COUNTS
        : { documents: sums[offset], moments: [sums[offset + 1], sums[offset + 2], sums[offset + 3]] };
    });
  }

  private add(analyzer: Analyzer, document: TermSource): void {
    const frequencies = new Map<string, number>();
    analyzeFields(analyzer, document, ({ candidates, contentLength }) => {
      this.totalLength += contentLength;
      for (let i = 0; i < candidates.count; i++) {
        const key = getCandidateKey(analyzer, i);
        frequencies.set(key, (frequencies.get(key) ?? 0) + 1);
      }
    });
    this.documents++;
    const { offsets, sums } = this;
    for (const [key, frequency] of frequencies) {
      const offset = offsets.get(key);
      if (offset === undefined) offsets.set(key, sums.push(1, frequency, frequency ** 2, frequency ** 3) - 4);
      else for (let power = 0; power < 4; power++) sums[offset + power] += frequency ** power;
    }
  }
}

export const ZERO_COUNTS: TermCounts = { documents: 0, moments: [0, 0, 0] };

/** The collection size at which the model's background frequencies are no longer used. */
const MIN_DOCUMENTS_WITHOUT_BACKGROUND = 50;

/**
 * Returns the weight of a background document relative to a collection document: 1 for a single document, decaying to
 * 0.
 */
export function getBackgroundWeight(documentCount: number): number {
  return Math.max(0, 1 - (documentCount - 1) / (MIN_DOCUMENTS_WITHOUT_BACKGROUND - 1)) ** 2;
}
