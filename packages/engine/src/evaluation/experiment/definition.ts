/** The content of an experiment file. docs/experiments.md documents each key. */
import type { OpenOptions } from '@termwise/client';
import type { CompareOptions, ExperimentResult, FusionOptions, ParameterGrid, Selection } from '@termwise/eval';
import type { SearchOptions } from '@termwise/query';
import type { ReadOptions } from '@termwise/readers';

export interface CollectionDefinition {
  name: string;
  /** The directory that the other paths are relative to, and in which they have defaults. */
  directory?: string;
  documents?: string[];
  /** The directory or URL of an existing index, instead of `documents`. */
  index?: string;
  topics?: string;
  qrels?: string;
  topicFields?: string[];
  renumber?: boolean;
  relevanceLevel?: number;
  read?: Pick<ReadOptions, 'idField' | 'titleField' | 'textField' | 'format' | 'encoding'>;
}

export interface TuningDefinition {
  holdOut?: 'topics' | 'collections';
  folds?: number;
  measures?: string[];
  depth?: number;
  samples?: number;
  select?: Selection;
}

export interface SystemDefinition {
  name: string;
  label?: string;
  search?: SearchOptions;
  index?: OpenOptions;
  /** The system whose documents are reranked. */
  rerank?: string;
  /** The path of a run file. */
  run?: string;
  /** A program and its arguments, whose standard output is a run. */
  command?: string[];
  /** The systems whose runs are fused. */
  fuse?: string[];
  fusion?: FusionOptions;
  /** Keyed by dotted paths in this definition, such as `search.k1`. */
  grid?: ParameterGrid;
  tuning?: TuningDefinition;
}

export interface ExperimentDefinition extends Omit<CompareOptions, 'collectionSize' | 'relevanceLevel'> {
  collections: CollectionDefinition[];
  systems: SystemDefinition[];
  baseline?: string;
  test?: ExperimentResult['test'];
}

export const DEFAULT_MEASURES = ['nDCG@10', 'AP'];
export const DEFAULT_DEPTH = 1000;

/** Whether Termwise searches for this system's run. */
export function isSearchSystem({ run, command, fuse }: SystemDefinition): boolean {
  return !(run || command || fuse);
}

/** Returns the systems whose runs `system` needs, directly or indirectly. */
export function listDependencies(system: SystemDefinition, systems: SystemDefinition[]): SystemDefinition[] {
  const inputs = systems.filter(({ name }) => name === system.rerank || system.fuse?.includes(name));
  return [...new Set(inputs.flatMap((input) => [...listDependencies(input, systems), input]))];
}
