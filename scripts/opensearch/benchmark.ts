/** Prints, as Markdown, a cluster's indexing and search rates and its bytes per document. */
import { readdir } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { basename, join } from 'node:path';
import { program } from 'commander';
import { readTopics, type SearchIndex } from 'termwise';
import { importBuiltLibrary } from '../build-output.ts';
import { formatMarkdownTable } from '../markdown.ts';
import { describeHardware } from '../speed/report.ts';
import { readFirstPassages, withTempIndex } from './temp-index.ts';

const flags = program
  .name('benchmark')
  .argument('<directory>', 'passages in one .jsonl or .jsonl.gz file, and query sets in .tsv files')
  .argument('<url>', 'the URL of an idle cluster')
  .option('--documents <count>', 'the number of passages to index', Number, Number.POSITIVE_INFINITY)
  .option('--queries <count>', 'the number of queries to run from each set', Number, 200)
  .parse()
  .opts<{ documents: number; queries: number }>();
const [directory, clusterUrl] = program.args;
const files = (await readdir(directory)).sort().map((name) => join(directory, name));
const corpus =
  files.find((name) => /\.jsonl(\.gz)?$/.test(name)) ??
  program.error(`${directory} contains no .jsonl or .jsonl.gz file.`);
const passages = await readFirstPassages(corpus, flags.documents);
const { openIndex } = await importBuiltLibrary();

async function readClusterCpuMs(): Promise<number> {
  const { nodes } = await (await fetch(new URL('/_nodes/stats/process', clusterUrl))).json();
  return Object.values<{ process: { cpu: { total_in_millis: number } } }>(nodes).reduce(
    (sum, { process }) => sum + process.cpu.total_in_millis,
    0,
  );
}

/** CPU time is more reliable than wall-clock time when the client and the nodes share cores. */
async function measureTask(label: string, count: number, task: () => Promise<unknown>): Promise<string[]> {
  const [clusterBefore, clientBefore, start] = [await readClusterCpuMs(), process.cpuUsage(), performance.now()];
  await task();
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(clientBefore);
  // A node caches its process statistics for one second.
  await new Promise((resolve) => setTimeout(resolve, 1100));
  const cpuTimes = [(user + system) / 1000, (await readClusterCpuMs()) - clusterBefore];
  console.error(label);
  return [label, (count / seconds).toFixed(0), ...cpuTimes.map((milliseconds) => (milliseconds / count).toFixed(2))];
}

async function runQueries(index: SearchIndex, queries: string[]): Promise<void> {
  for (const query of queries) await index.search(query, { syntax: false, snippets: false });
}

await withTempIndex(clusterUrl, 'shards=1&replicas=0', async (index, url) => {
  const rows = [await measureTask('Indexing', passages.length, () => index.add(passages, { batches: true }))];
  const indexBytes = (await index.stats()).bytes;
  for (const file of files.filter((name) => name.endsWith('.tsv'))) {
    const queries = (await readTopics(file)).slice(0, flags.queries).map(({ text }) => text);
    // This pass warms the JVM. A new reader and a cleared cache make the next pass fetch term statistics again.
    await runQueries(index, queries);
    await fetch(`${url}/_cache/clear`, { method: 'POST' });
    const reader = await openIndex(url);
    for (const cacheState of ['cold', 'warm']) {
      rows.push(
        await measureTask(`${basename(file, '.tsv')}, ${cacheState} cache`, queries.length, () =>
          runQueries(reader, queries),
        ),
      );
    }
    await reader.close();
  }
  const formatPerDocument = (bytes: number): string => Math.round(bytes / passages.length).toLocaleString('en');
  console.log(formatMarkdownTable(['Sequential operation', 'Per second', 'Client CPU (ms)', 'Cluster CPU (ms)'], rows));
  console.log(
    `\n${passages.length.toLocaleString('en')} documents of ${formatPerDocument(Buffer.byteLength(JSON.stringify(passages)))} bytes.`,
  );
  console.log(`Index bytes per document: ${formatPerDocument(indexBytes)}.`);
  console.log(`${describeHardware()}. Load average: ${loadavg()[1].toFixed(1)}.`);
});
