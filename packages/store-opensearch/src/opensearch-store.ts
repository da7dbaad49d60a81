import { type Document, isTermwiseError, TermwiseError } from '@termwise/common';
import type { Models } from '@termwise/ingest';
import type {
  AddOptions,
  AddResult,
  IndexSettings,
  IndexSetup,
  PassageEmbedder,
  Searcher,
  Store,
  StoreSize,
} from '@termwise/query';
import { type IndexAddress, readCredentials } from './cluster/address.ts';
import { ClusterClient } from './cluster/cluster-client.ts';
import { FORMAT_VERSION } from './layout/mapping.ts';
import { compactIndex, readStoreSize, refreshIndex } from './maintenance.ts';
import { readMetadata, readModels, writeCommitId, writeModels, writeSetup } from './metadata.ts';
import { openOrCreateIndex } from './open-index.ts';
import { reindexDocuments } from './reindex.ts';
import { SearcherCache } from './searching/searcher-cache.ts';
import {
  hasUnindexedDocuments,
  parseStoredDocument,
  scanStoredDocuments,
  UNINDEXED_DOCUMENTS,
} from './stored-documents.ts';
import { verifyDocuments } from './verify.ts';
import { createDocumentBatches, type DocumentBatch } from './writing/batches.ts';
import { type BulkOperation, createResultCounts, type ResultCounts, sendBulkOperations } from './writing/bulk.ts';
import { DocumentEncoder } from './writing/document-encoder.ts';
import { addPassagesMapping, type EncodeDocument, findVectors, prepareEncoding } from './writing/passage-encoder.ts';
import { transformDocuments } from './writing/update.ts';

function* encodeBatch(batch: DocumentBatch, encode: EncodeDocument, hasFingerprint: boolean): Generator<BulkOperation> {
  for (const document of batch.documents) {
    if (document.hasFingerprint === hasFingerprint) yield { id: document.id, source: encode(document.json) };
  }
}

/** An index on an OpenSearch cluster. Any number of processes may read and write it concurrently. */
export class OpenSearchStore implements Store {
  settings: IndexSettings;
  models: Models;
  runWithEmbedder?: Store['runWithEmbedder'];
  private modelsId: string;
  private readonly client: ClusterClient;
  private readonly searcherCache: SearcherCache;
  private encoder?: DocumentEncoder;
  private pendingRepair?: Promise<void>;

  private constructor(client: ClusterClient, { settings, models }: IndexSetup, modelsId: string) {
    this.client = client;
    this.settings = settings;
    this.models = models;
    this.modelsId = modelsId;
    this.searcherCache = new SearcherCache(client);
  }

  /**
   * @param retryTimeoutMs How long a request is retried after its first transient failure.
   * @param createSetup Provides the settings and models of a new index. Without it, a missing index is not created.
   * @throws TermwiseError `not-found`, `format`, `damaged`, `usage`, `unauthorized` or `failed`.
   */
  static async open(
    address: IndexAddress,
    retryTimeoutMs: number,
    createSetup?: () => Promise<IndexSetup>,
  ): Promise<OpenSearchStore> {
    const client = new ClusterClient(address, readCredentials(address, process.env), retryTimeoutMs);
    try {
      const { settings, models: modelsId } = await openOrCreateIndex(client, createSetup);
      return new OpenSearchStore(client, { settings, models: await readModels(client, modelsId) }, modelsId);
    } catch (error) {
      await client.close();
      throw error;
    }
  }

  async read<T>(callback: (searcher: Searcher) => Promise<T>): Promise<T> {
    const [commitId, needsRepair] = await Promise.all([
      this.syncMetadata(),
      hasUnindexedDocuments(this.client, this.modelsId),
    ]);
    if (needsRepair) {
      this.pendingRepair ??= this.repair().finally(() => {
        this.pendingRepair = undefined;
      });
      await this.pendingRepair;
    }
    return callback(await this.searcherCache.getSearcher(commitId));
  }

  async *export(): AsyncIterable<Document> {
    for await (const hit of scanStoredDocuments(this.client)) yield parseStoredDocument(this.client, hit);
  }

  async add(documents: AsyncIterable<Document>, options: AddOptions, embedder?: PassageEmbedder): Promise<AddResult> {
    const totals: AddResult = { added: 0, replaced: 0 };
    for await (const batch of createDocumentBatches(documents, options.batches === true)) {
      options.signal?.throwIfAborted();
      const { created, updated } = await this.write(async (counts) => {
        const jsons = batch.documents.map(({ json }) => json);
        const encode = await prepareEncoding(this.client, this.getEncoder(), jsons, embedder);
        // A fingerprint marks its source as completely indexed, so documents that have one are written last.
        await sendBulkOperations(this.client, encodeBatch(batch, encode, false), counts);
        await sendBulkOperations(this.client, encodeBatch(batch, encode, true), counts);
      });
      totals.added += created;
      totals.replaced += updated + batch.duplicateCount;
      options.onCommit?.({ ...totals });
    }
    return totals;
  }

  async delete(ids: string[]): Promise<number> {
    const operations = [...new Set(ids)].map((id) => ({ id }));
    return (await this.write((counts) => sendBulkOperations(this.client, operations, counts))).deleted;
  }

