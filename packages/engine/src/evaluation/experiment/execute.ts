import { dirname, join, parse, resolve } from 'node:path';
import { TermwiseError } from '@termwise/common';
import { type ExperimentResult, type Fold, resolveMeanMeasures } from '@termwise/eval';
import { checkPaths } from '@termwise/readers';
import { checkRecordPath, describeIndex } from '../run-record.ts';
import { type Collection, loadCollection } from './collection.ts';
import { CollectionRunner, withRunner } from './collection-runner.ts';
import { compareSystems } from './compare-systems.ts';
import {
  DEFAULT_DEPTH,
  DEFAULT_MEASURES,
  type ExperimentDefinition,
  listDependencies,
  type SystemDefinition,
} from './definition.ts';
import { resolveRunPath } from './external-runs.ts';
import type { ExperimentOptions } from './options.ts';
import { readExperimentFile } from './read-definition.ts';
import { createRecord, describeDifferences, type ExperimentRecord, RECORD_FILE_NAME } from './record.ts';
import { checkHoldOut, tuneSystem } from './tune-system.ts';
import { Workspace } from './workspace.ts';

export async function executeExperiment(path: string, options: ExperimentOptions): Promise<ExperimentResult> {
  const file = await readExperimentFile(path);
  const dataDirectory = resolve(options.dataDirectory ?? file.dataDirectory);
  const outputDirectory = resolve(options.outputDirectory ?? join(dirname(path), `${parse(path).name}-output`));
  const workspace = new Workspace(file.directory, outputDirectory, options);
  const recordPath = workspace.getOutputPath(RECORD_FILE_NAME);
  await checkRecordPath(recordPath);
  const definition = selectSubset(file.definition, options);
  const { systems, depth = DEFAULT_DEPTH } = definition;
  const collections = await loadCollections(workspace, definition, dataDirectory);

  const result: ExperimentResult = {
    systems: systems.map(({ label, name }) => label ?? name),
    test: definition.test ?? 't',
    collections: [],
    tuning: [],
  };
  const foldsBySystem = new Map<string, Fold[]>();
  for (const system of systems.filter(({ grid }) => grid)) {
    const tuning = await tuneSystem(workspace, definition, system, collections);
    result.tuning.push(tuning);
    foldsBySystem.set(system.name, tuning.folds);
  }
  const indexes: ExperimentRecord['indexes'] = [];
  for (const collection of collections) {
    await withRunner(new CollectionRunner(workspace, collection, systems, depth, foldsBySystem), async (runner) => {
      result.collections.push({
        name: collection.name,
        comparison: await compareSystems(workspace, runner, definition),
      });
      for (const [key, index] of runner.indexes) {
        indexes.push({ collection: collection.name, options: JSON.parse(key), ...(await describeIndex(index)) });
      }
    });
  }

  const record = createRecord(workspace, dataDirectory, definition, indexes, result);
  if (file.record) describeDifferences(file.record, dirname(path), record, workspace).forEach(workspace.reportWarning);
  await workspace.writeFile(recordPath, `${JSON.stringify(record, null, 2)}\n`);
  return result;
}

/** Applies the options that narrow or override the file. The inputs of a selected system are also selected. */
function selectSubset(definition: ExperimentDefinition, options: ExperimentOptions): ExperimentDefinition {
  const requestedSystems = selectByName('systems', definition.systems, options.systems);
  const requiredSystems = requestedSystems.flatMap((system) => [
    system,
    ...listDependencies(system, definition.systems),
  ]);
  const fileMeasures = definition.measures ?? DEFAULT_MEASURES;
  const systems = definition.systems
    .filter((system) => requiredSystems.includes(system))
    .map(
      (system): SystemDefinition =>
        system.grid ? { ...system, tuning: { measures: fileMeasures.slice(0, 1), ...system.tuning } } : system,
    );
  const measures = options.measures ?? fileMeasures;
  resolveMeanMeasures(measures);
  const baseline = (systems.find(({ name }) => name === definition.baseline) ?? systems[0]).name;
  const collections = selectByName('collections', definition.collections, options.collections);
  return { ...definition, collections, systems, baseline, measures };
}

function selectByName<T extends { name: string }>(optionName: string, items: T[], names: string[] | undefined): T[] {
  const validNames = items.map(({ name }) => name);
  if (names && !(Array.isArray(names) && names.length > 0 && names.every((name) => validNames.includes(name)))) {
    throw new TermwiseError(
      'usage',
      `${optionName} must be a list of some of ${validNames.join(', ')}, but is "${names}".`,
    );
  }
  return items.filter(({ name }) => names?.includes(name) ?? true);
}

/** Also checks what can fail without an index, so that a long experiment does not fail at its end. */
async function loadCollections(
  workspace: Workspace,
  { systems, collections: definitions }: ExperimentDefinition,
  dataDirectory: string,
): Promise<Collection[]> {
  const commandSystem = systems.find(({ command }) => command);
  if (commandSystem && !workspace.options.allowCommands) {
    const problem = `The system ${commandSystem.name} executes "${commandSystem.command?.join(' ')}"`;
    throw new TermwiseError('usage', `${problem}. If you trust the file's commands, add --allow-commands.`);
  }
  const requiresSearch = systems.some(({ run, fuse, grid }) => !(run || fuse || grid?.run));
  const collections: Collection[] = [];
  for (const definition of definitions) {
    const collection = await loadCollection(definition, dataDirectory, requiresSearch, workspace.reportWarning);
    checkPaths(systems.flatMap(({ run }) => (run ? resolveRunPath(workspace, collection, run) : [])));
    for (const path of [collection.qrelsPath, collection.topicsPath]) if (path) await workspace.getChecksum(path);
    collections.push(collection);
  }
  for (const system of systems) if (system.grid) checkHoldOut(system, collections);
  return collections;
}
