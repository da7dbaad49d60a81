/**
 * Indexes test collections from their files as published, and checks the counts and that they rank like their
 * JSON Lines copies.
 *
 *   tsx scripts/check-formats.ts <data directory, with formats/ and retrieval/>
 */
import { join } from 'node:path';
import type { Run, SearchIndex } from 'termwise';
import { importBuiltLibrary } from './build-output.ts';
import { formatMarkdownTable } from './markdown.ts';
import { createTempDirectory } from './peers/corpus.ts';
import { computeMeanNdcg, loadNamedCollection } from './ranking/collections.ts';

const PUBLISHED_FILES = [
  { file: 'smart/CISI.ALL', documents: 1460, collection: 'cisi' },
  { file: 'trec/doc-text.trec', documents: 11429, collection: 'npl' },
  { file: 'smart/cran.all.1400', documents: 1400 },
  { file: 'trec/cran.all.1400.xml', documents: 1400 },
  { file: 'cacm-html.tar.gz', documents: 3204 },
];
const TOLERANCE = 0.02;

const [dataDirectory] = process.argv.slice(2);
if (!dataDirectory) throw new Error('Usage: check-formats.ts <data directory>');
const { indexFiles, openIndex, runTopics } = await importBuiltLibrary();

async function withTempIndex<T>(path: string, callback: (index: SearchIndex) => Promise<T>): Promise<T> {
  const index = await openIndex(join(createTempDirectory(), 'index'));
  try {
    const { problems } = await indexFiles(index, path);
    for (const { message } of problems) reportFailure(message);
    return await callback(index);
  } finally {
    await index.close();
  }
}

/** Returns the nDCG@10 of `index` and of the collection's JSON Lines copy, which has only titles and texts. */
async function computeScores(index: SearchIndex, name: string): Promise<number[]> {
  const collection = await loadNamedCollection(join(dataDirectory, 'retrieval'), name);
  const scoreIndex = async (scored: SearchIndex): Promise<number> => {
    const searched = (await scored.stats()).fields.filter(({ name }) => name === 'title' || name === 'text');
    const fields = Object.fromEntries(searched.map(({ name, boost }) => [name, boost]));
    const run: Run = { name, topics: new Map() };
    for await (const [topic, scores] of runTopics(scored, collection.topics, { fields })) run.topics.set(topic, scores);
    return computeMeanNdcg(collection, run);
  };
  return [await scoreIndex(index), await withTempIndex(collection.documentPaths[0], scoreIndex)];
}

function reportFailure(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

const rows: string[][] = [];
for (const { file, documents, collection } of PUBLISHED_FILES) {
  await withTempIndex(join(dataDirectory, 'formats', file), async (index) => {
    const documentCount = (await index.stats()).documents;
    if (documentCount !== documents) reportFailure(`${file} produced ${documentCount} documents, not ${documents}.`);
    const [originalScore, copyScore] = collection ? await computeScores(index, collection) : [];
    if (collection && !(Math.abs(originalScore / copyScore - 1) <= TOLERANCE))
      reportFailure(`${file} does not rank like its copy.`);
    rows.push([file, String(documentCount), originalScore?.toFixed(4) ?? '', copyScore?.toFixed(4) ?? '']);
  });
}
console.log(formatMarkdownTable(['File', 'Documents', 'nDCG@10', 'From JSON Lines'], rows));
