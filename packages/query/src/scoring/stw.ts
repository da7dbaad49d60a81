import { computeSmoothedIdf } from './bm25.ts';
import type { RankingModel, SectionBoosts } from './ranking-model.ts';

export interface StwSettings extends SectionBoosts {
  k1: number;
  b: number;
  titleBoost: number;
  /** The interpolation weight of coverage in a document's STW. The remainder is the raw count. */
  documentShare: number;
  /** The interpolation weight of coverage in a query word's weight. The remainder is uniform. */
  queryShare: number;
  /** The weight of a multi-word term with a typical tag weight, relative to that of a word. */
  multiwordWeight: number;
  /** A query weight is multiplied by (collection frequency / document frequency) raised to this exponent. */
  burstiness: number;
  /** See `Scoring.otherLemmaFactor`. */
  otherLemmaFactor: number;
}

/** Tuned by experiments/tuning.yaml. */
export const STW_DEFAULTS: StwSettings = {
  k1: 1.2,
  b: 0.58,
  titleBoost: 2.76,
  documentShare: 0.35,
  queryShare: 0.2,
  multiwordWeight: 0.15,
  burstiness: 0.73,
  otherLemmaFactor: 0.3,
  headingBoost: 1.76,
  parentHeadingBoost: 0.5,
  inheritedTitleFactor: 0.15,
};

const TYPICAL_TAG_WEIGHT = 0.1;

/**
 * Smoothed STW*IDF. The published formula nearly ignores verbs and premodifiers, whose tag weights are about 0.01. This
 * one weights a word by its coverage, the probability that it is part of any index term, interpolated with its raw
 * count.
 */
export function createStwModel(settings: StwSettings): RankingModel {
  const { k1, b, titleBoost, documentShare, queryShare, multiwordWeight, burstiness } = settings;
  const smoothWeight = (relativeWeight: number): number => 1 - queryShare + queryShare * Math.sqrt(relativeWeight);
  return {
    k1,
    b,
    titleBoost,
    otherLemmaFactor: settings.otherLemmaFactor,
    sectionBoosts: settings,
    getWordCoefficients: (mean) => ({ count: 1 - documentShare, coverage: documentShare / Math.sqrt(mean), stw: 0 }),
    multiwordCoefficients: { count: 1, coverage: 0, stw: 0 },
    getWordWeight: (_, relativeCoverage) => smoothWeight(relativeCoverage),
    getMultiwordWeight: (tagWeight) => multiwordWeight * smoothWeight(tagWeight / TYPICAL_TAG_WEIGHT),
    computeIdf: computeSmoothedIdf,
    computeBurstiness: ({ documents, moments }) => (moments[0] / documents) ** burstiness,
  };
}
