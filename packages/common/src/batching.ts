/** A batch is full as soon as it reaches any of these limits. */
export interface BatchLimits {
  /** The sum of the item sizes, in the caller's unit. */
  maxSize: number;
  /** Default: unlimited. */
  maxItemCount?: number;
  /** Default: 30 seconds, so that a slow source, such as a directory of PDFs, is still committed periodically. */
  maxAgeMs?: number;
}

const DEFAULT_MAX_AGE_MS = 30_000;

/** Tracks the size, item count and age of the current batch, for callers that do not buffer its items. */
export class BatchTracker {
  size = 0;
  itemCount = 0;
  private startTime = Date.now();
  private readonly limits: BatchLimits;

  constructor(limits: BatchLimits) {
    this.limits = limits;
  }

  add(itemSize: number): void {
    this.size += itemSize;
    this.itemCount++;
  }

  isFull(): boolean {
    const { maxSize, maxItemCount = Number.POSITIVE_INFINITY, maxAgeMs = DEFAULT_MAX_AGE_MS } = this.limits;
    return this.size >= maxSize || this.itemCount >= maxItemCount || Date.now() - this.startTime >= maxAgeMs;
  }

  reset(): void {
    this.size = 0;
    this.itemCount = 0;
    this.startTime = Date.now();
  }
}

/** Groups `items` into non-empty batches. The item that reaches a limit is the last of its batch. */
export async function* splitIntoBatches<Item>(
  items: AsyncIterable<Item>,
  getSize: (item: Item) => number,
  limits: BatchLimits,
): AsyncGenerator<Item[]> {
  const tracker = new BatchTracker(limits);
  const batch: Item[] = [];
  for await (const item of items) {
    batch.push(item);
    tracker.add(getSize(item));
    if (!tracker.isFull()) continue;
    yield batch.splice(0);
    tracker.reset();
  }
  if (batch.length > 0) yield batch;
}
