import type { AddOptions, AddResult } from '@termwise/client';
import type { Exclusion, Problem, ReadOptions, SelectionOptions } from '@termwise/readers';

/** The options of `ReadOptions` and `SelectionOptions` are saved for each path, and apply to it in later runs. */
export interface IndexFilesOptions extends ReadOptions, SelectionOptions, Pick<AddOptions, 'onCommit'> {
  /** Replaces a document that has the same id and another source. Default: false. */
  replace?: boolean;
  /** Deletes missing files and records even if they are most of their directory or file. Default: false. */
  prune?: boolean;
  /** Discards the options that earlier runs saved for these paths. Default: false. */
  resetOptions?: boolean;
  /** Computes the changes without applying them. Default: false. */
  dryRun?: boolean;
  /** Called for each problem. Indexing continues whether or not this is set. */
  onProblem?: (problem: Problem) => void;
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  file: string;
  documents: number;
  /** Bytes read from new and changed files, before decompression. `totalBytes` is undefined for a pipe. */
  bytes: number;
  totalBytes?: number;
}

export interface SourceChange {
  source: string;
  change: 'new' | 'changed' | 'gone';
  added: number;
  replaced: number;
  deleted: number;
  /** Documents that are missing from the source but remain indexed, because `prune` is not set. */
  kept: number;
}

export interface IndexFilesResult extends AddResult {
  /** The number of invalid files and records that were skipped. */
  skipped: number;
  deleted: number;
  /** Documents that are missing from their sources but remain indexed, because `prune` is not set. */
  kept: number;
  /** Documents whose files have not changed. */
  unchanged: number;
  /** Ignored files, which contain no documents: images, for example. */
  passedOver: string[];
  /** The files and directories that `exclude` or `.gitignore` lists, and the links that lead outside. */
  excluded: Exclusion[];
  changes: SourceChange[];
  /** The first 1,000 of the problems that `skipped` counts. */
  problems: Problem[];
}
