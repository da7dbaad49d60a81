import type { Analyzer } from '@termwise/ingest';
import {
  CollectionStatistics,
  collectDocumentTerms,
  computeTermMeasures,
  computeWeightsFromMeasures,
  selectTerms,
  type TermRankingOptions,
  validateTermOptions,
  WEIGHTINGS,
  type Weighting,
} from '@termwise/ingest';
import { createNoGoldTermsError, getGoldForms, loadPhraseStemmer, type TermDocument } from '../learning/term-corpus.ts';
import {
  computeF1,
  computeMean,
  computeMeanCurve,
  computePrecisionCurve,
  countHits,
  judgeRanking,
  RECALL_LEVELS,
} from './term-measures.ts';

export interface TermEvaluationOptions {
  /** The weightings to evaluate; all by default. */
  by?: readonly Weighting[];
  /** Weights each document without collection statistics. False by default. */
  alone?: boolean;
  /** Applies the `semantic` option to `combined`. */
  semantic?: boolean;
}

/** Each score is a mean over documents, from 0 to 1. */
export interface WeightingScores {
  by: Weighting;
  /** F1 against all gold terms, compared as Porter stems, including those absent from the text. */
  f1At5: number;
  f1At10: number;
  /** For this and for `curve`, recall is relative to the gold terms that are candidates. */
  precisionAtHalfRecall: number;
  curve: { recall: number; precision: number }[];
}

export interface TermEvaluation {
  /** The number of documents that have gold terms. */
  documents: number;
  goldTerms: number;
  /** The proportion of gold terms that are candidates: an upper bound on recall. */
  candidateShare: number;
  weightings: WeightingScores[];
}

/**
 * Evaluates weightings against the documents' gold terms.
 * @throws TermwiseError with code `input` if no gold term is a candidate.
 */
export async function evaluateWeightings(
  analyzer: Analyzer,
  documents: readonly TermDocument[],
  { by = WEIGHTINGS, alone, semantic, embedText }: TermEvaluationOptions & Pick<TermRankingOptions, 'embedText'> = {},
): Promise<TermEvaluation> {
  for (const weighting of by) validateTermOptions({ by: weighting });
  const stemPhrase = await loadPhraseStemmer();
  const statistics = alone ? undefined : CollectionStatistics.fromDocuments(analyzer, documents);
  const scores = by.map(() => ({
    f1ScoresAt5: [] as number[],
    f1ScoresAt10: [] as number[],
    curves: [] as number[][],
  }));
  const totals = { documents: 0, gold: 0, candidates: 0 };

  for (const document of documents) {
    const gold = getGoldForms(document, stemPhrase);
    const goldTerms = new Set(gold.values()).size;
    if (!goldTerms) continue;
    const extracted = collectDocumentTerms(analyzer, document);
    const forms = new Map(extracted.terms.map(({ term }) => [term, stemPhrase(term)]));
    const goldCandidateCount = countHits(judgeRanking(forms.values(), gold));
    totals.documents++;
    totals.gold += goldTerms;
    totals.candidates += goldCandidateCount;

    const measures = await computeTermMeasures(extracted, analyzer.termModel.background, statistics);
    for (const [i, weighting] of by.entries()) {
      const weightedTerms = await computeWeightsFromMeasures(measures, analyzer, document, {
        by: weighting,
        semantic: semantic && weighting === 'combined',
        embedText,
      });
      const selected = selectTerms(weightedTerms, analyzer, { by: weighting, limit: 10 });
      const hits = judgeRanking(
        selected.map(({ indexTerm }) => stemPhrase(indexTerm.term)),
        gold,
      );
      scores[i].f1ScoresAt5.push(computeF1(hits, 5, goldTerms));
      scores[i].f1ScoresAt10.push(computeF1(hits, 10, goldTerms));
      const ranked = new Set(weightedTerms.map(({ indexTerm }) => forms.get(indexTerm.term) ?? ''));
      if (goldCandidateCount)
        scores[i].curves.push(computePrecisionCurve(judgeRanking(ranked, gold), goldCandidateCount));
    }
  }
  if (!totals.candidates) throw createNoGoldTermsError();

  return {
    documents: totals.documents,
    goldTerms: totals.gold,
    candidateShare: totals.candidates / totals.gold,
    weightings: scores.map(({ f1ScoresAt5, f1ScoresAt10, curves }, i) => {
      const precisions = computeMeanCurve(curves);
      return {
        by: by[i],
        f1At5: computeMean(f1ScoresAt5),
        f1At10: computeMean(f1ScoresAt10),
        precisionAtHalfRecall: precisions[RECALL_LEVELS.indexOf(0.5)],
        curve: RECALL_LEVELS.map((recall, level) => ({ recall, precision: precisions[level] })),
      };
    }),
  };
}
