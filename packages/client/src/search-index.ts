import type { Document } from '@termwise/common';
import type { DownloadProgress, EmbeddingModel } from '@termwise/embeddings';
import type { TermStructure } from '@termwise/indexing-aids';
import type { IndexTerm, Language, TermOptions } from '@termwise/ingest';
import type {
  AddOptions,
  AddResult,
  BrowseOptions,
  CollectionTerm,
  SearchOptions,
  SearchResult,
  TermListOptions,
  WeightedTerm,
} from '@termwise/query';

export interface OpenOptions {
  /** Whether to create the index if it does not exist. Default: true. */
  create?: boolean;
  /** The language of a new index, as an ISO 639-1 code or `none`. It cannot be changed later. Default: `en`. */
  language?: Language;
  /** The term model of a new index: a bundled model's name, or the path of a file from `train`. Default: `general`. */
  model?: string;
  /** The fields searched by default, with their boosts. They are saved in the index. */
  fields?: Record<string, number>;
  /** Worker threads for large additions; 0 indexes in the calling thread. Default: one per core, at most four. */
  threads?: number;
  /** The size of a directory's cache of postings, columns and spelling tables. Default: 256,000,000. */
  cacheBytes?: number;
  /** Milliseconds to wait for another process to release the index lock, or for a busy cluster. Default: 30,000. */
  wait?: number;
  /** Stores embeddings, and adds them to an existing index that has none. Searches are then hybrid by default. */
  semantic?: boolean;
  /** A hub name, a directory or a program's own model. It implies `semantic`, and cannot be changed later. */
  embeddingModel?: string | EmbeddingModel;
  /** Called while a neural model is downloaded, and while passages are embedded. */
  onModelProgress?: (progress: ModelProgress) => void;
}

/** The counts and the remaining time cover the documents that the write has read so far. */
export interface EmbeddingProgress {
  embeddedCount: number;
  totalCount: number;
  elapsedSeconds: number;
  remainingSeconds: number;
}

export type ModelProgress = ({ stage: 'download' } & DownloadProgress) | ({ stage: 'embed' } & EmbeddingProgress);

export type { AddOptions, AddResult, EmbeddingModel };

/** A document's id, and the fields to change. */
export type DocumentUpdate<T = Document> = { id: string } & (string extends keyof T
  ? Record<string, unknown>
  : { [Name in Exclude<keyof T, 'id'>]?: undefined extends T[Name] ? T[Name] | null : T[Name] });

/** The fields that a document type must have. */
export type BaseDocument = Pick<Document, 'id' | 'title' | 'text'>;

export interface FieldStats {
  name: string;
  /** The field's boost in a default search, or 0 if it is not searched. */
  boost: number;
  /** Whether the field supports filters, facets and sorting. */
  filterable: boolean;
}

export interface IndexStats {
  documents: number;
  /** The total word count of the searched fields. */
  words: number;
  /** The size on disk. */
  bytes: number;
  segments: number;
  /** The number of deleted or replaced documents whose disk space has not been reclaimed. */
  deleted: number;
  language: Language;
  model: string;
  /** Identifies a model that is not bundled. It is the end of the first line of the model's file. */
  modelChecksum?: string;
  /** Undefined if the index has no embeddings. */
  embeddingModel?: Omit<EmbeddingModel, 'embed'>;
  format: number;
  fields: FieldStats[];
}

export interface BackupResult {
  /** The absolute path of the copy. */
  directory: string;
  documents: number;
}

export interface SourceStats {
  source: string;
  documents: number;
  /** The file fingerprints in the `$stamp` field of the source's documents. */
  stamps: string[];
}

/**
 * An open index: in a directory, in memory, on a Termwise server or in OpenSearch. `T` is the type of its documents.
 * Any method can reject with a `TermwiseError` whose code is `usage` (an invalid argument), `closed`, `damaged` or `failed`.
 */
export interface SearchIndex<T extends BaseDocument = Document> {
  /** The absolute path of the index directory, or the URL without credentials. */
  readonly location: string;

  /**
   * Adds documents, replacing those with existing ids. When it resolves, they are durable and searchable.
   * @throws `input` for an invalid document; `limit` for one that exceeds `limits`.
   * @example await index.add([{ id: 'a', title: 'Stalls', text: 'A wing stalls when...' }]);
   */
  add(documents: Iterable<T> | AsyncIterable<T>, options?: AddOptions): Promise<AddResult>;

  /**
   * Deletes documents atomically. Ids that are not in the index are ignored.
   * @example const { deleted } = await index.delete(['a', 'b']);
   */
  delete(ids: Iterable<string>): Promise<{ deleted: number }>;

