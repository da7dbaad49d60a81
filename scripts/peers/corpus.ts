import { createReadStream, mkdtempSync, rmSync, writeSync } from 'node:fs';
import { open, readdir, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip } from 'node:zlib';
import { type Corpus, joinTitleAndText, type Passage } from './peer.ts';

let root: string | undefined;

/** Creates a directory that is deleted when this process exits. */
export function createTempDirectory(): string {
  if (!root) {
    const directory = mkdtempSync(join(tmpdir(), 'termwise-peers-'));
    process.on('exit', () => rmSync(directory, { recursive: true, force: true })).on('SIGINT', () => process.exit(130));
    root = directory;
  }
  return mkdtempSync(join(root, 'scratch-'));
}

export async function getDirectoryBytes(directory: string): Promise<number> {
  const entries = await Promise.all(
    (await readdir(directory, { recursive: true })).map((name) => stat(join(directory, name))),
  );
  return entries.reduce((bytes, entry) => bytes + (entry.isFile() ? entry.size : 0), 0);
}

/** Reads BEIR's `corpus.jsonl`, gzipped or not. */
export async function* readPassages(path: string): AsyncGenerator<Passage> {
  const file = createReadStream(path);
  for await (const line of createInterface({ input: path.endsWith('.gz') ? file.pipe(createGunzip()) : file })) {
    if (!line.trim()) continue;
    const { _id, id = _id, title = '', text } = JSON.parse(line);
    yield { id: String(id), title, text };
  }
}

export function toSingleLine(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ');
}

export async function writeCorpus(passages: AsyncIterable<Passage>): Promise<Corpus> {
  const directory = createTempDirectory();
  const corpus = { jsonl: join(directory, 'corpus.jsonl'), tsv: join(directory, 'corpus.tsv'), documents: 0 };
  const [jsonl, tsv] = [await open(corpus.jsonl, 'w'), await open(corpus.tsv, 'w')];
  for await (const passage of passages) {
    writeSync(jsonl.fd, `${JSON.stringify(passage)}\n`);
    writeSync(tsv.fd, `${passage.id}\t${toSingleLine(joinTitleAndText(passage))}\n`);
    corpus.documents++;
  }
  // Synced, so that no system is timed while these files are still being written to disk.
  for (const file of [jsonl, tsv]) await file.sync().then(() => file.close());
  return corpus;
}
