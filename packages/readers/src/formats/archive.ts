import { pipeline } from 'node:stream';
import { readAllBytes } from '../bytes.ts';
import { isExcludedPath } from '../exclusion.ts';
import type { OpenInput } from '../open-input.ts';
import { ReadError } from '../problems.ts';
import type { ByteStream, Input } from '../types.ts';

interface Member {
  path: string;
  openBytes(): ByteStream;
}

const TAR_BLOCK_BYTES = 512;

/** Yields the files of a tar or ZIP archive, with paths under the archive's path. Nothing is written to disk. */
export async function* readArchiveMembers({ format, bytes }: OpenInput, archive: Input): AsyncGenerator<Input> {
  for await (const member of format === 'tar' ? readTarMembers(bytes) : readZipMembers(bytes)) {
    const segments = member.path.split('/').filter((segment) => segment !== '' && segment !== '.');
    if (isExcludedPath(segments)) continue;
    const path = segments.join('/');
    yield {
      file: `${archive.file}/${path}`,
      name: `${archive.name}/${path}`,
      modified: archive.modified,
      isExplicit: false,
      isInArchive: true,
      openBytes: member.openBytes,
    };
  }
}

async function* readZipMembers(bytes: ByteStream): AsyncGenerator<Member> {
  const { listZipMembers } = await import('../zip.ts');
  for (const { path, read } of await listZipMembers(await readAllBytes(bytes))) {
    yield {
      path,
      async *openBytes() {
        yield await read();
      },
    };
  }
}

async function* readTarMembers(bytes: ByteStream): AsyncGenerator<Member> {
  const entries = (await import('tar-stream')).extract();
  let archiveLength = 0;
  let lastMemberEnd = 0;
  async function* countBytes(): ByteStream {
    for await (const chunk of bytes) {
      archiveLength += chunk.length;
      yield chunk;
    }
  }
  pipeline(countBytes(), entries as unknown as NodeJS.WritableStream, () => {});
  for await (const entry of entries) {
    const { name, type, size = 0 } = entry.header;
    lastMemberEnd = entry.offset + TAR_BLOCK_BYTES * (1 + Math.ceil(size / TAR_BLOCK_BYTES));
    const chunks = (entry as ByteStream)[Symbol.asyncIterator]();
    // The iterator has no `return`, so a parser that stops early does not destroy the archive stream.
    const content: ByteStream = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
    if (type === 'file') yield { path: name, openBytes: () => content };
    for await (const _unread of content);
  }
  if (archiveLength > 0 && archiveLength <= lastMemberEnd) {
    throw new ReadError('is truncated: it has no end-of-archive block. Restore it from a backup.');
  }
}
