import { Level } from 'level';
import { classifyWriteError } from '../errors.ts';

/** `level` is classic-level on Node, which has methods that its types omit. */
export type LevelDb = Level<string, Buffer> & {
  compactRange(start: string, end: string): Promise<void>;
  getProperty(name: string): string;
  approximateSize(start: string, end: string): Promise<number>;
};

// `multithreading` must stay off: with it, closing the first handle frees a cache that the others still use.
const OPTIONS = {
  valueEncoding: 'buffer',
  // Stored text is already compressed, and `TableFile` reads only uncompressed blocks.
  compression: false,
  // Open tables are memory-mapped, so these three bound LevelDB's share of the process's memory.
  maxOpenFiles: 74,
  writeBufferSize: 2 ** 20,
  maxFileSize: 2 ** 20,
};

/** Returns undefined if another process has LevelDB's lock. */
export async function openLevel(path: string, createIfMissing: boolean): Promise<LevelDb | undefined> {
  const level = new Level<string, Buffer>(path, { ...OPTIONS, createIfMissing }) as LevelDb;
  try {
    await level.open();
    return level;
  } catch (error) {
    await level.close();
    const code = (error as { cause?: { code?: string } }).cause?.code;
    if (code === 'LEVEL_LOCKED' && !classifyWriteError(error)) return undefined;
    throw error;
  }
}
