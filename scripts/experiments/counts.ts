import { type Analyzer, analyzeFields } from '@termwise/ingest';
import type { TermDocument } from '@termwise/training';

import { computeMeanCurve, RECALL_LEVELS } from '../../packages/training/src/evaluation/term-measures.ts';
import { formatMarkdownTable } from '../markdown.ts';

/** A document's words in order, with `undefined` for each function word and punctuation mark, and between fields. */
export function listContentWords(
  analyzer: Analyzer,
  document: Pick<TermDocument, 'title' | 'text'>,
): (string | undefined)[] {
  const words: (string | undefined)[] = [];
  analyzeFields(analyzer, document, ({ tokens, unigramWeight: ownWeight }) => {
    for (let t = 0; t < tokens.count; t++)
      words.push(ownWeight[t] ? analyzer.vocabulary.getSpelling(tokens.word[t]) : undefined);
    words.push(undefined);
  });
  return words;
}

export function countFrequencies(items: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Sorts by descending weight. Ties are broken alphabetically, which favors no method. */
export function rankByWeight(weights: [term: string, weight: number][]): string[] {
  return weights.sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).map(([term]) => term);
}

/** Formats each method's mean precision at each recall level. */
export function formatCurveTable(curves: Record<string, number[][]>): string {
  const rows = Object.entries(curves).map(([name, methodCurves]) => [
    name,
    ...computeMeanCurve(methodCurves)
      .slice(1)
      .map((precision) => precision.toFixed(3)),
  ]);
  return formatMarkdownTable(['Precision at recall', ...RECALL_LEVELS.slice(1).map(String)], rows);
}
