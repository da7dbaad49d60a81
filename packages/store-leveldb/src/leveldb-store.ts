import type { Document } from '@termwise/common';
import { type CommitData, FORMAT, IndexDirectory, type IndexWriter } from '@termwise/index';
import type { Models } from '@termwise/ingest';
import type {
  AddOptions,
  AddResult,
  IndexSettings,
  IndexSetup,
  LocalStorage,
  PassageEmbedder,
  Searcher,
  Store,
  StoreSize,
} from '@termwise/query';
import { enforceFieldLimit } from './indexing/field-limit.ts';
import { IndexingPipeline } from './indexing/pipeline.ts';
import { VectorIndexer } from './indexing/vector-indexer.ts';
import { WorkerPool } from './indexing/worker-pool.ts';
import { IndexSearcher } from './search/index-searcher.ts';
import { decodeDocument } from './stored-sections.ts';

function toCommitData({ settings, models }: IndexSetup): CommitData<IndexSettings> {
  return { settings, attachments: { ...models } };
}

/** An index in a local directory. */
export class LevelDbStore implements Store {
  models: Models;
  private readonly directory: IndexDirectory<IndexSettings>;
  private readonly threadCount: number | undefined;
  private pool: WorkerPool;
  private searcher?: IndexSearcher;

  private constructor(directory: IndexDirectory<IndexSettings>, threadCount: number | undefined) {
    this.directory = directory;
    this.threadCount = threadCount;
    this.models = { tagger: directory.readAttachment('tagger'), terms: directory.readAttachment('terms') };
    this.pool = new WorkerPool(this, threadCount);
  }

  /** @param createSetup Called to create the index if `path` has none. Without it, nothing is created. */
  static async open(
    path: string,
    createSetup?: () => Promise<IndexSetup>,
    { threads, cacheBytes }: { threads?: number; cacheBytes?: number } = {},
  ): Promise<LevelDbStore> {
    const getInitialData = createSetup && (async () => toCommitData(await createSetup()));
    const directory = await IndexDirectory.open(path, getInitialData, cacheBytes);
    try {
      return new LevelDbStore(directory, threads);
    } catch (error) {
      await directory.close();
      throw error;
    }
  }

  /** Opens, for reading only, a commit that the process that has the index open has pinned. */
  static openCommit(path: string, commitName: string): LevelDbStore {
    return new LevelDbStore(IndexDirectory.openCommit(path, commitName), 0);
  }

  /** Moves a store from `openCommit` to another pinned commit. */
  loadCommit(commitName: string): void {
    this.directory.loadCommit(commitName);
  }

  get localStorage(): LocalStorage {
    return this.directory;
  }

  get settings(): IndexSettings {
    return this.directory.settings;
  }

  async read<T>(operation: (searcher: Searcher) => Promise<T>): Promise<T> {
    const reader = this.directory.openReader();
    try {
      if (this.searcher?.reader !== reader) this.searcher = new IndexSearcher(reader, this.directory.cache);
      return await operation(this.searcher);
    } finally {
      reader.close();
    }
  }

  async *export(): AsyncIterable<Document> {
    const reader = this.directory.openReader();
    try {
      for (const records of reader.iterateRecords()) yield decodeDocument(records);
    } finally {
      reader.close();
    }
  }

  async add(documents: AsyncIterable<Document>, options: AddOptions, embedder?: PassageEmbedder): Promise<AddResult> {
    const totals: AddResult = { added: 0, replaced: 0 };
    const writer = await this.directory.openWriter();
    const commitChanges = async (): Promise<void> => {
      options.signal?.throwIfAborted();
      await writer.commit();
      options.onCommit?.({ ...totals });
    };
    try {
      const validated = enforceFieldLimit(documents, writer.segments);
      await this.indexDocuments(
        validated,
        this.pool,
        writer,
        totals,
        embedder,
        options.batches ? commitChanges : undefined,
      );
      if (!options.batches && totals.added + totals.replaced > 0) await commitChanges();
      return totals;
    } finally {
      await writer.close();
    }
  }

  async delete(ids: string[]): Promise<number> {
    const writer = await this.directory.openWriter();
    try {
      const deletedCount = ids.filter((id) => writer.deleteDocument(id)).length;
      if (deletedCount > 0) await writer.commit();
      return deletedCount;
    } finally {
      await writer.close();
    }
  }

  saveSettings(settings: IndexSettings): Promise<void> {
    return this.directory.commitData({ settings });
  }

  async rebuild(setup: IndexSetup, embedder?: PassageEmbedder): Promise<void> {
    const pool = new WorkerPool(setup, this.threadCount);
    const writer = await this.directory.openWriter();
    try {
      writer.deleteAll();
      await this.indexDocuments(this.export(), pool, writer, { added: 0, replaced: 0 }, embedder);
      await writer.commit(toCommitData(setup));
    } finally {
      await writer.close();
    }
    await this.pool.stop();
    this.pool = pool;
    this.models = setup.models;
  }

  runMaintenance(): Promise<void> {
    return this.directory.maybeMerge();
  }

  async getSize(): Promise<StoreSize> {
    const reader = this.directory.openReader();
    const { segments, size, documentCount } = reader;
    reader.close();
    const bytes = this.directory.getBytesOnDisk();
    return { bytes, segments: segments.length, deleted: size - documentCount, format: FORMAT };
  }

  verify(): Promise<void> {
    return this.directory.verify();
  }

  compact(): Promise<void> {
    return this.directory.compact();
  }

  async close(): Promise<void> {
    await this.pool.stop();
    await this.directory.close();
  }

  /** Passes `documents` through the pipeline into `writer`, updating `totals` as each batch is stored. */
  private async indexDocuments(
    documents: AsyncIterable<Document>,
    pool: WorkerPool,
    writer: IndexWriter<IndexSettings>,
    totals: AddResult,
    embedder: PassageEmbedder | undefined,
    onBatchStored?: () => Promise<void>,
  ): Promise<void> {
    // The reader retains the vectors of the documents that this write replaces.
    const reader = embedder && this.directory.openReader();
    const vectorIndexer = reader && new VectorIndexer(embedder, reader, writer);
    try {
      await new IndexingPipeline(pool, async (segments) => {
        for (const segment of segments) {
          const replacedCount = await writer.addSegment((await vectorIndexer?.addVectors(segment)) ?? segment);
          totals.replaced += replacedCount;
          totals.added += segment.documentCount - replacedCount;
        }
        await onBatchStored?.();
      }).run(vectorIndexer?.trackDocuments(documents) ?? documents);
    } finally {
      reader?.close();
    }
  }
}
