/** A backup as a tar archive, which is how it is sent over HTTP. */
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { TermwiseError } from '@termwise/common';
import { DATABASE_DIRECTORY, POINTER_FILE } from '@termwise/index';

const DATABASE_FILE_PATTERN = new RegExp(`^${DATABASE_DIRECTORY}/\\w[\\w.-]*$`);

/** The commit pointer comes last, so that a truncated archive does not extract to an index. */
export async function packBackup(directory: string): Promise<Readable> {
  const archive = (await import('tar-stream')).pack();
  const databaseFiles = await readdir(join(directory, DATABASE_DIRECTORY));
  const addFiles = async (): Promise<void> => {
    for (const name of [...databaseFiles.map((file) => `${DATABASE_DIRECTORY}/${file}`), POINTER_FILE]) {
      const { size } = await stat(join(directory, name));
      await pipeline(
        createReadStream(join(directory, name)),
        archive.entry({ name, size }) as unknown as NodeJS.WritableStream,
      );
    }
    archive.finalize();
  };
  addFiles().catch((error) => archive.destroy(error));
  return Readable.from(archive, { objectMode: false });
}

/** @throws `failed` if the archive is truncated, or has an entry that is not a file of an index. */
export async function extractBackup(bytes: AsyncIterable<Buffer>, directory: string): Promise<void> {
  await mkdir(join(directory, DATABASE_DIRECTORY));
  const entries = (await import('tar-stream')).extract();
  // No `await` may precede the loop: an entry that is emitted before the iteration starts is never yielded.
  pipeline(bytes, entries as unknown as NodeJS.WritableStream).catch(() => {});
  let lastName = '';
  for await (const entry of entries) {
    lastName = entry.header.name;
    if (lastName !== POINTER_FILE && !DATABASE_FILE_PATTERN.test(lastName)) {
      throw new TermwiseError('failed', `The server's backup has the unexpected entry ${JSON.stringify(lastName)}.`);
    }
    await pipeline(Readable.from(entry), createWriteStream(join(directory, lastName), { flags: 'wx', flush: true }));
  }
  if (lastName !== POINTER_FILE) throw new TermwiseError('failed', "The server's backup is truncated. Run it again.");
}
