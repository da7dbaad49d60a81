import { readPassages, writeCorpus } from '../peers/corpus.ts';
import type { Corpus, Passage, Peer, ResourceUsage } from '../peers/peer.ts';
import { createLuceneRow, MEGABYTE, type Row } from './report.ts';

/** By system key. */
export type IndexingCosts = Record<string, ResourceUsage & { bytes: number }>;

const TERMWISE_THREADS = 2;

/** Builds each system's index: Termwise on two threads, and its peers on one. */
export async function buildIndexes(systems: Record<string, Peer>, corpus: Corpus): Promise<IndexingCosts> {
  const costs: IndexingCosts = {};
  for (const [key, system] of Object.entries(systems)) {
    if (!system.buildIndex) continue;
    console.error(`${system.name}: indexing ${corpus.documents} passages`);
    costs[key] = await system.buildIndex(corpus, key === 'termwise' ? TERMWISE_THREADS : 1);
  }
  return costs;
}

/** @param suffix Names the corpus, if it is not the usual one. Such rows have no targets. */
export function createIndexingRows(costs: IndexingCosts, suffix = ''): Row[] {
  const selectFigures = (getFigure: (cost: IndexingCosts[string]) => number): Row['figures'] =>
    Object.fromEntries(Object.entries(costs).map(([key, cost]) => [key, getFigure(cost)]));
  const rows: Row[] = [
    createLuceneRow(
      `indexing${suffix} (s)`,
      selectFigures(({ seconds }) => seconds),
      { bound: 'at most', value: 1 },
    ),
    createLuceneRow(
      `indexing${suffix} (CPU s)`,
      selectFigures(({ cpuSeconds }) => cpuSeconds),
    ),
    {
      measure: `peak memory, indexing${suffix} (MB)`,
      figures: selectFigures(({ peakBytes }) => peakBytes / MEGABYTE),
      target: { bound: 'at most', value: 800 },
    },
    createLuceneRow(
      `size on disk${suffix} (MB)`,
      selectFigures(({ bytes }) => bytes / MEGABYTE),
      { bound: 'at most', value: 2 },
    ),
  ];
  return suffix ? rows.map((row) => ({ ...row, target: undefined })) : rows;
}

/** Rebuilds Termwise's index with twice the threads. */
export async function measureThreadMemory(termwise: Peer, corpus: Corpus, { peakBytes }: ResourceUsage): Promise<Row> {
  const usage = await termwise.buildIndex?.(corpus, 2 * TERMWISE_THREADS);
  return {
    measure: 'memory for each further indexing thread (MB)',
    figures: { termwise: usage && (usage.peakBytes - peakBytes) / TERMWISE_THREADS / MEGABYTE },
    target: { bound: 'at most', value: 150 },
  };
}

export function writeTenCopies(corpus: Corpus): Promise<Corpus> {
  async function* iterateCopies(): AsyncGenerator<Passage> {
    for (let copy = 0; copy < 10; copy++) {
      for await (const passage of readPassages(corpus.jsonl)) yield { ...passage, id: `${passage.id}#${copy}` };
    }
  }
  return writeCorpus(iterateCopies());
}
