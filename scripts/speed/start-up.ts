import { spawnSync } from 'node:child_process';
import { CLI_PATH } from '../build-output.ts';
import { computeMedian, type Row } from './report.ts';

const PROCESS_COUNT = 31;

/** Returns the wall-clock time of a Node process. `NODE_EXTRA_CA_CERTS` is unset, as it slows every process equally. */
export function timeNodeProcess(args: string[]): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}:\n${stderr}`);
  return performance.now() - start;
}

/** Alternates `termwise search`, each time with another query, and an empty Node process. */
export function measureStartUp(indexDirectory: string, queries: string[]): Row {
  const emptyTimes: number[] = [];
  const searchTimes: number[] = [];
  for (const query of queries.slice(0, PROCESS_COUNT)) {
    emptyTimes.push(timeNodeProcess(['-e', '0']));
    searchTimes.push(timeNodeProcess([CLI_PATH, 'search', '--index', indexDirectory, '--', query]));
  }
  const emptyMs = computeMedian(emptyTimes);
  return {
    measure: 'a whole `termwise search` (ms)',
    figures: { termwise: computeMedian(searchTimes) },
    baseline: { name: `\`node -e 0\` (${emptyMs.toFixed(0)} ms)`, figure: emptyMs },
    target: { bound: 'at most', value: 6 },
  };
}
