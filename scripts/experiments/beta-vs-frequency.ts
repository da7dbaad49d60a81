import { type Analyzer, foldText } from '@termwise/ingest';
import type { TermDocument } from '@termwise/training';
import { computeBeta, fitTwoPoisson } from '../../packages/ingest/src/weighting/two-poisson.ts';
import { computePrecisionCurve, countHits } from '../../packages/training/src/evaluation/term-measures.ts';
import { countFrequencies, formatCurveTable, listContentWords, rankByWeight } from './counts.ts';

/** Harter's test: a document's words ranked by β and by their frequency k, against the words of its index terms. */
export function compareBetaWithFrequency(analyzer: Analyzer, documents: TermDocument[]): string {
  const countStems = (title: string | undefined, text: string): Map<string, number> =>
    countFrequencies(
      listContentWords(analyzer, { title, text }).flatMap((word) => (word ? [analyzer.stem(foldText(word))] : [])),
    );
  const counts = documents.map(({ title, text }) => countStems(title, text));
  const moments = new Map<string, number[]>();
  for (const [word, k] of counts.flatMap((stemCounts) => [...stemCounts])) {
    moments.set(
      word,
      (moments.get(word) ?? [0, 0, 0]).map((sum, i) => sum + k ** (i + 1)),
    );
  }

  const curves = { β: [] as number[][], k: [] as number[][] };
  const wins = { beta: 0, k: 0 };
  documents.forEach(({ terms }, documentIndex) => {
    const goldStems = countStems(undefined, terms.join('; '));
    // As in the paper, only words with at least three occurrences in the collection are modeled.
    const words = [...counts[documentIndex]].filter(([word]) => (moments.get(word)?.[0] ?? 0) >= 3);
    const betas = words.map(([word, k]): [string, number] => [
      word,
      computeBeta(fitTwoPoisson(documents.length, moments.get(word) ?? []), k),
    ]);
    const hits = [betas, words].map((weights) => rankByWeight(weights).map((word) => goldStems.has(word)));
    if (!countHits(hits[0])) return;
    const [betaCurve, frequencyCurve] = hits.map((ranking) => computePrecisionCurve(ranking, countHits(ranking)));
    curves.β.push(betaCurve);
    curves.k.push(frequencyCurve);
    if (isSuperior(betaCurve, frequencyCurve)) wins.beta++;
    if (isSuperior(frequencyCurve, betaCurve)) wins.k++;
  });
  const pValue = computeSignTest(wins.beta, wins.k).toPrecision(2);
  return [
    "## Harter's β against frequency",
    formatCurveTable(curves),
    `Sign test: β is superior in ${wins.beta} of ${curves.k.length} documents, and k in ${wins.k}; p = ${pValue}, two-sided.`,
  ].join('\n\n');
}

/** Harter's criterion: higher precision at some recall, and lower at none. */
function isSuperior(curve: number[], other: number[]): boolean {
  return curve.some((precision, i) => precision > other[i]) && curve.every((precision, i) => precision >= other[i]);
}

function computeSignTest(wins: number, losses: number): number {
  const trials = wins + losses;
  let logProbability = -trials * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(wins, losses); k++) {
    tail += Math.exp(logProbability);
    logProbability += Math.log((trials - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}
