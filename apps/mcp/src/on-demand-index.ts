import { isAbsolute } from 'node:path';
import { openIndex, type SearchIndex } from '@termwise/engine';

const IDLE_TIMEOUT_MS = 1_000;

/** An agent runs for hours, so a directory is closed between calls. Its lock would block `termwise index` meanwhile. */
export class OnDemandIndex {
  private readonly location: string;
  private pendingOpen?: Promise<SearchIndex>;
  private pendingCallCount = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(location: string) {
    this.location = location;
  }

  async withIndex<T>(operation: (index: SearchIndex) => Promise<T>): Promise<T> {
    clearTimeout(this.idleTimer);
    this.pendingCallCount++;
    this.pendingOpen ??= openIndex(this.location, { create: false });
    let index: SearchIndex | undefined;
    try {
      index = await this.pendingOpen;
      return await operation(index);
    } finally {
      if (!index) this.pendingOpen = undefined;
      if (--this.pendingCallCount === 0 && index && isAbsolute(index.location)) {
        this.idleTimer = setTimeout(() => this.close(), IDLE_TIMEOUT_MS).unref();
      }
    }
  }

  async close(): Promise<void> {
    const { pendingOpen } = this;
    this.pendingOpen = undefined;
    // A failed open has been reported to its caller, and nothing was written.
    await pendingOpen?.then((index) => index.close()).catch(() => {});
  }
}
