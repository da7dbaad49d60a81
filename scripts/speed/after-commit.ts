/** Prints the time of the first suggestion, spelling correction and `$terms` facet after a commit, by index size. */
import { join } from 'node:path';
import { program } from 'commander';
import type { SearchIndex } from 'termwise';
import { withIndex } from '../durability/trial-helpers.ts';
import { formatMarkdownTable } from '../markdown.ts';
import { createTempDirectory, readPassages } from '../peers/corpus.ts';
import type { Passage } from '../peers/peer.ts';
import { describeHardware } from './report.ts';

const COMMIT_SIZES = [0, 1, 100];
/** The sizes of the indexes, as fractions of the passages. */
const INDEX_FRACTIONS = [0.1, 1];

const OPERATIONS: Record<string, (index: SearchIndex) => Promise<unknown>> = {
  'suggest `s`': (index) => index.suggest('s'),
  'suggest `united sta`': (index) => index.suggest('united sta'),
  'spelling correction': (index) => index.search('mediteranian', { limit: 0 }),
  '`$terms` facet of a query': (index) => index.search('civil war', { facets: ['$terms'], limit: 0 }),
  '`$terms` facet of all documents': (index) => index.search('', { facets: ['$terms'], limit: 0 }),
};

const { rounds, directory = createTempDirectory() } = program
  .name('after-commit')
  .argument('<passages>', 'a .jsonl or .jsonl.gz file')
  .option('--rounds <n>', 'the number of commits of each size, for each operation', Number, 5)
  .option('--directory <path>', 'where to keep the indexes, for reuse by later runs')
  .parse()
  .opts<{ rounds: number; directory?: string }>();

/** Returns CPU time, which other load on the machine affects less than elapsed time. */
async function measureMilliseconds(operation: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await operation();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Returns the time of the first call in the process, and the median time after a commit of each size. */
async function measureOperation(
  index: SearchIndex,
  passages: Passage[],
  run: () => Promise<unknown>,
): Promise<number[]> {
  const times = [await measureMilliseconds(run)];
  let offset = 0;
  for (const commitSize of COMMIT_SIZES) {
    const samples: number[] = [];
    for (let round = 0; round < rounds; round++, offset += commitSize) {
      // Replacing documents both adds a segment and deletes from others.
      await index.add(passages.slice(offset, offset + commitSize).map((passage) => ({ ...passage })));
      // An empty write waits for the merge that may follow the commit.
      await index.delete([]);
      samples.push(await measureMilliseconds(run));
    }
    times.push(samples.sort((a, b) => a - b)[rounds >>> 1]);
  }
  return times;
}

const allPassages: Passage[] = [];
for await (const passage of readPassages(program.args[0])) allPassages.push(passage);

const rows: string[][] = [];
for (const fraction of INDEX_FRACTIONS) {
  const passages = allPassages.slice(0, fraction * allPassages.length);
  const location = join(directory, String(passages.length));
  await withIndex(location, async (index) => {
    if ((await index.stats()).documents === 0) await index.add(passages.map((passage) => ({ ...passage })));
  });
  for (const [name, operation] of Object.entries(OPERATIONS)) {
    // Each operation starts with an empty cache.
    const measureIndex = (index: SearchIndex): Promise<number[]> =>
      measureOperation(index, passages, () => operation(index));
    const times = await withIndex(location, measureIndex, { threads: 0 });
    console.error(`${name}, ${passages.length} passages: ${times.join(', ')}`);
    rows.push([name, passages.length.toLocaleString('en'), ...times.map((time) => time.toFixed(1))]);
  }
}
console.log(`Milliseconds of CPU time; medians of ${rounds} commits. ${describeHardware()}.\n`);
const commitHeaders = COMMIT_SIZES.map((size) => (size === 0 ? 'No commit' : `After a commit of ${size}`));
console.log(formatMarkdownTable(['Operation', 'Passages', 'Empty cache', ...commitHeaders], rows));
