/** Ranks test collections on three shards and in LevelDB, and fails unless they return the same documents and sections. */

import { join } from 'node:path';
import { toRunScores } from '@termwise/eval';
import { program } from 'commander';
import type { OpenOptions, Ranking, Run, SearchIndex } from 'termwise';
import { importBuiltLibrary } from '../build-output.ts';
import { formatMarkdownTable } from '../markdown.ts';
import { createTempDirectory, readPassages } from '../peers/corpus.ts';
import { createListOption } from '../peers/options.ts';
import { type Collection, computeMeanNdcg, loadNamedCollection } from '../ranking/collections.ts';
import { readBooks } from '../sections/ranking.ts';
import { withTempIndex } from './temp-index.ts';

const MAX_NDCG_DIFFERENCE = 0.005;
const MIN_OVERLAP = 0.95;

const flags = program
  .name('compare-ranking')
  .argument('<directory>', 'a subdirectory for each collection, with corpus.jsonl, queries.jsonl and qrels.txt')
  .argument('<url>', "the cluster's URL")
  .option('--collections <list>', 'only these subdirectories', (list) => list.split(','), ['cisi', 'scifact'])
  .option('--language <code>', "the collections' language")
  .option('--books <directory>', 'adds each of its book-* subdirectories to each collection, as one document')
  .addOption(createListOption('--rankings', ['stw', 'thesis', 'bm25']))
  .parse()
  .opts<{ collections: string[]; rankings: Ranking[]; language?: OpenOptions['language']; books?: string }>();
const [directory, clusterUrl] = program.args;

async function evaluateTopTen(
  index: SearchIndex,
  collection: Collection,
  ranking: Ranking,
): Promise<{ scores: Map<string, number>; ndcg: number }> {
  const run: Run = { name: ranking, topics: new Map() };
  const scores = new Map<string, number>();
  for (const topic of collection.topics) {
    const { hits } = await index.search(topic.text, { ranking, syntax: false });
    run.topics.set(topic.id, toRunScores(hits));
    for (const { id, score, section } of hits) scores.set(`${topic.id} ${id} ${section?.start}`, score);
  }
  return { scores, ndcg: computeMeanNdcg(collection, run) };
}

const books = flags.books ? await readBooks(flags.books) : [];
const rows: string[][] = [];
const { openIndex } = await importBuiltLibrary();
for (const name of flags.collections) {
  const collection = await loadNamedCollection(directory, name);
  const openOptions = { language: flags.language };
  const local = await openIndex(join(createTempDirectory(), 'index'), openOptions);
  await withTempIndex(
    clusterUrl,
    'shards=3',
    async (remote) => {
      for (const index of [local, remote]) {
        await index.add(readPassages(collection.documentPaths[0]), { batches: true });
        await index.add(books);
      }
      for (const ranking of flags.rankings) {
        console.error(`${collection.name}: ${ranking}`);
        const [expected, actual] = [
          await evaluateTopTen(local, collection, ranking),
          await evaluateTopTen(remote, collection, ranking),
        ];
        const commonHits = [...expected.scores].filter(([hit]) => actual.scores.has(hit));
        const overlap = commonHits.length / Math.max(expected.scores.size, actual.scores.size);
        const maxRelativeError = Math.max(
          ...commonHits.map(([hit, score]) => Math.abs((actual.scores.get(hit) as number) / score - 1) || 0),
        );
        if (!(Math.abs(expected.ndcg - actual.ndcg) <= MAX_NDCG_DIFFERENCE && overlap >= MIN_OVERLAP))
          process.exitCode = 1;
        const cells = [
          expected.ndcg.toFixed(4),
          actual.ndcg.toFixed(4),
          `${(100 * overlap).toFixed(1)} %`,
          maxRelativeError.toExponential(0),
        ];
        rows.push([`${collection.name}, \`${ranking}\``, ...cells]);
      }
    },
    openOptions,
  );
  await local.close();
}
console.log(
  formatMarkdownTable(
    ['Ranking', 'nDCG@10, LevelDB', 'nDCG@10, three shards', 'Top ten overlap', 'Largest relative score difference'],
    rows,
  ),
);
