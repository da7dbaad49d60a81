import { basename } from 'node:path';
import { formatRunLines, type Run, readRun } from '@termwise/engine';
import { printJson, printLine, printWarning } from './output.ts';

/** Uses the run tags as names if they are unique, else the file names, else the paths. */
export async function readRunsWithUniqueNames(paths: string[]): Promise<Run[]> {
  const runs: Run[] = [];
  for (const path of paths) runs.push(await readRun(path, { onWarning: printWarning }));
  const nameLists = [runs.map(({ name }) => name), paths.map((path) => basename(path))];
  const names = nameLists.find((list) => new Set(list).size === paths.length) ?? paths;
  return runs.map((run, i) => ({ ...run, name: names[i] }));
}

/** Prints one topic of a run, as TREC lines or as one line of JSON. `scores` must be in rank order. */
export async function printRunTopic(
  topic: string,
  scores: Map<string, number>,
  tag: string,
  asJson?: boolean,
): Promise<void> {
  if (asJson) await printJson({ topic, hits: Array.from(scores, ([id, score]) => ({ id, score })) });
  else if (scores.size > 0) await printLine(formatRunLines(topic, scores, tag).join('\n'));
}
