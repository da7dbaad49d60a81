import type { SearchIndex } from '@termwise/client';
import { checkDocument, type Document, getErrorMessage } from '@termwise/common';
import {
  assignSource,
  type ByteStream,
  createProblem,
  type DocumentEntry,
  formatLocation,
  IdTable,
  PIPE_SOURCE,
  type Problem,
  readInput,
} from '@termwise/readers';
import { FingerprintWriter } from './fingerprints.ts';
import type { IndexFilesOptions, SourceChange } from './options.ts';
import type { PlannedFile, SyncPlan } from './plan.ts';

/** Reads the files of a plan, and yields the documents that are valid and have no id conflict. */
export class DocumentLoader {
  readonly changes = new Map<string, SourceChange>();
  /** Sources that were read completely without a problem, so that an absent record is known to be deleted. */
  readonly completeSources: string[] = [];
  /** Maps each accepted id to its file index and line number. */
  private readonly acceptedIds = new IdTable();
  /** The sources that this run reads because they changed. */
  private readonly changedSources: Set<string>;
  private readonly plan: SyncPlan;
  private readonly options: IndexFilesOptions;
  private readonly index?: Pick<SearchIndex, 'sourcesOf'>;
  private documentCount = 0;
  private bytesRead = 0;

  /** @param index Omitted if the index is empty, to avoid id lookups. */
  constructor(plan: SyncPlan, options: IndexFilesOptions, index?: Pick<SearchIndex, 'sourcesOf'>) {
    this.plan = plan;
    this.options = options;
    this.index = index;
    this.changedSources = new Set(
      plan.filesToRead.flatMap(({ source, isPipe }) => (isPipe || plan.unchanged.has(source) ? [] : source)),
    );
  }

  /** Whether `id` occurs in a file read by this run. */
  has(id: string): boolean {
    return this.acceptedIds.get(id) !== undefined;
  }

  getChange(source: string): SourceChange {
    const { missingSources, indexedSources } = this.plan;
    const kind = missingSources.has(source) ? 'gone' : indexedSources.has(source) ? 'changed' : 'new';
    const change = this.changes.get(source) ?? { source, change: kind, added: 0, replaced: 0, deleted: 0, kept: 0 };
    this.changes.set(source, change);
    return change;
  }

  async *loadDocuments(): AsyncGenerator<Document> {
    for (const [fileIndex, file] of this.plan.filesToRead.entries()) {
      const fingerprintWriter = new FingerprintWriter(file.state);
      let isComplete = true;
      let allAccepted = true;
      const onProblem = (problem: Problem): void => {
        isComplete &&= problem.isWarning === true;
        this.options.onProblem?.(problem);
      };
      const input = { ...file, openBytes: () => this.readWithProgress(file) };
      for await (const entries of readInput(input, { ...this.options, ...file.readOptions, onProblem })) {
        const owners = await this.index?.sourcesOf(entries.map(({ document }) => document.id));
        for (const [i, entry] of entries.entries()) {
          const isExported = entry.document.$source !== undefined;
          const document = assignSource(entry.document, file.source);
          const outcome = validateEntry(entry, onProblem)
            ? this.resolveId(entry, owners?.[i] ?? null, fileIndex)
            : 'rejected';
          allAccepted &&= outcome === 'accepted' && !isExported;
          const previous = outcome !== 'rejected' && fingerprintWriter.push(document, isExported);
          if (previous) yield previous;
        }
      }
      const last = fingerprintWriter.finish(isComplete && allAccepted);
      if (last) yield last;
      if (isComplete && !file.isPipe) this.completeSources.push(file.source);
    }
  }

  private async *readWithProgress({ file, openBytes }: PlannedFile): ByteStream {
    const { totalBytes } = this.plan;
    for await (const chunk of openBytes()) {
      this.bytesRead += chunk.length;
      this.options.onProgress?.({ file, documents: this.documentCount, bytes: this.bytesRead, totalBytes });
      yield chunk;
    }
  }

  private resolveId(
    { document, file, line }: DocumentEntry,
    owner: string | null,
    fileIndex: number,
  ): 'accepted' | 'duplicate' | 'rejected' {
    const { filesToRead, missingSources, unchanged, isRenamed } = this.plan;
    const { replace, onProblem } = this.options;
    const { id, $source = '' } = document;
    const currentFile = filesToRead[fileIndex];
    const earlier = this.acceptedIds.get(id);
    const isDuplicate = earlier?.[0] === fileIndex;
    const reportIdProblem = (description: string): void =>
      onProblem?.(createProblem(file, line, `the id ${JSON.stringify(id)} ${description}`));
    const rejectId = (location: string): 'rejected' => {
      reportIdProblem(`is already used by ${location}. Change the id, or add --replace to replace that document.`);
      return 'rejected';
    };

    // If a changed file still has the id, the conflict is reported when that file is read, as in a new index.
    const mayHaveMoved = (source: string): boolean =>
      missingSources.get(source) || this.changedSources.has(source) || isRenamed(source, currentFile);

    if (isDuplicate) {
      const firstLocation = earlier[1] ? `on line ${earlier[1]} too` : 'here twice';
      reportIdProblem(`is ${firstLocation}. The later record was indexed. Make the ids unique, or set --id-field.`);
    } else if (earlier) {
      if (!replace) return rejectId(formatLocation(filesToRead[earlier[0]].file, earlier[1]));
    } else if (owner !== null && owner !== $source && !mayHaveMoved(owner)) {
      if (!replace) return rejectId(describeSource(owner));
      // Otherwise two files would replace each other's document on alternate runs.
      if ((unchanged.get(owner)?.order ?? -1) > currentFile.order) return 'rejected';
    }

    this.acceptedIds.set(id, fileIndex, line);
    this.documentCount++;
    if (!isDuplicate) this.getChange(currentFile.source)[earlier || owner !== null ? 'replaced' : 'added']++;
    return isDuplicate ? 'duplicate' : 'accepted';
  }
}

function describeSource(source: string): string {
  return source === PIPE_SOURCE ? 'a document from standard input' : source || 'a document without a source file';
}

function validateEntry({ document, file, line }: DocumentEntry, onProblem: (problem: Problem) => void): boolean {
  try {
    checkDocument(document);
    return true;
  } catch (error) {
    onProblem(createProblem(file, line, getErrorMessage(error)));
    return false;
  }
}
