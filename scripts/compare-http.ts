/** Compares the CPU time of a search through the library and through HTTP, on the same index and queries. */
import { cp } from 'node:fs/promises';
import { Command } from 'commander';
import type { SearchIndex, SearchOptions } from 'termwise';
import { importBuiltLibrary } from './build-output.ts';
import { withIndex, withTempDirectory } from './durability/trial-helpers.ts';
import { formatMarkdownTable } from './markdown.ts';
import { getThreadCpuMs, startServerProcess } from './server-process.ts';

const WARM_UP_ROUNDS = 8;
const ROUNDS = 8;
const SEARCHES: [name: string, options: SearchOptions][] = [
  ['Top 10, ids and scores', { snippets: false }],
  ['Top 10 with snippets', {}],
];

const [indexDirectory, queriesPath] = new Command('compare-http')
  .argument('<index>')
  .argument('<queries>')
  .parse().args;
const { connect, readTopics } = await importBuiltLibrary();
const queries = (await readTopics(queriesPath)).map(({ text }) => text);

await withTempDirectory(async (servedDirectory) => {
  await cp(indexDirectory, servedDirectory, { recursive: true });
  const server = await startServerProcess(servedDirectory);
  try {
    const remoteIndex = await connect(server.url, { token: server.token });
    const rows: string[][] = [];
    await withIndex(indexDirectory, async (localIndex) => {
      for (const [name, options] of SEARCHES) {
        const totals = [0, 0, 0];
        for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
          const [libraryMs] = await measureCpuMs(localIndex, options, [process.pid]);
          const httpMs = await measureCpuMs(remoteIndex, options, [server.pid, process.pid]);
          if (round >= 0) for (const [i, cpuMs] of [libraryMs, ...httpMs].entries()) totals[i] += cpuMs;
        }
        rows.push([name, ...totals.map((cpuMs) => ((1000 * cpuMs) / ROUNDS / queries.length).toFixed(0))]);
      }
    });
    await remoteIndex.close();
    console.log(formatMarkdownTable(['CPU µs per search', 'Library', 'Server', 'Client'], rows));
  } finally {
    await server.stop();
  }
});

/** Runs every query, one at a time, and returns the CPU time of each process. */
async function measureCpuMs(index: SearchIndex, options: SearchOptions, pids: number[]): Promise<number[]> {
  const startTimes = pids.map(getThreadCpuMs);
  for (const query of queries) await index.search(query, options);
  return pids.map((pid, i) => getThreadCpuMs(pid) - startTimes[i]);
}