  /**
   * Changes the given fields of existing documents, as atomically as `add`. `null` removes a field, and an object or a
   * list replaces the previous one.
   * @throws `not-found` if an id is not in the index; no document is then changed.
   * @example await index.update([{ id: 'a', year: 1960, draft: null }]);
   */
  update(updates: Iterable<DocumentUpdate<T>>): Promise<{ updated: number }>;

  /**
   * Ranks documents for a query string or a list of weighted terms. An empty query with filters, facets or
   * a sort order matches every document.
   * @throws `limit` if the query or the paging depth exceeds `limits`.
   * @example const { hits } = await index.search('how do wings stall?', { limit: 10 });
   */
  search(query: string | WeightedTerm[], options?: SearchOptions<T>): Promise<SearchResult<T>>;

  /**
   * Ranks the other documents by similarity to the document `id`.
   * @throws `not-found` if there is no such document, or if `filters` exclude it.
   * @example const { hits } = await index.similar('a');
   */
  similar(id: string, options?: SearchOptions<T>): Promise<SearchResult<T>>;

  /**
   * Returns the index terms that complete `prefix`, best first. `limit` defaults to 10.
   * @example await index.suggest('boundary la'); // [{ term: 'boundary layer', documents: 212 }]
   */
  suggest(prefix: string, options?: TermListOptions<T>): Promise<CollectionTerm[]>;

  /**
   * Returns the tag weights of a query's terms under this index's models, in descending order.
   * @example await index.weigh('What role does Islam play?');
   */
  weigh(query: string): Promise<WeightedTerm[]>;

  /**
   * Returns a stored document as it was added, or undefined if there is none.
   * @example const document = await index.get('a');
   */
  get(id: string): Promise<T | undefined>;

  /**
   * Returns the index terms of a document, weighted with this collection's statistics.
   * @param document The id of a stored document, or a document that need not be in the index.
   * @throws `not-found` for an unknown id; `limit` if the text exceeds `limits.termTextLength`.
   * @example await index.terms('a', { limit: 10 });
   */
  terms(document: string | Omit<Document, 'id'>, options?: TermOptions): Promise<IndexTerm[]>;

  /**
   * Returns the index-term-structure of a document: the offsets and weight of each term occurrence.
   * Its parameters and errors are those of `terms`.
   * @example const { sentences } = await index.structure('a');
   */
  structure(document: string | Omit<Document, 'id'>, options?: TermOptions): Promise<TermStructure>;

  /**
   * Lists the documents' main terms in alphabetical order. `documents` is the total of the filter `{ $terms: term }`.
   * @example await index.browse({ letter: 'b', limit: 200 });
   */
  browse(options?: BrowseOptions<T>): Promise<CollectionTerm[]>;

  /**
   * Returns the most frequent main terms of the documents that mention `term`, counted over those documents.
   * @example await index.related('boundary layer');
   */
  related(term: string, options?: TermListOptions<T>): Promise<CollectionTerm[]>;

  /**
   * Returns the counts, size, settings and fields of the index.
   * @example const { documents, bytes } = await index.stats();
   */
  stats(): Promise<IndexStats>;

  /** Lists the documents' source files, sorted by path. */
  sources(): Promise<SourceStats[]>;

  /** Returns the ids of the documents that were read from `sources`. */
  idsFrom(sources: string[]): Promise<string[]>;

  /** Returns the source of each id: `''` for a document without one, and `null` for an id that is not in the index. */
  sourcesOf(ids: string[]): Promise<(string | null)[]>;

  /**
   * Iterates over every document of one commit, in the form that `add` accepts.
   * @example await copy.add(index.export());
   */
  export(): AsyncIterable<T>;

  /**
   * Reads and checks all stored data.
   * @throws `damaged` if any check fails.
   */
  verify(): Promise<{ documents: number }>;

  /**
   * Copies the last commit, with the language, model and fields, into a local directory that `openIndex` can open.
   * Reads and writes continue meanwhile.
   * @throws `usage` if `directory` exists and is not empty.
   * @example await index.backup('backups/monday');
   */
  backup(directory: string): Promise<BackupResult>;

  /** Reclaims the disk space of deleted documents. */
  compact(): Promise<{ bytesBefore: number; bytesAfter: number }>;

  /** Waits for pending calls, then releases the index. */
  close(): Promise<void>;
}

/** An index of any document type, as the parameter of a function that does not depend on that type. */
// biome-ignore lint/suspicious/noExplicitAny: `T` is invariant, so no other argument accepts every index.
export type AnySearchIndex = SearchIndex<any>;
