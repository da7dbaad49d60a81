/** Parses LevelDB's write-ahead log, as specified in its doc/log_format.md. */
import { ByteReader } from '../../bytes.ts';

const BLOCK_BYTES = 32_768;
const FRAGMENT_HEADER_BYTES = 7;
const FULL_FRAGMENT = 1;
const FIRST_FRAGMENT = 2;
const LAST_FRAGMENT = 4;
/** A batch begins with its sequence number and operation count. */
const BATCH_HEADER_BYTES = 12;
const PUT_OPERATION = 1;

export const LOG_NAME_PATTERN = /^\d+\.log$/;

/** Yields each key, in Latin-1, and value that the log puts. The caller verifies the values' checksums. */
export function* parseLog(log: Buffer): Generator<[key: string, value: Buffer]> {
  for (const batch of parseRecords(log)) {
    const reader = new ByteReader(batch, BATCH_HEADER_BYTES);
    const readSlice = (): Buffer => {
      const length = reader.readVarint();
      reader.offset += length;
      return batch.subarray(reader.offset - length, reader.offset);
    };
    while (reader.offset < batch.length) {
      const isPut = batch[reader.offset++] === PUT_OPERATION;
      const key = readSlice().toString('latin1');
      if (isPut) yield [key, readSlice()];
    }
  }
}

function* parseRecords(log: Buffer): Generator<Buffer> {
  let fragments: Buffer[] = [];
  for (let blockStart = 0; blockStart < log.length; blockStart += BLOCK_BYTES) {
    const block = log.subarray(blockStart, blockStart + BLOCK_BYTES);
    for (let offset = 0; offset + FRAGMENT_HEADER_BYTES <= block.length; ) {
      const type = block[offset + 6];
      const start = offset + FRAGMENT_HEADER_BYTES;
      offset = start + block.readUInt16LE(offset + 4);
      if (offset > block.length) break;
      if (type === FULL_FRAGMENT || type === FIRST_FRAGMENT) fragments = [];
      fragments.push(block.subarray(start, offset));
      if (type === FULL_FRAGMENT || type === LAST_FRAGMENT) yield Buffer.concat(fragments);
    }
  }
}
