/** Checks sections on a real manual, and the memory of indexing one very long document. */
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Document } from 'termwise';
import { CLI_PATH, importBuiltLibrary } from '../build-output.ts';
import { createTempDirectory } from '../peers/corpus.ts';
import { measureProcess } from '../peers/processes.ts';

const LARGE_DOCUMENT_BYTES = 50_000_000;

/** Returns the link of the first hit for `bodyLimit` in Fastify's manual, and whether the manual itself uses it. */
export async function findBodyLimitLink(): Promise<{ link: string; isValidLink: boolean }> {
  const { indexFiles, openIndex } = await importBuiltLibrary();
  const manual = join(dirname(createRequire(import.meta.url).resolve('fastify/package.json')), 'docs');
  const index = await openIndex(join(createTempDirectory(), 'index'));
  await indexFiles(index, manual);
  const [{ id, section }] = (await index.search('bodyLimit').finally(() => index.close())).hits;
  const page = await readFile(join(manual, 'Reference/Server.md'), 'utf8');
  const isExpected = id.endsWith('Reference/Server.md') && section?.headings.at(-1) === 'bodyLimit';
  return {
    link: `${id.split('/').at(-1)}#${section?.anchor}`,
    isValidLink: isExpected && page.includes(`](#${section?.anchor})`),
  };
}

/** Returns the peak memory, in bytes, of `termwise index` on a text file of the books, repeated to 50 MB. */
export async function measureLargeDocument(books: Document[]): Promise<number> {
  const directory = createTempDirectory();
  const path = join(directory, 'books.txt');
  const text = books.map((book) => book.text).join('\n\n');
  const repeated = Buffer.from(text.repeat(Math.ceil(LARGE_DOCUMENT_BYTES / text.length)));
  await writeFile(path, repeated.subarray(0, repeated.indexOf('\n', LARGE_DOCUMENT_BYTES)));
  return (await measureProcess([process.execPath, CLI_PATH, 'index', path, '--index', join(directory, 'index')]))
    .peakBytes;
}
