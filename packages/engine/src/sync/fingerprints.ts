import { setTimeout } from 'node:timers/promises';
import type { SourceStats } from '@termwise/client';
import type { Document } from '@termwise/common';
import { type FileInput, READER_VERSION, type ReadOptions } from '@termwise/readers';

/*
 * Synchronization state is stored in the documents, so it is committed and exported atomically with them. The first
 * document of a file has the file's fingerprint and saved options in `$stamp`. If the file was read without a problem,
 * its last document has the complete `FileState` and the document count.
 */

export interface FileState {
  /** A hash of the content, the read options and the reader's version. */
  fingerprint: string;
  /** As `fingerprint`, with the size, times and inode instead of the content. */
  statusKey: string;
  /** A hash of the modification time. */
  modifiedKey: string;
  /** A hash of the banners of the file's site, or '' if there are none. */
  bannerKey: string;
  /** The JSON of the saved options that apply to the file, or '' if there are none. */
  savedOptions: string;
}

/** The resolution of file times, with a margin: of most file systems, and of those with whole seconds. */
const TIME_RESOLUTION_MS = 20;
const COARSE_TIME_RESOLUTION_MS = 2000;

export function hashValue(value: unknown, length = 11): string {
  // Loaded lazily: node:crypto is slow to initialize, and searching does not need it.
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  return hash.update(JSON.stringify(value)).digest('base64url').slice(0, length);
}

function getReaderInputs({ isIncluded }: FileInput, options: ReadOptions): unknown[] {
  const { idField, titleField, textField, format, encoding } = options;
  return [READER_VERSION, idField, titleField, textField, format, encoding, isIncluded ?? false];
}

export function computeStatusKey(file: FileInput, options: ReadOptions): string {
  const { size, mtimeMs, ctimeMs, ino } = file.stats ?? {};
  return hashValue([getReaderInputs(file, options), size, mtimeMs, ctimeMs, ino]);
}

export async function computeFingerprint(file: FileInput, options: ReadOptions): Promise<string> {
  // A write within the clock tick of the previous one would leave the times unchanged, so the tick must have ended.
  const { ctimeMs = 0 } = file.stats ?? {};
  const resolutionMs = ctimeMs % 10 === 0 ? COARSE_TIME_RESOLUTION_MS : TIME_RESOLUTION_MS;
  const ageMs = Date.now() - ctimeMs;
  if (Math.abs(ageMs) < resolutionMs) await setTimeout(resolutionMs - ageMs);
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  hash.update(JSON.stringify(getReaderInputs(file, options)));
  for await (const chunk of file.openBytes()) hash.update(chunk);
  return hash.digest('base64url').slice(0, 16);
}

/** @param documentCount Undefined for the stamp of the first document. */
export function formatStamp(state: FileState, documentCount?: number): string {
  const { fingerprint, statusKey, modifiedKey, bannerKey, savedOptions } = state;
  const parts = documentCount ? [fingerprint, documentCount, statusKey, modifiedKey, bannerKey] : [fingerprint];
  return `${parts.join(':')} ${savedOptions}`.trimEnd();
}

export function parseStamp(stamp: string): FileState & { documentCount: number } {
  const [keys] = stamp.split(' ', 1);
  const [fingerprint, count, statusKey = '', modifiedKey = '', bannerKey = ''] = keys.split(':');
  const savedOptions = stamp.slice(keys.length + 1);
  return { fingerprint, documentCount: Number(count), statusKey, modifiedKey, bannerKey, savedOptions };
}

/** Returns the fingerprint of a source's documents, or `undefined` if they are from several versions of the file. */
export function getStoredFingerprint({ stamps }: SourceStats): string | undefined {
  const fingerprints = new Set(stamps.map((stamp) => parseStamp(stamp).fingerprint));
  return fingerprints.size === 1 ? [...fingerprints][0] : undefined;
}

/** Returns the state of a source's file, if the index contains exactly the documents of one version of it. */
export function getCompleteState(stats: SourceStats): FileState | undefined {
  if (getStoredFingerprint(stats) === undefined) return undefined;
  return stats.stamps.map(parseStamp).find(({ documentCount }) => documentCount === stats.documents);
}

/** Sets `$stamp` on the documents of one file. It buffers one document, to be able to mark the last. */
export class FingerprintWriter {
  private readonly state?: FileState;
  private pendingDocument?: Document;
  private documentCount = 0;

  /** @param state Undefined for a pipe, whose documents get no `$stamp`. */
  constructor(state?: FileState) {
    this.state = state;
  }

  /** Buffers `document` and returns the previous one. An exported document retains its `$stamp`. */
  push(document: Document, isExported: boolean): Document | undefined {
    if (!isExported && this.documentCount++ === 0 && this.state) document.$stamp = formatStamp(this.state);
    const previous = this.pendingDocument;
    this.pendingDocument = document;
    return previous;
  }

  /** Returns the last document. Only if `isComplete` is the file marked as skippable in the next run. */
  finish(isComplete: boolean): Document | undefined {
    if (this.pendingDocument && this.state && isComplete)
      this.pendingDocument.$stamp = formatStamp(this.state, this.documentCount);
    return this.pendingDocument;
  }
}
