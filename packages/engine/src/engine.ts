import type {
  AddOptions,
  AddResult,
  BackupResult,
  DocumentUpdate,
  IndexStats,
  IndexStatus,
  SearchIndex,
  SourceStats,
} from '@termwise/client';
import {
  checkString,
  checkTermOptionNames,
  createBackup,
  createClosedError,
  rejectIfDeadlocked,
  toStringArray,
  trackSource,
  validateDocuments,
  validateUpdates,
} from '@termwise/client';
import { checkDocument, type Document } from '@termwise/common';
import { buildTermStructure, type TermStructure } from '@termwise/indexing-aids';
import { Analyzer, type IndexTerm, rankTerms, type TermOptions } from '@termwise/ingest';
import {
  BROWSE_OPTIONS,
  type BrowseOptions,
  type CollectionTerm,
  checkOptions,
  checkQuery,
  checkSearchOptions,
  computeTagWeights,
  createDocumentNotFoundError,
  findRelatedTerms,
  getTermStatistics,
  listTermsAlphabetically,
  type SearchContext,
  type SearchOptions,
  type SearchResult,
  type Store,
  search,
  suggestTerms,
  TERM_LIST_OPTIONS,
  type TermListOptions,
  type WeightedTerm,
} from '@termwise/query';
import { copyStore } from './backup.ts';
import type { IndexModels } from './index-models.ts';
import { findIdsBySource, getDocumentSources, getIndexStats, getSourceStats } from './index-stats.ts';
import type { StoreLease } from './shared-store.ts';
import { createSnapshot, type Snapshot, type SnapshotAddress } from './snapshot-address.ts';
import { addIndexEmbedder } from './terms/term-embedder.ts';
import { updateDocuments } from './update-documents.ts';

/** The query analyzer's vocabulary is reset when it exceeds this many words, to bound its memory. */
const MAX_VOCABULARY_SIZE = 100_000;

/** A `SearchIndex` handle on a `Store`. It validates arguments and serializes writes. */
export class Engine implements SearchIndex {
  readonly location: string;
  /** A function, so that logging an index does not print the credentials in its URL. */
  private readonly getOrigin: () => SnapshotAddress;
  private readonly lease: StoreLease;
  private readonly store: Store;
  private readonly analyzer: Analyzer;
  private readonly models: IndexModels;
  /** `close` waits until this is 0. */
  private pendingCallCount = 0;
  private onIdle?: () => void;
  private pendingClose?: Promise<void>;

  constructor(location: string, origin: SnapshotAddress, lease: StoreLease, models: IndexModels) {
    this.models = models;
    this.location = location;
    this.getOrigin = () => origin;
    this.lease = lease;
    this.store = lease.sharedStore.store;
    this.analyzer = new Analyzer(this.store.models, this.store.settings.language);
  }

  async add(documents: Iterable<Document> | AsyncIterable<Document>, options: AddOptions = {}): Promise<AddResult> {
    const validated = validateDocuments(documents, options);
    return this.runWrite((store) =>
      this.models.runWithEmbedder(
        (embedder) =>
          Symbol.asyncIterator in documents
            ? trackSource(store, validated, (source) => store.add(source, options, embedder))
            : store.add(validated, options, embedder),
        { signal: options.signal },
      ),
    );
  }

  async update(updates: Iterable<DocumentUpdate>): Promise<{ updated: number }> {
    const validated = validateUpdates(updates);
    const updated = await this.runWrite((store) =>
      this.models.runWithEmbedder((embedder) => updateDocuments(store, validated, embedder)),
    );
    return { updated };
  }

  async delete(ids: Iterable<string>): Promise<{ deleted: number }> {
    const idArray = toStringArray('ids', ids);
    return { deleted: await this.runWrite((store) => store.delete(idArray)) };
  }

  search(query: string | WeightedTerm[], options: SearchOptions = {}): Promise<SearchResult> {
    return this.runRead((context) => {
      checkQuery(query);
      checkSearchOptions(options);
      return search(context, query, options);
    });
  }

  async similar(id: string, options: SearchOptions = {}): Promise<SearchResult> {
    checkString('id', id);
    checkSearchOptions(options);
    const feedback = { ...(typeof options.feedback === 'object' && options.feedback), relevant: [id], weight: 1 };
    const { added = [], ...result } = await this.runRead((context) =>
      search(context, '', { ...options, feedback }, [id]),
    );
    return { ...result, terms: added };
  }

  async suggest(prefix: string, options: TermListOptions = {}): Promise<CollectionTerm[]> {
    checkString('prefix', prefix);
    checkQuery(prefix);
    checkOptions(options, TERM_LIST_OPTIONS);
    return this.runRead((context) => suggestTerms(context, prefix, options));
  }

  async weigh(query: string): Promise<WeightedTerm[]> {
    checkString('query', query);
    return this.runRead(async ({ analyzer }) => computeTagWeights(analyzer, query));
  }

