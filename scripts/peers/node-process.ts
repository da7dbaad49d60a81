/** The process in which a JavaScript system searches. It reads a job from standard input, and prints the result. */
import { json } from 'node:stream/consumers';
import type { SearchIndex } from 'termwise';
import { readPassages } from './corpus.ts';
import { LIBRARY_BUILDERS } from './libraries.ts';
import type { Trial, TrialResult } from './peer.ts';

export type System =
  { library: keyof typeof LIBRARY_BUILDERS; jsonl: string } | { libraryUrl: string; directory: string };

export interface Job {
  system: System;
  /** The queries whose top 1,000 ids are returned. */
  queries?: string[];
  trials?: Trial[];
}

export interface JobResult {
  rankings: string[][];
  trials: TrialResult[];
}

type SearchFunction = (query: string) => Promise<{ id: string }[]>;

interface OpenSystem {
  createSearch(trial: Pick<Trial, 'depth' | 'snippets' | 'options'>): SearchFunction;
  index?: SearchIndex;
}

/** The slowest libraries take a second for a query, so a pass ends after this time. */
const MAX_PASS_MS = 10_000;

async function openSystem(system: System): Promise<OpenSystem> {
  if ('library' in system) {
    const search = await LIBRARY_BUILDERS[system.library](readPassages(system.jsonl));
    return {
      createSearch:
        ({ depth }) =>
        (query) =>
          search(query, depth),
    };
  }
  const { openIndex }: typeof import('termwise') = await import(system.libraryUrl);
  const index = await openIndex(system.directory, { create: false });
  return {
    index,
    createSearch({ depth, snippets, options }) {
      const searchOptions = { limit: depth, snippets, typos: false, ...options };
      return async (query) => (await index.search(query, searchOptions)).hits;
    },
  };
}

let commitCount = 0;

/** Runs `queries`, cyclically, until `maxCount` have run or `maxMs` have elapsed. */
async function runPass(
  system: OpenSystem,
  trial: Trial,
  queries: string[],
  maxCount: number,
  maxMs: number,
): Promise<TrialResult> {
  const { commits } = trial;
  const search = system.createSearch(trial);
  const start = performance.now();
  let commitMs = 0;
  let count = 0;
  for (; count < maxCount && performance.now() - start < maxMs; count++) {
    if (commits && count % commits.interval === 0) {
      const commitStart = performance.now();
      const passage = commits.passages[commitCount % commits.passages.length];
      await system.index?.add([{ ...passage, id: `added-${process.pid}-${commitCount++}` }]);
      commitMs += performance.now() - commitStart;
    }
    await search(queries[count % queries.length]);
  }
  const searchMs = performance.now() - start - commitMs;
  return { queriesPerSecond: (1000 * count) / searchMs, commitSecondsPerQuery: commitMs / 1000 / count };
}

const job = (await json(process.stdin)) as Job;
const system = await openSystem(job.system);
const result: JobResult = { rankings: [], trials: [] };
const search = system.createSearch({ depth: 1000, snippets: false });
for (const query of job.queries ?? []) result.rankings.push((await search(query)).map(({ id }) => id));
for (const trial of job.trials ?? []) {
  await runPass(system, trial, trial.warmUpQueries, Number.POSITIVE_INFINITY, 1000 * trial.warmUpSeconds);
  result.trials.push(await runPass(system, trial, trial.queries, trial.queries.length, MAX_PASS_MS));
}
await system.index?.close();
console.log(JSON.stringify(result));
