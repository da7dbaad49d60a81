import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { decodeUtf8, limits } from '@termwise/common';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { createSizeError, ReadError } from './problems.ts';

export interface ZipMember {
  path: string;
  /** The decompressed size in bytes. `read` fails if the data has another size. */
  size: number;
  read(): Promise<Buffer>;
}

/**
 * Lists the files of a ZIP archive.
 * @throws ReadError `limit` if their total decompressed size exceeds `limits.wholeFileBytes`.
 */
export async function listZipMembers(bytes: Uint8Array): Promise<ZipMember[]> {
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(data, { decodeStrings: false });
  const entries: Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on('entry', (entry) => entries.push(entry));
    zip.on('end', resolve).on('error', reject);
  });
  const totalSize = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (totalSize > limits.wholeFileBytes) throw createSizeError('the decompressed file', limits.wholeFileBytes);
  return entries
    .map((entry) => ({ path: getPath(entry), size: entry.uncompressedSize, read: () => readEntry(zip, entry) }))
    .filter(({ path }) => !path.endsWith('/'));
}

/** macOS and Info-ZIP write UTF-8 names without setting the flag for it. */
function getPath({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const path =
    decodeUtf8(fileNameRaw) ?? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return path.replaceAll('\\', '/');
}

async function readEntry(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new ReadError('is encrypted. Extract it, and index the extracted files.');
  if (entry.compressionMethod !== 0 && entry.compressionMethod !== 8) {
    throw new ReadError(`ZIP compression method ${entry.compressionMethod} is unsupported. Extract the archive first.`);
  }
  const stream = await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream).call(zip, entry);
  const bytes = await buffer(stream).catch((error) => {
    throw new Error(error.message);
  });
  if (crc32(bytes) !== entry.crc32) throw new Error('CRC-32 mismatch');
  return bytes;
}
