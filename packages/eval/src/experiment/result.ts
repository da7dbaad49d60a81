import type { RunComparison } from '../comparison/compare.ts';
import type { Fold } from './cross-validation.ts';
import type { ParameterValues } from './parameter-search.ts';

/** The parameters that were selected for a system with a grid. */
export interface TuningResult {
  system: string;
  holdOut: 'topics' | 'collections';
  candidateCount: number;
  folds: Fold[];
  /** The parameters tuned on all topics of all collections. They are for later use, and are never scored. */
  overall: ParameterValues;
}

export interface ExperimentResult {
  /** The systems' labels in display order. Each comparison has the baseline first instead. */
  systems: string[];
  /** The test that determines the significance marks. */
  test: 't' | 'randomization';
  collections: { name: string; comparison: RunComparison }[];
  tuning: TuningResult[];
}
