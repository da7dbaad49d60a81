/** Validates what the schema cannot, so that an invalid experiment fails before anything is indexed. */
import { isTermwiseError, TermwiseError } from '@termwise/common';
import { checkFusionOptions, resolveMeanMeasures, resolveTestSettings } from '@termwise/eval';
import { checkSearchOptions } from '@termwise/query';
import { checkReadOptions } from '@termwise/readers';
import { checkOpenOptions } from '../../setup.ts';
import { DEFAULT_MEASURES, type ExperimentDefinition, listDependencies, type SystemDefinition } from './definition.ts';
import { applyParameters, listCandidates } from './grid.ts';

export type KeyPath = PropertyKey[];

/** The keys that each kind of system accepts, by the key that selects the kind. */
const SYSTEM_KEYS = {
  run: ['run'],
  command: ['command'],
  fuse: ['fuse', 'fusion'],
  search: ['search', 'index', 'rerank'],
};

/** The search options that the experiment itself sets, or that conflict with a run's order. */
const RESERVED_SEARCH_OPTIONS = ['limit', 'offset', 'within', 'sort', 'syntax', 'snippets', 'sections'];

/** Calls `throwError` with the location of the first invalid value. */
export function checkDefinition(
  definition: ExperimentDefinition,
  throwError: (keyPath: KeyPath, problem: string) => never,
): void {
  const checkAt = (keyPath: KeyPath, check: () => unknown): void => {
    try {
      check();
    } catch (error) {
      if (!isTermwiseError(error)) throw error;
      throwError(keyPath, error.message);
    }
  };
  const { collections, systems, baseline, measures = DEFAULT_MEASURES } = definition;
  checkAt(['measures'], () => resolveMeanMeasures(measures));
  checkAt([], () => resolveTestSettings(definition));
  if (baseline !== undefined) checkAt(['baseline'], () => checkSystemName(baseline, systems));
  collections.forEach((collection, i) => {
    checkAt(['collections', i], () => {
      checkUnique(
        collection.name,
        collections.slice(0, i).map(({ name }) => name),
      );
      checkReadOptions(collection.read ?? {});
      if (collection.index && collection.documents) throwInvalid('index and documents are alternatives. Remove one');
      if (collection.index && systems.some(setsIndexOptions)) {
        throwInvalid('an existing index cannot take the index options of a system. Specify documents instead');
      }
    });
  });
  systems.forEach((system, i) => {
    const earlierSystems = systems.slice(0, i);
    checkAt(['systems', i], () => {
      checkUnique(
        system.name,
        earlierSystems.map(({ name }) => name),
      );
      checkUnique(
        system.label ?? system.name,
        earlierSystems.map(({ label, name }) => label ?? name),
      );
      for (const input of [...(system.fuse ?? []), ...(system.rerank ? [system.rerank] : [])]) {
        checkSystemName(input, earlierSystems, 'earlier system');
      }
      if (system.tuning && !system.grid) throwInvalid('tuning requires a grid');
      if (!system.grid) checkSystem(system);
    });
    if (system.grid) checkAt(['systems', i, 'grid'], () => checkTunedSystem(system, earlierSystems));
  });
}

function setsIndexOptions({ index, grid = {} }: SystemDefinition): boolean {
  return index !== undefined || Object.keys(grid).some((path) => path.startsWith('index'));
}

function checkSystem(system: SystemDefinition): void {
  const isSet = (key: string): boolean => key in system;
  const [kind, keys] = Object.entries(SYSTEM_KEYS).find(([key]) => isSet(key)) ?? ['search', SYSTEM_KEYS.search];
  const conflictingKey = Object.values(SYSTEM_KEYS)
    .flat()
    .find((key) => isSet(key) && !keys.includes(key));
  if (conflictingKey) throwInvalid(`${conflictingKey} does not apply to a ${kind} system. Remove it`);
  if (system.run !== undefined && typeof system.run !== 'string')
    throwInvalid(`run must be a path, but is ${system.run}`);
  if (system.fuse) checkFusionOptions(system.fusion ?? {}, system.fuse.length);
  checkOpenOptions(system.index ?? {});
  checkSearchOptions(system.search ?? {});
  const reservedName = RESERVED_SEARCH_OPTIONS.find((name) => name in (system.search ?? {}));
  if (reservedName)
    throwInvalid(`search.${reservedName} does not apply to a run. Remove it; depth sets a run's length`);
}

function checkTunedSystem(system: SystemDefinition, earlierSystems: SystemDefinition[]): void {
  const { grid = {}, tuning = {} } = system;
  const invalidPath = Object.keys(grid).find(
    (path) => !/^((search|index|fusion)(\.[^.]+)*|run|command\.\d+)$/.test(path),
  );
  if (invalidPath !== undefined) {
    throwInvalid(`"${invalidPath}" is not a parameter. Use a path such as search.k1, index.model, fusion.k or run`);
  }
  // The parameters of a tuned input depend on the topics that this system holds out.
  const tunedInput = listDependencies(system, earlierSystems).find((input) => input.grid);
  if (tunedInput)
    throwInvalid(`its input ${tunedInput.name} is also tuned, which would leak held-out topics. Remove one grid`);
  if (tuning.folds && tuning.holdOut === 'collections') throwInvalid('tuning.folds requires holdOut: topics');
  if (tuning.select === 'centroid' && Object.values(grid).every(Array.isArray)) {
    throwInvalid('select: centroid requires a range, such as { min: 0, max: 1 }');
  }
  if (tuning.measures) resolveMeanMeasures(tuning.measures);
  for (const parameters of listCandidates(system)) checkSystem(applyParameters(system, parameters));
}

/** Names become file names, which some file systems compare without letter case. */
function checkUnique(name: string, earlierNames: string[]): void {
  if (earlierNames.some((other) => other.toLowerCase() === name.toLowerCase())) {
    throwInvalid(`the name "${name}" is used twice. Rename one`);
  }
}

function checkSystemName(name: string, systems: SystemDefinition[], description = 'system'): void {
  const names = systems.map((system) => system.name);
  if (!names.includes(name)) throwInvalid(`no ${description} is named "${name}". Use one of [${names.join(', ')}]`);
}

function throwInvalid(problem: string): never {
  throw new TermwiseError('usage', problem);
}