  async get(id: string): Promise<Document | undefined> {
    checkString('id', id);
    return this.runRead(async ({ searcher }) => (await searcher.get([id]))[0]);
  }

  async terms(document: string | Omit<Document, 'id'>, options?: TermOptions): Promise<IndexTerm[]> {
    checkTermOptionNames(options);
    return this.runRead(async (context) =>
      rankTerms(
        context.analyzer,
        await resolveDocument(context, document),
        addIndexEmbedder(context, options),
        await getTermStatistics(context),
      ),
    );
  }

  async structure(document: string | Omit<Document, 'id'>, options?: TermOptions): Promise<TermStructure> {
    checkTermOptionNames(options);
    return this.runRead(async (context) =>
      buildTermStructure(
        context.analyzer,
        await resolveDocument(context, document),
        addIndexEmbedder(context, options),
        await getTermStatistics(context),
      ),
    );
  }

  async browse(options: BrowseOptions = {}): Promise<CollectionTerm[]> {
    checkOptions(options, BROWSE_OPTIONS);
    return this.runRead((context) => listTermsAlphabetically(context, options));
  }

  async related(term: string, options: TermListOptions = {}): Promise<CollectionTerm[]> {
    checkString('term', term);
    checkOptions(options, TERM_LIST_OPTIONS);
    return this.runRead((context) => findRelatedTerms(context, term, options));
  }

  stats(): Promise<IndexStats> {
    return this.runRead(async (context) => getIndexStats(context, this.store, await this.store.getSize()));
  }

  sources(): Promise<SourceStats[]> {
    return this.runRead(getSourceStats);
  }

  idsFrom(sources: string[]): Promise<string[]> {
    return this.runRead((context) => findIdsBySource(context, toStringArray('sources', sources)));
  }

  sourcesOf(ids: string[]): Promise<(string | null)[]> {
    return this.runRead((context) => getDocumentSources(context, toStringArray('ids', ids)));
  }

  async *export(): AsyncIterable<Document> {
    this.checkOpen();
    for await (const document of this.store.export()) {
      yield document;
      this.checkOpen();
    }
  }

  verify(): Promise<{ documents: number }> {
    return this.runWrite(async (store) => {
      await store.verify();
      return store.read(async ({ documentCount: documents }) => ({ documents }));
    });
  }

  compact(): Promise<{ bytesBefore: number; bytesAfter: number }> {
    return this.runWrite(async (store) => {
      const { bytes: bytesBefore } = await store.getSize();
      await store.compact();
      return { bytesBefore, bytesAfter: (await store.getSize()).bytes };
    });
  }

  backup(directory: string): Promise<BackupResult> {
    return this.trackCall(() =>
      createBackup(directory, (stagingDirectory) => copyStore(this.store, stagingDirectory, this.models)),
    );
  }

  pinSnapshot(): Snapshot | undefined {
    this.checkOpen();
    return createSnapshot(this.store, this.getOrigin());
  }

  getStorageStatus(): Promise<IndexStatus | undefined> {
    return this.trackCall(async () => this.store.localStorage?.getStatus());
  }

  close(): Promise<void> {
    this.pendingClose ??= new Promise<void>((resolve) => {
      this.onIdle = resolve;
      if (this.pendingCallCount === 0) resolve();
    }).then(() => this.lease.release());
    const { pendingClose } = this;
    return rejectIfDeadlocked(this.store, () => pendingClose);
  }

  private runRead<T>(operation: (context: SearchContext) => Promise<T>): Promise<T> {
    const { analyzer, models, store } = this;
    if (analyzer.vocabulary.size > MAX_VOCABULARY_SIZE) analyzer.reset();
    return this.trackCall(() =>
      store.read((searcher) => operation({ searcher, analyzer, models, fields: store.settings.fields })),
    );
  }

  private runWrite<T>(operation: (store: Store) => Promise<T>): Promise<T> {
    return rejectIfDeadlocked(this.store, (signal) =>
      this.trackCall(() => this.lease.sharedStore.enqueueWrite(operation, signal)),
    );
  }

  private async trackCall<T>(call: () => Promise<T>): Promise<T> {
    this.checkOpen();
    this.pendingCallCount++;
    try {
      return await call();
    } finally {
      if (--this.pendingCallCount === 0) this.onIdle?.();
    }
  }

  private checkOpen(): void {
    if (this.pendingClose) throw createClosedError(this.location);
  }
}

async function resolveDocument(
  { searcher }: SearchContext,
  documentOrId: string | Omit<Document, 'id'>,
): Promise<Document> {
  const document =
    typeof documentOrId === 'string' ? (await searcher.get([documentOrId]))[0] : { ...documentOrId, id: 'given' };
  if (!document) throw createDocumentNotFoundError(documentOrId as string);
  checkDocument(document);
  return document;
}
