/** Rewrites an index in several patterns, and fails if it ever takes more than three times the space of a new one. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Document, SearchIndex } from 'termwise';
import { CLI_PATH, importBuiltLibrary } from './build-output.ts';
import { SeededRandom } from './durability/collection.ts';
import { withIndex, withTempDirectory } from './durability/trial-helpers.ts';
import { formatMarkdownTable } from './markdown.ts';

const MAX_RATIO = 3;
const KILL_COUNT = 10;

const program = new Command('check-disk-usage')
  .argument('[file]', 'the documents (default: generated ones)')
  .option('--documents <n>', 'number of documents', Number, 4000)
  .option('--rounds <n>', 'number of writes in each pattern', Number, 60)
  .parse();
const options = program.opts();
const random = new SeededRandom(1);
const documents = await loadDocuments(program.args[0]);
const pickDocuments = (count: number): Document[] => Array.from({ length: count }, () => random.pickElement(documents));

const PATTERNS: Record<string, (index: SearchIndex) => Promise<unknown>> = {
  'Replace all': (index) => index.add(documents),
  'Replace a random tenth': (index) => index.add(pickDocuments(documents.length / 10)),
  'Replace 20, one at a time': (index) => Promise.all(pickDocuments(20).map((document) => index.add([document]))),
  'Add and delete others': async (index) => {
    const copies = pickDocuments(documents.length / 10).map((document) => ({ ...document, id: `copy-${document.id}` }));
    await index.add(copies);
    await index.delete(copies.map(({ id }) => id));
  },
};

await withTempDirectory(async (tempDirectory) => {
  const [freshDirectory, directory] = [join(tempDirectory, 'fresh'), join(tempDirectory, 'index')];
  const freshBytes = await withIndex(freshDirectory, (index) => index.add(documents).then(() => measureBytes(index)));
  const peaks: [pattern: string, bytes: number][] = [];
  for (const [pattern, write] of Object.entries(PATTERNS)) {
    await rm(directory, { recursive: true, force: true });
    await cp(freshDirectory, directory, { recursive: true });
    const sizes: number[] = [];
    await withIndex(directory, async (index) => {
      while (sizes.length < options.rounds) sizes.push(await write(index).then(() => measureBytes(index)));
    });
    peaks.push([pattern, Math.max(...sizes)]);
  }
  peaks.push(['Kill compact, then open', await measureKilledCompactions(directory)]);
  const rows = peaks.map(([pattern, bytes]) => [pattern, (bytes / 1e6).toFixed(1), (bytes / freshBytes).toFixed(2)]);
  console.log(formatMarkdownTable(['Pattern', 'Peak MB', 'Ratio to a new index'], rows));
  assert(
    peaks.every(([, bytes]) => bytes <= MAX_RATIO * freshBytes),
    `A ratio exceeds ${MAX_RATIO}.`,
  );
});

async function loadDocuments(file: string | undefined): Promise<Document[]> {
  if (!file) return random.generateDocuments(options.documents);
  const loaded: Document[] = [];
  for await (const document of (await importBuiltLibrary()).readDocuments([file])) {
    if (loaded.push(document) === options.documents) break;
  }
  return loaded;
}

async function measureBytes(index: SearchIndex): Promise<number> {
  // An empty write waits for pending merges.
  await index.delete([]);
  return (await index.stats()).bytes;
}

/** Returns the peak size. The kills are spread over the second half of the command's run, after its startup. */
async function measureKilledCompactions(directory: string): Promise<number> {
  const runCompact = async (timeout?: number): Promise<number> => {
    await withIndex(directory, (index) => index.add(pickDocuments(20)));
    const startTime = performance.now();
    spawnSync(process.execPath, [CLI_PATH, 'compact', '--index', directory], { timeout, killSignal: 'SIGKILL' });
    return performance.now() - startTime;
  };
  const durationMs = await runCompact();
  let peakBytes = 0;
  for (let kill = 0; kill < KILL_COUNT; kill++) {
    await runCompact(Math.ceil(durationMs * (0.5 + kill / KILL_COUNT / 2)));
    peakBytes = Math.max(peakBytes, (await withIndex(directory, (index) => index.stats())).bytes);
  }
  return peakBytes;
}
