import type { Document } from '@termwise/common';
import type { Language, Models } from '@termwise/ingest';
import type { Searcher } from './searcher.ts';
import type { EmbeddingSettings, PassageEmbedder } from './semantic/types.ts';

/** Settings persisted in an index, so that every process that opens it analyzes and searches identically. */
export interface IndexSettings {
  language: Language;
  /** The name of the term model that is copied into the index. */
  model: string;
  analysisVersion: number;
  /** The searched fields and their boosts, if configured. */
  fields?: Record<string, number>;
  embedding?: EmbeddingSettings;
}

export interface IndexSetup {
  settings: IndexSettings;
  models: Models;
}

export interface AddResult {
  added: number;
  replaced: number;
}

export interface AddOptions {
  /** Commits after each batch, so that a failure preserves earlier batches. By default, `add` is atomic. */
  batches?: boolean;
  /** Called after each commit with the cumulative totals. */
  onCommit?: (totals: AddResult) => void;
  /** Aborts the call and discards uncommitted documents. */
  signal?: AbortSignal;
}

export interface StoreSize {
  bytes: number;
  segments: number;
  deleted: number;
  format: number;
}

/** The operations of a store whose data is in this process's memory or on its disk. */
export interface LocalStorage {
  getStatus(): Promise<'ok' | 'disk-full' | 'read-only' | 'damaged'>;
  /** Copies the last commit into an existing, empty directory. */
  backup(directory: string): Promise<void>;
  /** Retains the last commit until `release`, so that another process can read it from `directory`. */
  pinCommit(): { directory?: string; commitName: string; release(): void };
}

/** A storage back end: LevelDB or OpenSearch. The engine validates documents and serializes writes. */
export interface Store extends Readonly<IndexSetup> {
  readonly localStorage?: LocalStorage;
  /** Set by the engine, for a store that may have to reindex documents during a read. */
  runWithEmbedder?: (write: (embedder?: PassageEmbedder) => Promise<void>) => Promise<void>;
  /** Runs `callback` with a searcher over the latest commit. */
  read<T>(callback: (searcher: Searcher) => Promise<T>): Promise<T>;
  export(): AsyncIterable<Document>;
  /** @param embedder Required here, in `transform` and in `rebuild` if the index has embeddings. */
  add(documents: AsyncIterable<Document>, options: AddOptions, embedder?: PassageEmbedder): Promise<AddResult>;
  /** Returns the number of documents deleted. */
  delete(ids: string[]): Promise<number>;
  /** Replaces documents without losing concurrent changes. Only a store with several writing processes has it. */
  transform?(ids: string[], transform: (document: Document) => Document, embedder?: PassageEmbedder): Promise<void>;
  /** Returns the stored vectors of those passage hashes that have one. Only a store without `localStorage` has it. */
  findVectors?(hashes: string[]): Promise<Map<string, Int8Array>>;
  saveSettings(settings: IndexSettings): Promise<void>;
  /** Reindexes every stored document with the settings and models of `setup`. */
  rebuild(setup: IndexSetup, embedder?: PassageEmbedder): Promise<void>;
  /** Runs background maintenance after a write. The writer does not await it. */
  runMaintenance(): Promise<void>;
  getSize(): Promise<StoreSize>;
  verify(): Promise<void>;
  compact(): Promise<void>;
  close(): Promise<void>;
}
