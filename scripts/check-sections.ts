/** Checks that long documents neither distort the ranking nor exhaust memory. It exits with 1 if a target is missed. */
import { join } from 'node:path';
import { program } from 'commander';
import { formatMarkdownTable } from './markdown.ts';
import { createListOption } from './peers/options.ts';
import { loadNamedCollection } from './ranking/collections.ts';
import { findBodyLimitLink, measureLargeDocument } from './sections/documents.ts';
import { measureJoined, measureWithBooks, readBooks } from './sections/ranking.ts';

const MIN_RATIO_WITH_BOOKS = 0.9;
const MIN_MEAN_RATIO_WITH_BOOKS = 0.95;
const MIN_JOINED_RATIO = 0.97;
const MAX_MEGABYTES = 600;

const { collections } = program
  .name('check-sections')
  .argument('<directory>', 'has retrieval/<collection>/ and terms/book-*/')
  .addOption(createListOption('--collections', ['cacm', 'cisi', 'cranfield', 'npl', 'scifact', 'time']))
  .parse()
  .opts<{ collections: string[] }>();

function formatTargetResult(text: string, isTargetMet: boolean): string {
  if (!isTargetMet) process.exitCode = 1;
  return isTargetMet ? text : `**${text} (missed)**`;
}

const formatRatio = (ratio: number, minRatio: number): string =>
  formatTargetResult(ratio.toFixed(3), ratio >= minRatio);

const books = await readBooks(join(program.args[0], 'terms'));
const rows: string[][] = [];
let meanRatio = 1;
for (const name of collections) {
  const collection = await loadNamedCollection(join(program.args[0], 'retrieval'), name);
  const [cleanNdcg, ndcgWithBooks] = await measureWithBooks(collection, books);
  const joinedRatio = (await measureJoined(collection)) / cleanNdcg;
  meanRatio *= (ndcgWithBooks / cleanNdcg) ** (1 / collections.length);
  rows.push([
    name,
    cleanNdcg.toFixed(4),
    formatRatio(ndcgWithBooks / cleanNdcg, MIN_RATIO_WITH_BOOKS),
    formatRatio(joinedRatio, MIN_JOINED_RATIO),
  ]);
}
rows.push(['geometric mean', '', formatRatio(meanRatio, MIN_MEAN_RATIO_WITH_BOOKS), '']);
console.log(formatMarkdownTable(['Collection', 'nDCG@10', `Ratio with ${books.length} books`, 'Ratio joined'], rows));

const { link, isValidLink } = await findBodyLimitLink();
console.log(`\nThe first hit for bodyLimit in Fastify's manual: ${formatTargetResult(link, isValidLink)}`);
const megabytes = (await measureLargeDocument(books)) / 1e6;
console.log(
  `Peak memory for a document of 50 MB: ${formatTargetResult(`${megabytes.toFixed(0)} MB`, megabytes < MAX_MEGABYTES)}`,
);
