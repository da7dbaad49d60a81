import type { Bm25Parameters, TermCounts } from '@termwise/ingest';
import type { FrequencyCoefficients } from '../searcher.ts';

/** A word's contribution to its section's frequency. A heading's own words also count once, as text. */
export interface SectionBoosts {
  /** In a heading of the section, relative to a word of the text. */
  headingBoost: number;
  /** In an enclosing heading, relative to a word of the text. */
  parentHeadingBoost: number;
  /** In the document's title, relative to the `title` field, which only the first section has. */
  inheritedTitleFactor: number;
}

/** A ranking function: the effective frequency of a posting, and the weight of each query term. */
export interface RankingModel extends Bm25Parameters {
  titleBoost: number;
  /** Undefined scores whole documents. */
  sectionBoosts?: SectionBoosts;
  /** See `Scoring.otherLemmaFactor`. Default: 1. */
  otherLemmaFactor?: number;
  /** `meanCoverage` is the term model's mean for content words. */
  getWordCoefficients(meanCoverage: number): FrequencyCoefficients;
  multiwordCoefficients: FrequencyCoefficients;
  /** Returns a query word's weight from its tag weight and its coverage divided by the mean coverage. */
  getWordWeight(tagWeight: number, relativeCoverage: number): number;
  /** Returns a multi-word term's query weight. 0 omits the term. */
  getMultiwordWeight(tagWeight: number): number;
  computeIdf(documentCount: number, documentFrequency: number): number;
  /** Returns a multiplier for a term's query weight, from its frequency distribution in the collection. */
  computeBurstiness(counts: TermCounts): number;
}
