import type { Analyzer } from '@termwise/ingest';
import type { Searcher } from './searcher.ts';
import type { NeuralModels } from './semantic/types.ts';

/** The dependencies of a search on one commit. */
export interface SearchContext {
  searcher: Searcher;
  analyzer: Analyzer;
  models: NeuralModels;
  /** The index's searched fields and their boosts, if configured. */
  fields?: Record<string, number>;
}
