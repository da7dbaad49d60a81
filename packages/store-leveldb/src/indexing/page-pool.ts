const PAGE_BYTES = 2 ** 20;

/**
 * Shared memory through which a worker passes its segments to the main thread. Copies would accumulate as garbage in
 * both threads, and once a thread has transferred a buffer, V8 deoptimizes all its typed array accesses.
 */
export class PagePool {
  private readonly freePages: SharedArrayBuffer[] = [];
  private readonly batches: SharedArrayBuffer[][] = [];
  private currentBatch: SharedArrayBuffer[] = [];
  private usedBytes = PAGE_BYTES;

  /** Returns a shared copy of `value`, valid until its batch is released. A large value is returned uncopied. */
  allocate(value: Uint8Array): Uint8Array {
    if (value.length > PAGE_BYTES / 2) return value;
    if (this.usedBytes + value.length >= PAGE_BYTES) {
      this.currentBatch.push(this.freePages.pop() ?? new SharedArrayBuffer(PAGE_BYTES));
      this.usedBytes = 0;
    }
    const copy = new Uint8Array(this.currentBatch[this.currentBatch.length - 1], this.usedBytes, value.length);
    copy.set(value);
    this.usedBytes += value.length;
    return copy;
  }

  /** Groups the pages allocated since the last call into a batch. */
  endBatch(): void {
    this.batches.push(this.currentBatch);
    this.currentBatch = [];
    this.usedBytes = PAGE_BYTES;
  }

  /** Makes the pages of the oldest batch reusable. */
  releaseOldestBatch(): void {
    this.freePages.push(...(this.batches.shift() ?? []));
  }
}
