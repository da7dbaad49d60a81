import { type Document, TermwiseError } from '@termwise/common';
import type { TermStructure } from '@termwise/indexing-aids';
import type { IndexTerm, TermOptions } from '@termwise/ingest';
import {
  BROWSE_OPTIONS,
  type BrowseOptions,
  type CollectionTerm,
  checkOptions,
  checkQuery,
  checkSearchOptions,
  type SearchOptions,
  type SearchResult,
  TERM_LIST_OPTIONS,
  type TermListOptions,
  type WeightedTerm,
} from '@termwise/query';
import {
  checkString,
  checkTermOptionNames,
  createClosedError,
  toStringArray,
  validateDocuments,
  validateUpdates,
} from './argument-validation.ts';
import { extractBackup } from './backup-archive.ts';
import { createBackup } from './backup-directory.ts';
import { parseJsonLines } from './json-lines.ts';
import type { ErrorBody } from './protocol.ts';
import type {
  AddOptions,
  AddResult,
  BackupResult,
  DocumentUpdate,
  IndexStats,
  SearchIndex,
  SourceStats,
} from './search-index.ts';
import { rejectIfDeadlocked, trackSource } from './source-deadlock.ts';
import { type EndpointResolver, Transport } from './transport.ts';
import { uploadDocuments } from './upload.ts';

type DocumentOrId = string | Omit<Document, 'id'>;

/**
 * A `SearchIndex` over HTTP. Arguments are sent in request bodies, because some ids are not valid in a URL path.
 * They are validated before serialization, because JSON would hide some invalid values, such as NaN.
 */
export class RemoteIndex implements SearchIndex {
  readonly location: string;
  private readonly transport: Transport;
  private readonly pendingCalls = new Set<Promise<unknown>>();
  private lastWrite: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  private constructor(location: string, transport: Transport) {
    this.location = location;
    this.transport = transport;
  }

  static async open(location: string, resolver: EndpointResolver): Promise<SearchIndex> {
    const transport = new Transport(resolver, location.startsWith('https:'));
    await transport.resolveEndpoint();
    return new RemoteIndex(location, transport);
  }

  async add(documents: Iterable<Document> | AsyncIterable<Document>, options: AddOptions = {}): Promise<AddResult> {
    const validated = validateDocuments(documents, options);
    const uploadSource = (source: AsyncIterable<Document>): Promise<AddResult> =>
      uploadDocuments(this.transport, source, options);
    return this.enqueueWrite(() =>
      Symbol.asyncIterator in documents ? trackSource(this.location, validated, uploadSource) : uploadSource(validated),
    );
  }

  async update(updates: Iterable<DocumentUpdate>): Promise<{ updated: number }> {
    const body = { updates: validateUpdates(updates) };
    return this.enqueueWrite(() => this.transport.postJson('update', body));
  }

  async delete(ids: Iterable<string>): Promise<{ deleted: number }> {
    const body = { ids: toStringArray('ids', ids) };
    return this.enqueueWrite(() => this.transport.postJson('delete', body));
  }

  async search(query: string | WeightedTerm[], options: SearchOptions = {}): Promise<SearchResult> {
    checkQuery(query);
    checkSearchOptions(options);
    return this.sendRead('search', { ...options, ...(Array.isArray(query) ? { terms: query } : { q: query }) });
  }

  async similar(id: string, options: SearchOptions = {}): Promise<SearchResult> {
    checkString('id', id);
    checkSearchOptions(options);
    return this.sendRead('similar', { ...options, id });
  }

  async suggest(prefix: string, options: TermListOptions = {}): Promise<CollectionTerm[]> {
    checkString('prefix', prefix);
    checkOptions(options, TERM_LIST_OPTIONS);
    return this.fetchList('suggest', { ...options, q: prefix }, 'terms');
  }

  async weigh(query: string): Promise<WeightedTerm[]> {
    checkString('query', query);
    return this.fetchList('weigh', { q: query }, 'terms');
  }

  async get(id: string): Promise<Document | undefined> {
    checkString('id', id);
    return (await this.sendRead<{ document: Document | null }>('get', { id })).document ?? undefined;
  }

