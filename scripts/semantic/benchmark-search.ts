/** Measures the recall of quantized vector search, and the time of a hybrid search relative to embedding its query. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_EMBEDDING_MODEL, loadEmbeddingModel, type TextKind } from '@termwise/embeddings';
import { computeDotProduct, listPassages, normalizeVector, selectTopIndexes } from '@termwise/query';
import { program } from 'commander';
import { importBuiltLibrary } from '../build-output.ts';
import { formatMarkdownTable } from '../markdown.ts';
import { readPassages } from '../peers/corpus.ts';
import type { Passage } from '../peers/peer.ts';
import { addDiskCache } from './cached-model.ts';
import { getCpuMs } from './cpu-time.ts';

const QUERY_LOGS = ['log-keywords.tsv', 'log-questions.tsv'];
const WARM_UP_COUNT = 100;
const TIMED_COUNT = 200;
const RECALL_COUNT = 50;

const flags = program
  .argument('<data>', 'a directory with wikipedia.jsonl.gz and the query logs')
  .argument('<cache>', 'a directory for the index and the unquantized vectors, which later runs reuse')
  .option('--vectors <count>', 'the number of vectors', Number, 100_000)
  .option('--characters <count>', 'embed only the end of each passage, which is faster; 0 embeds all', Number, 0)
  .parse()
  .opts<{ vectors: number; characters: number }>();
const [dataDirectory, cacheDirectory] = program.args;

const model = await loadEmbeddingModel(DEFAULT_EMBEDDING_MODEL, { threads: 1 });
const embedCached = addDiskCache(model, cacheDirectory);
const embedPassage = (text: string): Promise<Float32Array> => embedCached(text.slice(-flags.characters));
let queryEmbeddingMs = 0;

async function embed(texts: string[], kind: TextKind): Promise<ArrayLike<number>[]> {
  const startTime = getCpuMs();
  const vectors: ArrayLike<number>[] = kind === 'query' ? await model.embed(texts, kind) : [];
  queryEmbeddingMs = getCpuMs() - startTime;
  for (const text of kind === 'document' ? texts : []) vectors.push(await embedPassage(text));
  return vectors;
}

const documents: Passage[] = [];
const exactVectors: { doc: number; vector: Float32Array; norm: number }[] = [];
for await (const document of readPassages(join(dataDirectory, 'wikipedia.jsonl.gz'))) {
  for (const { text } of listPassages({ ...document })) {
    const vector = await embedPassage(text);
    exactVectors.push({ doc: documents.length, vector, norm: Math.sqrt(computeDotProduct(vector, vector)) });
  }
  documents.push(document);
  if (exactVectors.length >= flags.vectors) break;
}
const { openIndex } = await importBuiltLibrary();
const index = await openIndex(join(cacheDirectory, `index-${flags.vectors}-${flags.characters}`), {
  embeddingModel: { name: 'benchmark', dimensions: model.dimensions, embed },
  threads: 0,
});
if ((await index.stats()).documents === 0) await index.add(documents.map((document) => ({ ...document })));

/** Returns the fraction of the ten nearest documents by float32 cosine that a semantic search returns. */
async function measureRecall(query: string): Promise<number> {
  const queryVector = normalizeVector((await model.embed([query], 'query'))[0]);
  const cosines = new Float64Array(documents.length).fill(-1);
  for (const { doc, vector, norm } of exactVectors) {
    cosines[doc] = Math.max(cosines[doc], computeDotProduct(queryVector, vector) / norm);
  }
  const expectedIds = new Set(selectTopIndexes(cosines, 10).map((doc) => documents[doc].id));
  const options = { mode: 'semantic', syntax: false, typos: false, hybrid: { matchThreshold: 0 } } as const;
  return (await index.search(query, options)).hits.filter(({ id }) => expectedIds.has(id)).length / 10;
}

const getMedian = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >>> 1];

const rows: string[][] = [];
for (const log of QUERY_LOGS) {
  const lines = (await readFile(join(dataDirectory, log), 'utf8')).split('\n', WARM_UP_COUNT + TIMED_COUNT);
  const queries = lines.map((line) => line.split('\t')[1]);
  const timings: { searchMs: number; embeddingMs: number }[] = [];
  for (const [i, query] of queries.entries()) {
    const startTime = getCpuMs();
    const { mode } = await index.search(query, { syntax: false });
    const timing = { searchMs: getCpuMs() - startTime, embeddingMs: queryEmbeddingMs };
    if (i >= WARM_UP_COUNT && mode === 'hybrid') timings.push(timing);
  }
  let recall = 0;
  for (const query of queries.slice(0, RECALL_COUNT)) recall += (await measureRecall(query)) / RECALL_COUNT;
  const embeddingMs = getMedian(timings.map((timing) => timing.embeddingMs));
  const searchMs = getMedian(timings.map((timing) => timing.searchMs));
  rows.push([log, recall.toFixed(3), ...[embeddingMs, searchMs, searchMs / embeddingMs].map((n) => n.toFixed(2))]);
}
await index.close();
console.log(`${exactVectors.length} vectors`);
console.log(formatMarkdownTable(['Queries', 'Recall@10', 'Embedding, ms', 'Hybrid search, ms', 'Ratio'], rows));
