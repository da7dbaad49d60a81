import type { Analyzer } from '@termwise/ingest';
import {
  analyzeFields,
  Background,
  type BackgroundEntry,
  encodeBackgroundTable,
  Feature,
  getCandidateKey,
  getStemIds,
} from '@termwise/ingest';
import type { TermDocument } from './term-corpus.ts';

/** Rarer words and phrases carry no more information than unseen ones. */
const MIN_DOCUMENT_FREQUENCY = { word: 2, phrase: 5 };
const MAX_ENTRIES = 30_000;

/** Counts words and short phrases for a model's background frequencies. */
export class BackgroundCounts {
  private readonly entries = new Map<string, BackgroundEntry>();
  private documents = 0;
  private length = 0;

  static fromDocuments(analyzer: Analyzer, documents: readonly TermDocument[]): BackgroundCounts {
    const counts = new BackgroundCounts();
    for (const document of documents) counts.addDocument(analyzer, document);
    return counts;
  }

  /** Sums `parts` and an optional base model's background, and prunes rare entries. */
  static merge(parts: readonly BackgroundCounts[], baseBackground?: Background): BackgroundCounts {
    const sum = new BackgroundCounts();
    if (baseBackground)
      sum.addAll(
        baseBackground.entries(),
        baseBackground.size.documents,
        baseBackground.size.documents * baseBackground.size.averageLength,
      );
    for (const { entries, documents, length } of parts) sum.addAll(entries, documents, length);
    const retained = [...sum.entries].filter(isRetainedEntry).sort((a, b) => b[1].documents - a[1].documents);
    sum.entries.clear();
    for (const [key, entry] of retained.slice(0, MAX_ENTRIES)) sum.entries.set(key, entry);
    return sum;
  }

  /** Builds the background, minus the counts in `excluded`. */
  toBackground(excluded = new BackgroundCounts()): Background {
    const entries = [...this.entries].map(([key, entry]): [string, BackgroundEntry] => {
      const excludedEntry = excluded.entries.get(key);
      return [key, excludedEntry ? combineEntries(entry, excludedEntry, -1) : entry];
    });
    const documents = this.documents - excluded.documents;
    const averageLength = Math.round((this.length - excluded.length) / Math.max(1, documents));
    return new Background(encodeBackgroundTable(entries.filter(isRetainedEntry)), { documents, averageLength });
  }

  private addAll(entries: Iterable<[string, BackgroundEntry]>, documents: number, length: number): void {
    this.documents += documents;
    this.length += length;
    for (const [key, entry] of entries) {
      const existing = this.entries.get(key);
      this.entries.set(key, existing ? combineEntries(existing, entry, 1) : entry);
    }
  }

  private addDocument(analyzer: Analyzer, document: TermDocument): void {
    const { vocabulary } = analyzer;
    const getStems = (word: number): string[] => getStemIds(analyzer, word).map((stem) => vocabulary.stems[stem]);
    const marked = new Set(
      document.terms.flatMap((term) => {
        const { word, count } = analyzer.scan(term).tokens;
        const stems = Array.from(word.subarray(0, count), getStems).flat();
        return [...stems, stems.join(' ')];
      }),
    );

    /** For each key: its frequency, and whether any occurrence is lowercase. */
    const termCounts = new Map<string, { frequency: number; hasLowercase: boolean }>();
    let length = 0;
    analyzeFields(analyzer, document, (analysis) => {
      const { tokens, candidates } = analysis;
      const countKey = (key: string, t: number): void => {
        const counts = termCounts.get(key) ?? { frequency: 0, hasLowercase: false };
        if (counts.frequency++ === 0) termCounts.set(key, counts);
        if (vocabulary.getFeatures(tokens.word[t]) & Feature.LowerCase) counts.hasLowercase = true;
      };
      length += analysis.contentLength;
      for (let t = 0; t < tokens.count; t++) for (const stem of getStems(tokens.word[t])) countKey(stem, t);
      for (let i = 0; i < candidates.count; i++) {
        const stemCount = candidates.stemsStart[i + 1] - candidates.stemsStart[i];
        if (stemCount === 2 || stemCount === 3) countKey(getCandidateKey(analyzer, i), candidates.first[i]);
      }
    });
    const entries = Array.from(termCounts, ([key, { frequency, hasLowercase }]): [string, BackgroundEntry] => [
      key,
      {
        documents: 1,
        markedCount: Number(marked.has(key)),
        capitalizedCount: Number(!hasLowercase),
        moments: [frequency, frequency ** 2, frequency ** 3],
      },
    ]);
    this.addAll(entries, 1, length);
  }
}

function isRetainedEntry([key, { documents }]: [string, BackgroundEntry]): boolean {
  // ASCII-only keys let V8 store the table with one byte per character.
  return documents >= MIN_DOCUMENT_FREQUENCY[key.includes(' ') ? 'phrase' : 'word'] && /^[a-z][a-z ]*$/.test(key);
}

function combineEntries(a: BackgroundEntry, b: BackgroundEntry, sign: number): BackgroundEntry {
  return {
    documents: a.documents + sign * b.documents,
    markedCount: a.markedCount + sign * b.markedCount,
    capitalizedCount: a.capitalizedCount + sign * b.capitalizedCount,
    moments: [
      a.moments[0] + sign * b.moments[0],
      a.moments[1] + sign * b.moments[1],
      a.moments[2] + sign * b.moments[2],
    ],
  };
}
