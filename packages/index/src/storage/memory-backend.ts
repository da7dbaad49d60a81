import { MEMORY_LOCATION } from '@termwise/common';
import { type Backend, type KeyRange, type PutOperation, selectKeys, type WriteStatus } from './backend.ts';

/** A backend without files. Its contents are discarded when it closes. */
export class MemoryBackend implements Backend {
  readonly location = MEMORY_LOCATION;
  private readonly values = new Map<string, Buffer>();
  private commitName?: string;

  get(key: string): Buffer | undefined {
    return this.values.get(key);
  }

  async listKeys(range: KeyRange): Promise<string[]> {
    return selectKeys(this.values.keys(), range);
  }

  readCommitPointer(): string | undefined {
    return this.commitName;
  }

  async prepareWrite(): Promise<void> {}

  async writeBatch(batch: PutOperation[]): Promise<void> {
    for (const { key, value } of batch) this.values.set(key, value);
  }

  async writeCommitPointer(commitName: string): Promise<void> {
    this.commitName = commitName;
  }

  async clear(range: KeyRange): Promise<void> {
    for (const key of selectKeys(this.values.keys(), range)) this.values.delete(key);
  }

  async reclaimSpace(): Promise<void> {}

  async getWriteStatus(): Promise<WriteStatus> {
    return 'ok';
  }

  async verifyStructure(): Promise<void> {}

  getByteCount(): number {
    return [...this.values.values()].reduce((sum, { length }) => sum + length, 0);
  }

  async close(): Promise<void> {
    this.values.clear();
  }
}
