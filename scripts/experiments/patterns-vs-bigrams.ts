import {
  type Analyzer,
  CollectionStatistics,
  collectDocumentTerms,
  computeIdf,
  computeTermMeasures,
  THESIS_BM25_PARAMETERS,
} from '@termwise/ingest';
import type { TermDocument } from '@termwise/training';

import { computeTfIdf } from '../../packages/ingest/src/weighting/tf-idf.ts';
import {
  computePrecisionCurve,
  countHits,
  judgeRanking,
} from '../../packages/training/src/evaluation/term-measures.ts';
import { getGoldForms, type PhraseStemmer } from '../../packages/training/src/learning/term-corpus.ts';
import { countFrequencies, formatCurveTable, listContentWords, rankByWeight } from './counts.ts';

/** 23.2.2: two-word candidates by the term patterns, against all adjacent pairs of words that are not stop words. */
export async function comparePatternsWithBigrams(
  analyzer: Analyzer,
  documents: TermDocument[],
  stemPhrase: PhraseStemmer,
): Promise<string> {
  const statistics = CollectionStatistics.fromDocuments(analyzer, documents);
  const bigrams = documents.map((document) => {
    const words = listContentWords(analyzer, document);
    return countFrequencies(
      words.flatMap((word, i) => (word && words[i + 1] ? [stemPhrase(`${word} ${words[i + 1]}`)] : [])),
    );
  });
  const documentFrequencies = countFrequencies(bigrams.flatMap((counts) => [...counts.keys()]));
  const curves: number[][][] = [[], [], []];
  const candidateCounts = { bigrams: 0, patterns: 0 };

  for (const [documentIndex, document] of documents.entries()) {
    const extracted = collectDocumentTerms(analyzer, document);
    const { terms } = await computeTermMeasures(extracted, analyzer.termModel.background, statistics);
    const twoWordTerms = terms.filter(({ candidate }) => candidate.term.split(' ').length === 2);
    const relativeLength = extracted.length / statistics.averageLength;
    const rankings = [
      Array.from(bigrams[documentIndex], ([pair, k]): [string, number] => [
        pair,
        computeTfIdf(
          k,
          computeIdf(documents.length, documentFrequencies.get(pair) ?? 1),
          relativeLength,
          THESIS_BM25_PARAMETERS,
        ),
      ]),
      twoWordTerms.map((term): [string, number] => [stemPhrase(term.candidate.term), term.tfIdf]),
      twoWordTerms.map((term): [string, number] => [stemPhrase(term.candidate.term), term.stwIdf]),
    ].map(rankByWeight);
    candidateCounts.bigrams += bigrams[documentIndex].size;
    candidateCounts.patterns += twoWordTerms.length;

    // Recall is over the two-word terms that either method can find.
    const gold = getGoldForms(document, stemPhrase);
    const goldTermCount = countHits(judgeRanking(rankings.flat(), gold));
    if (goldTermCount)
      for (const [i, ranking] of rankings.entries())
        curves[i].push(computePrecisionCurve(judgeRanking(ranking, gold), goldTermCount));
  }
  return [
    '## 23.2.2 Two-word terms',
    `The patterns give ${candidateCounts.patterns} candidates, and plain bigrams ${candidateCounts.bigrams}.`,
    formatCurveTable({ 'TF\\*IDF, all bigrams': curves[0], 'TF\\*IDF, patterns': curves[1], 'STW\\*IDF': curves[2] }),
  ].join('\n\n');
}
