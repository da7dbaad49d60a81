/** Starts three nodes, kills one while indexing and searching, and fails if a document is lost or a search fails. */
import { chmod } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { program } from 'commander';
import type { SearchIndex } from 'termwise';
import { importBuiltLibrary } from '../build-output.ts';
import { createTempDirectory } from '../peers/corpus.ts';
import { createPrefixOption, killNode, type LocalNode, startCluster, stopCluster } from './local-cluster.ts';
import { readFirstPassages } from './temp-index.ts';

const BATCH_SIZE = 100;

const flags = program
  .name('test-failover')
  .argument('<corpus>', 'passages in a .jsonl or .jsonl.gz file')
  .addOption(createPrefixOption())
  .option('--documents <count>', 'the number of passages to index', Number, 3000)
  .parse()
  .opts<{ prefix: string; documents: number }>();
const passages = await readFirstPassages(program.args[0], flags.documents);
const { openIndex } = await importBuiltLibrary();

const acknowledged = new Map<string, string>();
const searchStats = { before: 0, after: 0, failed: 0, maxLatencyMs: 0 };
let acknowledgedCountAtKill: number | undefined;
let isIndexing = true;

/** The most disruptive failure is that of the cluster manager, which also stores shards and receives a third of the requests. */
async function findClusterManager(nodes: LocalNode[]): Promise<LocalNode> {
  const name = (await (await fetch(`${nodes[0].url}/_cat/cluster_manager?h=node`)).text()).trim();
  return nodes.find(({ homeDirectory }) => homeDirectory.endsWith(name)) as LocalNode;
}

async function indexPassages(writer: SearchIndex, nodeToKill: LocalNode): Promise<void> {
  for (let offset = 0; offset < passages.length; offset += BATCH_SIZE) {
    const batch = passages.slice(offset, offset + BATCH_SIZE);
    const pendingAdd = writer.add(batch);
    if (acknowledgedCountAtKill === undefined && offset >= passages.length / 3) {
      await Promise.race([pendingAdd, setTimeout(100)]);
      acknowledgedCountAtKill = acknowledged.size;
      await killNode(nodeToKill);
    }
    await pendingAdd;
    for (const passage of batch) acknowledged.set(passage.id, JSON.stringify(passage));
  }
}

/** Each search must find a document that was acknowledged before it started. */
async function searchWhileIndexing(reader: SearchIndex): Promise<void> {
  for (; isIndexing; await setTimeout(200)) {
    if (acknowledged.size === 0) continue;
    const { id, title, text } = passages[Math.floor(Math.random() * acknowledged.size)];
    const start = performance.now();
    const options = { syntax: false, limit: 10_000, snippets: false };
    const result = await reader.search(`${title} ${text.slice(0, 60)}`, options).catch(console.error);
    searchStats.maxLatencyMs = Math.max(searchStats.maxLatencyMs, performance.now() - start);
    if (!result?.hits.some((hit) => hit.id === id)) searchStats.failed++;
    else searchStats[acknowledgedCountAtKill === undefined ? 'before' : 'after']++;
  }
}

const directory = createTempDirectory();
// The nodes may run as another user.
await chmod(dirname(directory), 0o755);
const nodes = await startCluster(directory, { prefix: flags.prefix, nodes: 3, heap: '512m' });
try {
  const url = `${nodes[0].url}/papers?shards=3&replicas=1&nodes=${nodes.map(({ url }) => new URL(url).host)}`;
  const [writer, reader] = [await openIndex(url), await openIndex(url)];
  const health = await fetch(`${nodes[0].url}/_cluster/health?wait_for_status=green&timeout=120s`);
  if (!health.ok) throw new Error('The replicas were not allocated within 120 seconds.');
  const pendingIndexing = indexPassages(writer, await findClusterManager(nodes)).finally(() => {
    isIndexing = false;
  });
  await Promise.all([pendingIndexing, searchWhileIndexing(reader)]);

  const lostDocuments = new Map(acknowledged);
  for await (const document of reader.export())
    if (lostDocuments.get(document.id) === JSON.stringify(document)) lostDocuments.delete(document.id);
  await Promise.all([writer.close(), reader.close()]);
  console.log(
    `Acknowledged: ${acknowledged.size} documents, ${acknowledgedCountAtKill} of them before the kill. Lost: ${lostDocuments.size}.`,
  );
  console.log(
    `Searches: ${searchStats.before} before the kill and ${searchStats.after} after. Failed: ${searchStats.failed}.`,
  );
  console.log(`Maximum search latency: ${(searchStats.maxLatencyMs / 1000).toFixed(1)} s.`);
  if (lostDocuments.size > 0 || searchStats.failed > 0 || searchStats.after === 0) process.exitCode = 1;
} finally {
  await stopCluster(directory);
}