  async terms(document: DocumentOrId, options?: TermOptions): Promise<IndexTerm[]> {
    return this.fetchList('terms', toTermRequestBody(document, options), 'terms');
  }

  async structure(document: DocumentOrId, options?: TermOptions): Promise<TermStructure> {
    return this.sendRead('structure', toTermRequestBody(document, options));
  }

  async browse(options: BrowseOptions = {}): Promise<CollectionTerm[]> {
    checkOptions(options, BROWSE_OPTIONS);
    return this.fetchList('browse', options, 'terms');
  }

  async related(term: string, options: TermListOptions = {}): Promise<CollectionTerm[]> {
    checkString('term', term);
    checkOptions(options, TERM_LIST_OPTIONS);
    return this.fetchList('related', { ...options, term }, 'terms');
  }

  stats(): Promise<IndexStats> {
    return this.sendRead('stats', {});
  }

  sources(): Promise<SourceStats[]> {
    return this.fetchList('sources', {}, 'sources');
  }

  async idsFrom(sources: string[]): Promise<string[]> {
    return this.fetchList('ids-from', { sources: toStringArray('sources', sources) }, 'ids');
  }

  async sourcesOf(ids: string[]): Promise<(string | null)[]> {
    return this.fetchList('sources-of', { ids: toStringArray('ids', ids) }, 'sources');
  }

  async *export(): AsyncGenerator<Document> {
    this.checkOpen();
    for await (const value of parseJsonLines(this.transport.download('export?end=true'))) {
      const line = value as Document | (Partial<ErrorBody> & { id?: undefined });
      this.checkOpen();
      if (line.id !== undefined) yield line;
      else if (line.error) throw new TermwiseError(line.error.code, line.error.message);
      else return;
    }
    throw new TermwiseError('failed', `The export from ${this.location} is truncated. Run it again.`);
  }

  verify(): Promise<{ documents: number }> {
    return this.enqueueWrite(() => this.transport.postJson('verify', {}));
  }

  compact(): Promise<{ bytesBefore: number; bytesAfter: number }> {
    return this.enqueueWrite(() => this.transport.postJson('compact', {}));
  }

  backup(directory: string): Promise<BackupResult> {
    return this.trackCall(() =>
      createBackup(directory, (stagingDirectory) => extractBackup(this.transport.download('backup'), stagingDirectory)),
    );
  }

  close(): Promise<void> {
    this.isClosed = true;
    const pendingClose = Promise.allSettled(this.pendingCalls).then(() => this.transport.close());
    return rejectIfDeadlocked(this.location, () => pendingClose);
  }

  private sendRead<T>(path: string, body: object): Promise<T> {
    return this.trackCall(() => this.transport.postJson(path, body));
  }

  private async fetchList<T>(path: string, body: object, key: string): Promise<T[]> {
    return (await this.sendRead<Record<string, T[]>>(path, body))[key];
  }

  /** Serializes writes, because concurrent requests can reach the server out of order. */
  private enqueueWrite<T>(sendRequest: () => Promise<T>): Promise<T> {
    return rejectIfDeadlocked(this.location, (signal) =>
      this.trackCall(() => {
        const write = this.lastWrite.then(() => {
          signal?.throwIfAborted();
          return sendRequest();
        });
        this.lastWrite = write.catch(() => {});
        return write;
      }),
    );
  }

  private async trackCall<T>(startCall: () => Promise<T>): Promise<T> {
    this.checkOpen();
    const call = startCall();
    this.pendingCalls.add(call);
    return call.finally(() => this.pendingCalls.delete(call));
  }

  private checkOpen(): void {
    if (this.isClosed) throw createClosedError(this.location);
  }
}

function toTermRequestBody(document: DocumentOrId, options: TermOptions = {}): object {
  checkTermOptionNames(options);
  const target = typeof document === 'string' ? { id: document } : { document };
  return { ...target, ...options, limit: options.limit === Infinity ? Number.MAX_SAFE_INTEGER : options.limit };
}
