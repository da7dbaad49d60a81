import { getDirectoryBytes, toSingleLine } from './corpus.ts';
import type { Corpus, Peer } from './peer.ts';
import { measureProcess } from './processes.ts';

export function formatTsv(rows: (string | number | boolean)[][]): string {
  return rows.map((cells) => `${cells.map((cell) => toSingleLine(String(cell))).join('\t')}\n`).join('');
}

export function getPeerIndexDirectory(corpus: Corpus, name: string): string {
  return `${corpus.tsv}.${name}`;
}

/** Drives a program in another language. `LucenePeer.java` describes the commands that it must accept. */
export function createExternalPeer(name: string, command: string[]): Required<Omit<Peer, 'rankTopics'>> {
  return {
    name,
    async buildIndex(corpus, threads) {
      const directory = getPeerIndexDirectory(corpus, name);
      const { output, ...usage } = await measureProcess([...command, 'index', directory, corpus.tsv, `${threads}`]);
      // The program's own time excludes the start of its runtime.
      return { ...usage, seconds: Number(output), bytes: await getDirectoryBytes(directory) };
    },
    async runTrials(corpus, trials) {
      const rows = trials.map(({ depth, snippets, warmUpSeconds, warmUpQueries, queries }) => [
        ...[depth, snippets, warmUpSeconds, warmUpQueries.length],
        ...warmUpQueries,
        ...queries,
      ]);
      const directory = getPeerIndexDirectory(corpus, name);
      const { output, peakBytes } = await measureProcess([...command, 'time', directory], formatTsv(rows));
      const lines = output.trim().split('\n');
      return { trials: lines.map((line) => ({ queriesPerSecond: Number(line) })), peakBytes };
    },
  };
}
