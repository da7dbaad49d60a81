/** Prints, as Markdown, the speed, size and memory of Termwise and its peers. Search figures are queries a second. */
import { stat } from 'node:fs/promises';
import { Option, program } from 'commander';
import { readPassages, writeCorpus } from './peers/corpus.ts';
import { createTermwisePeer, getTermwiseDirectory } from './peers/node-peers.ts';
import { createListOption, createLucenePrefixOption, createPeer, PEERS } from './peers/options.ts';
import type { Peer } from './peers/peer.ts';
import { createTantivyPeer } from './peers/tantivy.ts';
import { buildIndexes, createIndexingRows, measureThreadMemory, writeTenCopies } from './speed/indexing.ts';
import { readBenchmarkData } from './speed/query-logs.ts';
import { describeHardware, formatSpeedTable, MEGABYTE, type Row } from './speed/report.ts';
import { createSearchRows, measureCommits, measureTenCopies, measureTypos } from './speed/search-rows.ts';
import { SearchMeasurement } from './speed/searching.ts';
import { measureStartUp } from './speed/start-up.ts';

const flags = program
  .name('benchmark')
  .argument('<directory>', 'passages in one .jsonl or .jsonl.gz file, and query logs in log-*.tsv files')
  .addOption(createListOption('--peers', [...PEERS, 'tantivy'], ['lucene', 'tantivy']))
  .addOption(createListOption('--rows', ['search', 'typos', 'commits', 'start-up', 'threads', 'ten-copies']))
  .option('--repetitions <n>', 'the number of processes whose median is reported', Number, 3)
  .option('--warm-up <seconds>', 'the warm-up time before each timed pass', Number, 4)
  .addOption(createLucenePrefixOption())
  .addOption(
    new Option('--python <path>', 'a Python that has the tantivy package').env('TANTIVY_PYTHON').default('python3'),
  )
  .parse()
  .opts<{ peers: string[]; rows: string[]; repetitions: number; warmUp: number; lucene?: string; python: string }>();
const isSelected = (...names: string[]): boolean => names.some((name) => flags.rows.includes(name));

const termwise = await createTermwisePeer();
const systems: Record<string, Peer> = { termwise };
for (const key of flags.peers) {
  systems[key] = await (key === 'tantivy' ? createTantivyPeer(flags.python) : createPeer(key, flags.lucene));
}
const { passagesPath, logs } = await readBenchmarkData(program.args[0]);
const corpus = await writeCorpus(readPassages(passagesPath));
const plan = { corpus, logs, warmUpSeconds: flags.warmUp, repetitions: flags.repetitions };

const costs = await buildIndexes(systems, corpus);
const startUpRows = isSelected('start-up') ? [measureStartUp(getTermwiseDirectory(corpus), logs[0].queries)] : [];
const rows: Row[] = [];
if (isSelected('search', 'typos', 'commits')) {
  const measurement = await SearchMeasurement.run(systems, plan, ['top10', 'top1000', 'snippets']);
  rows.push(...createSearchRows(measurement, plan));
  if (isSelected('typos')) rows.push(...(await measureTypos(termwise, plan, measurement)));
  if (isSelected('commits')) rows.push(...(await measureCommits(termwise, plan, measurement)));
}
rows.push(...startUpRows, ...createIndexingRows(costs));
if (isSelected('threads')) rows.push(await measureThreadMemory(termwise, corpus, costs.termwise));
if (isSelected('ten-copies')) {
  const copies = await writeTenCopies(corpus);
  const largeSystems: Record<string, Peer> = systems.lucene ? { termwise, lucene: systems.lucene } : { termwise };
  const largeCosts = await buildIndexes(largeSystems, copies);
  rows.push(
    ...(await measureTenCopies(largeSystems, { ...plan, corpus: copies })),
    ...createIndexingRows(largeCosts, ', ten copies'),
  );
}

const megabytes = ((await stat(corpus.tsv)).size / MEGABYTE).toFixed(0);
console.log(`${corpus.documents.toLocaleString('en')} passages, ${megabytes} MB. ${describeHardware()}.\n`);
console.log(formatSpeedTable(Object.fromEntries(Object.entries(systems).map(([key, { name }]) => [key, name])), rows));
