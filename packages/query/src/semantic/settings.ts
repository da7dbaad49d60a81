import { checkOptionNames } from '@termwise/common';
import { checkValue, defineNumber } from '../option-types.ts';

export interface HybridSettings {
  /**
   * The semantic score of a section that exceeds the baseline similarity by the model's whole similarity range, as a
   * multiple of the norm of the query's term weights.
   */
  semanticWeight: number;
  /** The same with feedback. */
  feedbackSemanticWeight: number;
  /** The feedback documents' fraction of the query vector. */
  feedbackVectorWeight: number;
  /** The score of one cross-encoder logit, as a fraction of the top score. */
  crossEncoderWeight: number;
  /** The similarity at which a section matches, within the model's similarity range, in an index of one section. */
  matchThreshold: number;
}

/** The weights are tuned by experiments/semantic.yaml. */
export const HYBRID_DEFAULTS: HybridSettings = {
  semanticWeight: 2.8,
  feedbackSemanticWeight: 1.3,
  feedbackVectorWeight: 0.3,
  crossEncoderWeight: 0.04,
  matchThreshold: 0.45,
};

/** The number of nearest sections in each mode. It is independent of `limit`, so that pages are consistent. */
export const NEIGHBOR_COUNTS = { hybrid: 200, semantic: 1000 };

/** The number of top hits that the cross-encoder reranks. */
export const RERANK_DEPTH = 20;

/** @throws TermwiseError `usage` for an unknown or invalid constant. */
export function checkHybridConstants(constants: Partial<HybridSettings>): void {
  checkOptionNames(constants, HYBRID_DEFAULTS, 'hybrid.');
  for (const [name, value] of Object.entries(constants)) {
    checkValue(`hybrid.${name}`, value ?? null, defineNumber(name === 'feedbackVectorWeight' ? 1 : undefined));
  }
}
