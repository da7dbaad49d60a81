/** Measures the ranking of a test collection with its documents alone, among books, and joined into long files. */
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escapeMarkdown } from '@termwise/common';
import { type Run, toRunScores } from '@termwise/eval';
import type { Document, Hit, SearchIndex, SearchOptions } from 'termwise';
import { importBuiltLibrary } from '../build-output.ts';
import { SeededRandom } from '../durability/collection.ts';
import { createTempDirectory, readPassages, toSingleLine } from '../peers/corpus.ts';
import type { Passage } from '../peers/peer.ts';
import { type Collection, computeMeanNdcg } from '../ranking/collections.ts';

const MAX_SECTIONS_PER_FILE = 300;
/** Exceeds 10, because several sections can belong to one judged document. */
const SEARCH_DEPTH = 50;

const { indexFiles, openIndex } = await importBuiltLibrary();

async function collectPassages(path: string): Promise<Passage[]> {
  const passages: Passage[] = [];
  for await (const passage of readPassages(path)) passages.push(passage);
  return passages;
}

/** Returns each `book-*` corpus as one document of plain text, with no headings to split it at. */
export async function readBooks(termsDirectory: string): Promise<Document[]> {
  const names = (await readdir(termsDirectory)).filter((name) => name.startsWith('book-'));
  return Promise.all(
    names.map(async (id) => {
      const chapters = await collectPassages(join(termsDirectory, id, 'all.jsonl'));
      return { id, text: chapters.map(({ title, text }) => `${title}\n\n${text}`).join('\n\n') };
    }),
  );
}

async function measureNdcg(
  index: SearchIndex,
  collection: Collection,
  options: SearchOptions = {},
  getJudgedId = (hit: Hit): string => hit.id,
): Promise<number> {
  const run: Run = { name: 'termwise', topics: new Map() };
  for (const { id, text } of collection.topics) {
    const { hits } = await index.search(text, { syntax: false, snippets: false, limit: SEARCH_DEPTH, ...options });
    const judgedIds = [...new Set(hits.map(getJudgedId))];
    run.topics.set(id, toRunScores(judgedIds.map((judgedId, rank) => ({ id: judgedId, score: -rank }))));
  }
  return computeMeanNdcg(collection, run);
}

/** Returns nDCG@10 without and with `books`. */
export async function measureWithBooks(collection: Collection, books: Document[]): Promise<[number, number]> {
  const index = await openIndex(join(createTempDirectory(), 'index'));
  await index.add(readPassages(collection.documentPaths[0]));
  const cleanNdcg = await measureNdcg(index, collection);
  await index.add(books);
  return [cleanNdcg, await measureNdcg(index, collection).finally(() => index.close())];
}

/** Returns the nDCG@10 of a search by section, with each document written as one section of a Markdown file. */
export async function measureJoined(collection: Collection): Promise<number> {
  const passages = await collectPassages(collection.documentPaths[0]);
  const random = new SeededRandom(collection.name);
  const directory = createTempDirectory();
  const groups: Passage[][] = [];
  while (passages.length > 0) groups.push(passages.splice(0, 1 + random.nextInt(MAX_SECTIONS_PER_FILE)));
  const toMarkdown = (text: string): string => escapeMarkdown(toSingleLine(text).trim());
  for (const [i, group] of groups.entries()) {
    const sections = group.map(({ id, title, text }) => `## ${toMarkdown(title || id)}\n\n${toMarkdown(text)}\n`);
    await writeFile(join(directory, `${i}.md`), [`# Part ${i}\n`, ...sections].join('\n'));
  }
  const index = await openIndex(join(createTempDirectory(), 'index'));
  await indexFiles(index, directory);
  const passagesByFile = new Map<string, { id: string; start: number }[]>();
  for await (const { id, $headings = [], $headingLevels = [] } of index.export()) {
    const group = groups[Number(/(\d+)\.md$/.exec(id)?.[1])];
    const starts = $headings.filter((_, i) => $headingLevels[i] === 2).map(([start]) => start);
    if (starts.length !== group.length) throw new Error(`${id} has ${starts.length} headings, not ${group.length}.`);
    passagesByFile.set(
      id,
      group.map((passage, i) => ({ id: passage.id, start: starts[i] })),
    );
  }
  const getJudgedId = ({ id, section }: Hit): string =>
    passagesByFile.get(id)?.findLast(({ start }) => start < (section?.end ?? 0))?.id ?? id;
  return measureNdcg(index, collection, { sections: true }, getJudgedId).finally(() => index.close());
}
