import { compareRuns, formatRunLines, type Run, type RunComparison } from '@termwise/eval';
import { analyzeFailures } from '../analyze-failures.ts';
import type { CollectionRunner } from './collection-runner.ts';
import { type ExperimentDefinition, isSearchSystem } from './definition.ts';
import type { Workspace } from './workspace.ts';

/** Writes the run of each system on one collection to the output directory, and compares the runs. */
export async function compareSystems(
  workspace: Workspace,
  runner: CollectionRunner,
  { systems, baseline, collections, test, depth, ...compareOptions }: ExperimentDefinition,
): Promise<RunComparison> {
  const { name: collectionName, judgments, topics, relevanceLevel } = runner.collection;
  const runs: Run[] = [];
  for (const { name } of systems) {
    const run = await runner.getRun(name);
    await workspace.writeFile(workspace.getOutputPath('runs', collectionName, `${name}.run`), formatRun(run, name));
    runs.splice(name === baseline ? 0 : runs.length, 0, run);
  }
  const comparison = await compareRuns(judgments, runs, { ...compareOptions, relevanceLevel });
  for (const warning of comparison.warnings) workspace.reportWarning(`${collectionName}: ${warning}`);
  if (!workspace.options.analyzeFailures) return comparison;

  const system = systems.find((other) => isSearchSystem(other) && !other.grid?.run);
  const index = system && (await runner.getIndex(system.index));
  const { options: search } = await workspace.resolveModelPaths(system?.search ?? {});
  const { cutoff } = workspace.options;
  const analysis = await analyzeFailures(judgments, runs, { topics, relevanceLevel, cutoff, index, search });
  return { ...comparison, failureAnalysis: { ...analysis, termSource: system?.label ?? system?.name } };
}

function formatRun({ topics }: Run, name: string): string {
  const lines = [...topics].flatMap(([topic, scores]) => formatRunLines(topic, scores, name));
  return `${lines.join('\n')}\n`;
}
