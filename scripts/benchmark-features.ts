/** Prints the latency of each search feature through the library, HTTP and the command, on queries not seen before. */
import { join } from 'node:path';
import { program } from 'commander';
import type { Document, SearchIndex, SearchOptions } from 'termwise';
import { CLI_PATH, importBuiltLibrary } from './build-output.ts';
import { withIndex } from './durability/trial-helpers.ts';
import { formatMarkdownTable } from './markdown.ts';
import { createTempDirectory, readPassages } from './peers/corpus.ts';
import { startServerProcess } from './server-process.ts';
import { readBenchmarkData } from './speed/query-logs.ts';
import { computeMedian, describeHardware, formatFigure } from './speed/report.ts';
import { timeNodeProcess } from './speed/start-up.ts';

interface Feature {
  name: string;
  options?: SearchOptions;
  flags?: string[];
  formatQuery?(query: string): string;
}

const LEXICAL_FEATURES: Feature[] = [
  { name: 'default' },
  { name: 'phrase', formatQuery: (query) => `"${query}"` },
  { name: 'filter by range', options: { filters: { size: { gte: 1000 } } }, flags: ['--filter', 'size>=1000'] },
  { name: 'facet', options: { facets: ['initial'] }, flags: ['--facet', 'initial'] },
  { name: 'facet of index terms', options: { facets: ['$terms'] }, flags: ['--facet', 'terms'] },
  { name: 'sort', options: { sort: '-size' }, flags: ['--sort', '-size'] },
  { name: 'feedback', options: { feedback: true }, flags: ['--feedback'] },
];
const SEMANTIC_FEATURES: Feature[] = [
  { name: 'lexical', options: { mode: 'lexical' }, flags: ['--mode', 'lexical'] },
  { name: 'hybrid' },
];
/** For each feature. The first half is the warm-up. */
const QUERY_COUNT = 600;
const COMMAND_COUNT = 3;

const { passages: maxPassageCount, semantic } = program
  .name('benchmark-features')
  .argument('<directory>', 'as for benchmark.ts')
  .option('--passages <n>', 'index only the first n passages', Number, Number.POSITIVE_INFINITY)
  .option('--semantic', 'store embeddings, and compare hybrid with lexical search')
  .parse()
  .opts<{ passages: number; semantic?: boolean }>();
const features = semantic ? SEMANTIC_FEATURES : LEXICAL_FEATURES;
const { passagesPath, logs } = await readBenchmarkData(program.args[0]);
const { connect, openIndex } = await importBuiltLibrary();

async function* addFields(): AsyncGenerator<Document> {
  let passageCount = 0;
  for await (const passage of readPassages(passagesPath)) {
    if (passageCount++ === maxPassageCount) return;
    yield { ...passage, size: passage.text.length, initial: passage.title.charAt(0) };
  }
}

function listQueries(feature: Feature): string[] {
  const start = features.indexOf(feature) * QUERY_COUNT;
  return logs[0].queries.slice(start, start + QUERY_COUNT).map((query) => feature.formatQuery?.(query) ?? query);
}

/** Returns the median and the 95th percentile of each feature, in milliseconds. */
async function measureFeatures(index: SearchIndex): Promise<string[]> {
  const cells: string[] = [];
  for (const feature of features) {
    const times: number[] = [];
    for (const query of listQueries(feature)) {
      const start = performance.now();
      await index.search(query, feature.options);
      times.push(performance.now() - start);
    }
    const sorted = times.slice(QUERY_COUNT / 2).sort((a, b) => a - b);
    cells.push([computeMedian(sorted), sorted[Math.floor(0.95 * sorted.length)]].map((ms) => ms.toFixed(1)).join('; '));
  }
  return cells;
}

const directory = join(createTempDirectory(), 'index');
const newIndex = await openIndex(directory, { semantic });
await newIndex.add(addFields()).finally(() => newIndex.close());
const libraryCells = await withIndex(directory, measureFeatures);
const commandCells = features.map((feature) => {
  const args = [CLI_PATH, 'search', '--index', directory, ...(feature.flags ?? []), '--'];
  const queries = listQueries(feature).slice(0, COMMAND_COUNT);
  return formatFigure(computeMedian(queries.map((query) => timeNodeProcess([...args, query]))));
});
const server = await startServerProcess(directory);
const remoteIndex = await connect(server.url, { token: server.token });
const httpCells = await measureFeatures(remoteIndex).finally(() => remoteIndex.close().then(server.stop));

console.log(`${describeHardware()}. Milliseconds: the median; the 95th percentile.\n`);
const rows = features.map(({ name }, i) => [name, libraryCells[i], httpCells[i], commandCells[i]]);
console.log(formatMarkdownTable(['Top 10 with snippets', 'Library', 'HTTP', 'Command'], rows));
