import { decodeJson, encodeJson } from '../bytes.ts';
import { IndexReader, type LiveSegment } from '../index-reader.ts';
import { createCorruptionError } from './errors.ts';
import { listReferencedNamespaces, type Manifest } from './manifest.ts';
import type { NamespaceStore } from './namespace-store.ts';

const MANIFEST_KEY = 'manifest';

/** The caller's data in each commit, opaque to this package. */
export interface CommitData<Settings> {
  settings: Settings;
  attachments: Record<string, Uint8Array>;
}

/** A commit whose namespaces are not deleted until it is released. */
export interface PinnedCommit {
  commitName: string;
  namespaces: string[];
  release(): void;
}

/** Tracks the last commit, writes the next one, and deletes namespaces once nothing references them. */
export class CommitLog<Settings> {
  readonly store: NamespaceStore;
  /** A reader of the last commit. */
  reader = new IndexReader([]);
  manifest!: Manifest<Settings>;
  private commitName = '';
  /** Readers of earlier commits that were still in use when their commit was superseded. */
  private supersededReaders: IndexReader[] = [];
  /** Namespaces that may be unreferenced. Those left by a crash are listed before the first write. */
  private deletionCandidates?: Set<string>;
  private readonly pinnedCommits = new Set<PinnedCommit>();

  /** @param commitName The commit to load; undefined for a new index. */
  constructor(store: NamespaceStore, commitName: string | undefined) {
    this.store = store;
    if (commitName) this.loadCommit(commitName);
  }

  /** Segments that the previous commit also has are reused, with their cached data. */
  loadCommit(commitName: string): void {
    if (commitName === this.commitName) return;
    const manifest: Manifest<Settings> = decodeJson(this.store.database.read(commitName, MANIFEST_KEY));
    const openSegments = new Map(this.reader.segments.map(({ entry, segment }) => [entry.part, segment]));
    this.reader = new IndexReader(
      manifest.segments.map((entry) => {
        const liveSegment = this.store.openSegment(entry);
        return { ...liveSegment, segment: openSegments.get(entry.part) ?? liveSegment.segment };
      }),
    );
    this.manifest = manifest;
    this.commitName = commitName;
  }

  /** False for an index that has only been read, whose directory may be read-only. */
  get hasWritten(): boolean {
    return this.deletionCandidates !== undefined;
  }

  async beginWrite(): Promise<void> {
    await this.store.database.backend.prepareWrite();
    this.deletionCandidates ??= new Set(await this.store.scanNamespaces());
  }

  pinCommit(): PinnedCommit {
    const pinnedCommit: PinnedCommit = {
      commitName: this.commitName,
      namespaces: this.listCommitNamespaces(),
      release: () => this.pinnedCommits.delete(pinnedCommit),
    };
    this.pinnedCommits.add(pinnedCommit);
    return pinnedCommit;
  }

  /** Returns a new namespace, which `endWrite` deletes unless a commit references it. */
  allocateNamespace(): string {
    const namespace = this.store.allocateName();
    this.deletionCandidates?.add(namespace);
    return namespace;
  }

  async commit(segments: LiveSegment[], data: Partial<CommitData<Settings>>): Promise<void> {
    const { database } = this.store;
    const attachments = data.attachments ? this.allocateNamespace() : this.manifest.attachments;
    for (const [name, bytes] of Object.entries(data.attachments ?? {})) database.put(attachments, name, bytes);
    const settings = data.settings ?? this.manifest.settings;
    const manifest = { settings, attachments, segments: segments.map(({ entry }) => entry) };
    const commitName = this.allocateNamespace();
    database.put(commitName, MANIFEST_KEY, encodeJson(manifest));
    await database.flush();
    try {
      await database.backend.writeCommitPointer(commitName);
    } catch (error) {
      // If only the sync after the rename failed, the next open will see this commit, so its data must be retained.
      if (database.backend.readCommitPointer() === commitName) this.advance(commitName, manifest, segments);
      throw error;
    }
    this.advance(commitName, manifest, segments);
  }

  private advance(commitName: string, manifest: Manifest<Settings>, segments: LiveSegment[]): void {
    for (const namespace of this.listCommitNamespaces()) this.deletionCandidates?.add(namespace);
    this.supersededReaders = [...this.supersededReaders, this.reader].filter(({ refCount }) => refCount > 0);
    this.commitName = commitName;
    this.manifest = manifest;
    this.reader = new IndexReader(segments);
  }

  async endWrite(): Promise<void> {
    this.store.database.discardBatch();
    // A namespace that cannot be deleted now remains a candidate.
    await this.deleteUnreferenced().catch(() => {});
  }

  /** @param force Reclaims all unreferenced space, however little. */
  async reclaimSpace(force: boolean): Promise<void> {
    await this.beginWrite();
    await this.deleteUnreferenced();
    const namespaces = [...this.listCommitNamespaces(), ...(this.deletionCandidates ?? [])];
    await this.store.database.backend.reclaimSpace(namespaces, force);
  }

  /** Verifies the checksum of every value of the last commit, and that none is missing. */
  async verify(): Promise<void> {
    const { database } = this.store;
    if (database.backend.readCommitPointer() !== this.commitName) {
      throw createCorruptionError(database.directory, 'its commit pointer names another commit');
    }
    await database.backend.verifyStructure();
    database.read(this.commitName, MANIFEST_KEY);
    await database.verifyNamespace(this.manifest.attachments);
    for (const entry of this.manifest.segments) {
      this.store.openSegment(entry);
      const { values, bytes } = await database.verifyNamespace(entry.part);
      if (values !== entry.values || bytes !== entry.bytes) {
        const description = `segment ${entry.part} has ${values} of its ${entry.values} values`;
        throw createCorruptionError(database.directory, description);
      }
    }
  }

  private listCommitNamespaces(): string[] {
    return this.commitName ? [this.commitName, ...listReferencedNamespaces(this.manifest)] : [];
  }

  private async deleteUnreferenced(): Promise<void> {
    const candidates = this.deletionCandidates;
    if (!candidates || !this.commitName) return;
    for (const namespace of this.listCommitNamespaces()) candidates.delete(namespace);
    this.supersededReaders = this.supersededReaders.filter(({ refCount }) => refCount > 0);
    const inUse = new Set(this.supersededReaders.flatMap(({ segments }) => segments.map(({ entry }) => entry.part)));
    for (const { namespaces } of this.pinnedCommits) for (const namespace of namespaces) inUse.add(namespace);
    for (const namespace of candidates) {
      if (inUse.has(namespace)) continue;
      await this.store.database.clearNamespace(namespace);
      candidates.delete(namespace);
    }
  }
}
