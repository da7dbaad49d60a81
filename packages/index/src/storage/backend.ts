export interface KeyRange {
  gte: string;
  lt?: string;
  limit?: number;
}

export interface PutOperation {
  type: 'put';
  key: string;
  value: Buffer;
}

/** Whether an index accepts writes, and if not, why. */
export type WriteStatus = 'ok' | 'disk-full' | 'read-only';

/** The ordered key-value store and the commit pointer of one index. Each key is written at most once. */
export interface Backend {
  /** The real path of the index directory, or `:memory:`. */
  readonly location: string;
  /** @param isTransient Allows a faster read, whose result is valid only until the next transient one. */
  get(key: string, isTransient?: boolean): Buffer | undefined;
  listKeys(range: KeyRange): Promise<string[]>;
  readCommitPointer(): string | undefined;

  /** Called before each write transaction. It recovers from an earlier write failure if it can, and throws if not. */
  prepareWrite(): Promise<void>;
  /** The batch is durable when this resolves. */
  writeBatch(batch: PutOperation[]): Promise<void>;
  writeCommitPointer(commitName: string): Promise<void>;
  clear(range: KeyRange): Promise<void>;
  /**
   * Returns the space of cleared keys to the file system.
   * @param force By default, nothing is done while that space is small relative to the live data.
   */
  reclaimSpace(liveNamespaces: string[], force: boolean): Promise<void>;

  getWriteStatus(): Promise<WriteStatus>;
  /** @throws {TermwiseError} `damaged` if the store's internal structure is corrupt. */
  verifyStructure(): Promise<void>;
  getByteCount(): number;
  close(): Promise<void>;
}

export function getKeyRange(namespace: string): { gte: string; lt: string } {
  return { gte: `${namespace}/`, lt: `${namespace}0` };
}

export function getNamespace(key: string): string {
  return key.split('/', 1)[0];
}

/** Applies `range` to unordered keys. */
export function selectKeys(keys: Iterable<string>, { gte, lt = '~', limit }: KeyRange): string[] {
  return [...keys]
    .filter((key) => key >= gte && key < lt)
    .sort()
    .slice(0, limit);
}