  async transform(
    ids: string[],
    transform: (document: Document) => Document,
    embedder?: PassageEmbedder,
  ): Promise<void> {
    await this.write((counts) => transformDocuments(this.client, this.getEncoder(), ids, transform, counts, embedder));
  }

  findVectors(hashes: string[]): Promise<Map<string, Int8Array>> {
    return findVectors(this.client, hashes);
  }

  async saveSettings(settings: IndexSettings): Promise<void> {
    await this.syncMetadata();
    await writeSetup(this.client, { settings, models: this.modelsId });
    this.settings = settings;
  }

  /**
   * Rebuilds in place. The setup is written last, so an interrupted rebuild resumes when the index is next opened, and
   * concurrent rebuilds have the same result.
   */
  async rebuild(setup: IndexSetup, embedder?: PassageEmbedder): Promise<void> {
    const encoder = new DocumentEncoder(setup);
    const outdatedDocuments = { bool: { must_not: { term: { encoding: encoder.encodingId } } } };
    try {
      const { embedding } = setup.settings;
      if (embedding) await addPassagesMapping(this.client, embedding);
      await reindexDocuments(this.client, encoder, outdatedDocuments, embedder);
      await refreshIndex(this.client);
      const modelsId = await writeModels(this.client, setup.models);
      await writeSetup(this.client, { settings: setup.settings, models: modelsId });
      [this.settings, this.models, this.modelsId, this.encoder] = [setup.settings, setup.models, modelsId, encoder];
      // Embedding takes long enough for other processes to have added documents without vectors.
      if (embedding) await reindexDocuments(this.client, encoder, outdatedDocuments, embedder);
      await this.commit();
    } catch (error) {
      if (!isTermwiseError(error) || error.code !== 'unauthorized') throw error;
      throw new TermwiseError(error.code, `${error.message} To rebuild the index, open it once with write permission.`);
    }
  }

  /** Does nothing: the cluster schedules its own merges. */
  async runMaintenance(): Promise<void> {}

  async getSize(): Promise<StoreSize> {
    return { ...(await readStoreSize(this.client)), format: FORMAT_VERSION };
  }

  async verify(): Promise<void> {
    await this.syncMetadata();
    await readModels(this.client, this.modelsId);
    await verifyDocuments(this.client, this.getEncoder());
  }

  compact(): Promise<void> {
    return compactIndex(this.client);
  }

  close(): Promise<void> {
    return this.client.close();
  }

  private getEncoder(): DocumentEncoder {
    this.encoder ??= new DocumentEncoder(this);
    return this.encoder;
  }

  /** Restores the indexed fields that `_reindex` or `_update_by_query` dropped. */
  private async repair(): Promise<void> {
    const problem = `Documents in ${this.client.location} lack indexed fields, as after _reindex, _update_by_query or a write by an older Termwise.`;
    process.emitWarning(`${problem} They are being indexed again from their stored JSON.`, 'Termwise');
    try {
      const restoreDocuments = async (embedder?: PassageEmbedder): Promise<void> => {
        if (this.settings.embedding) await addPassagesMapping(this.client, this.settings.embedding);
        await reindexDocuments(this.client, this.getEncoder(), UNINDEXED_DOCUMENTS, embedder);
      };
      await (this.runWithEmbedder?.(restoreDocuments) ?? restoreDocuments());
      await this.commit();
    } catch (error) {
      if (!isTermwiseError(error) || error.code !== 'unauthorized') throw error;
      throw new TermwiseError('damaged', `${problem} To restore them, run "termwise stats" with write permission.`);
    }
  }

  /** Runs `sendOperations`, which adds its results to `counts`, then commits. */
  private async write(sendOperations: (counts: ResultCounts) => Promise<unknown>): Promise<ResultCounts> {
    const counts = createResultCounts();
    await this.syncMetadata();
    try {
      await sendOperations(counts);
    } catch (error) {
      if (!isTermwiseError(error) || Object.values(counts).every((count) => count === 0)) throw error;
      // There is no rollback, so the statistics must include the operations that were applied.
      await this.commit().catch(() => {});
      throw new TermwiseError(
        error.code,
        `${error.message} Some of the changes were applied; retrying the call is safe.`,
      );
    }
    await this.commit();
    return counts;
  }

  /** Acknowledged writes are already durable. This makes them searchable, and invalidates other processes' caches. */
  private async commit(): Promise<void> {
    this.searcherCache.clear();
    await refreshIndex(this.client);
    await this.syncMetadata();
    await writeCommitId(this.client);
    this.searcherCache.clear();
  }

  /** Loads settings that other processes have changed, and returns the id of the last commit. */
  private async syncMetadata(): Promise<string | undefined> {
    const { setup, commitId } = await readMetadata(this.client);
    const { language, analysisVersion, embedding } = this.settings;
    if (
      setup?.models !== this.modelsId ||
      setup.settings.language !== language ||
      Boolean(setup.settings.embedding) !== Boolean(embedding) ||
      setup.settings.analysisVersion !== analysisVersion
    ) {
      throw new TermwiseError(
        'format',
        `${this.client.location} was rebuilt or replaced while it was open. Open it again.`,
      );
    }
    if (JSON.stringify(setup.settings) !== JSON.stringify(this.settings)) this.settings = setup.settings;
    return commitId;
  }
}
