import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { toRunScores } from '@termwise/eval';
import { build } from 'esbuild';
import { CLI_PATH, LIBRARY_URL } from '../build-output.ts';
import { createTempDirectory, getDirectoryBytes } from './corpus.ts';
import type { LIBRARY_BUILDERS } from './libraries.ts';
import type { Job, JobResult, System } from './node-process.ts';
import type { Corpus, Peer } from './peer.ts';
import { measureProcess, runProcess } from './processes.ts';

/** The process is bundled, so that no TypeScript loader adds to the measured time and memory. */
async function createNodePeer(name: string, getSystem: (corpus: Corpus) => System, nodeFlags: string[]): Promise<Peer> {
  const outfile = join(createTempDirectory(), 'peer.mjs');
  const entry = fileURLToPath(new URL('node-process.ts', import.meta.url));
  await build({ entryPoints: [entry], outfile, bundle: true, format: 'esm', platform: 'node', logLevel: 'error' });
  const command = [process.execPath, ...nodeFlags, outfile];
  const formatJob = (corpus: Corpus, job: Omit<Job, 'system'>): string =>
    JSON.stringify({ system: getSystem(corpus), ...job });
  return {
    name,
    async rankTopics(corpus, topics) {
      const queries = topics.map(({ text }) => text);
      const { rankings }: JobResult = JSON.parse(await runProcess(command, formatJob(corpus, { queries })));
      // By rank alone, as FlexSearch returns no scores.
      const scores = rankings.map((ids) => toRunScores(ids.map((id, rank) => ({ id, score: -rank }))));
      return { name, topics: new Map(topics.map(({ id }, i) => [id, scores[i]])) };
    },
    async runTrials(corpus, trials) {
      const { output, peakBytes } = await measureProcess(command, formatJob(corpus, { trials }));
      return { trials: (JSON.parse(output) as JobResult).trials, peakBytes };
    },
  };
}

export function createInMemoryPeer(name: string, library: keyof typeof LIBRARY_BUILDERS): Promise<Peer> {
  return createNodePeer(name, ({ jsonl }) => ({ library, jsonl }), ['--max-old-space-size=8192']);
}

export function getTermwiseDirectory(corpus: Corpus): string {
  return `${corpus.jsonl}.termwise`;
}

/** Termwise with default settings: indexed by the command, and searched through the library. */
export async function createTermwisePeer(): Promise<Peer> {
  const getSystem = (corpus: Corpus): System => ({ libraryUrl: LIBRARY_URL, directory: getTermwiseDirectory(corpus) });
  return {
    ...(await createNodePeer('Termwise', getSystem, [])),
    async buildIndex(corpus, threads) {
      const directory = getTermwiseDirectory(corpus);
      await rm(directory, { recursive: true, force: true });
      const flags = ['--index', directory, '--threads', `${threads}`, '--json'];
      const { output, ...usage } = await measureProcess([process.execPath, CLI_PATH, 'index', corpus.jsonl, ...flags]);
      if (JSON.parse(output).added !== corpus.documents) throw new Error(`Not every passage was indexed: ${output}`);
      return { ...usage, bytes: await getDirectoryBytes(directory) };
    },
  };
}
