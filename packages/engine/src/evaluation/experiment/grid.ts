import { TermwiseError } from '@termwise/common';
import { listCombinations, type ParameterValues, sampleGrid } from '@termwise/eval';
import type { SystemDefinition } from './definition.ts';

const DEFAULT_SAMPLE_COUNT = 100;
const MAX_CANDIDATES = 10_000;

/** Returns every combination in the system's grid, or a sample if the grid has a range or `tuning.samples` is set. */
export function listCandidates({ grid = {}, tuning }: SystemDefinition): ParameterValues[] {
  const domains = Object.values(grid);
  const isExhaustive = tuning?.samples === undefined && domains.every(Array.isArray);
  const count = isExhaustive
    ? domains.reduce((product, values) => product * values.length, 1)
    : (tuning?.samples ?? DEFAULT_SAMPLE_COUNT);
  if (count > MAX_CANDIDATES) {
    throw new TermwiseError(
      'limit',
      `${count} candidates exceed the limit of ${MAX_CANDIDATES}. Lower tuning.samples.`,
    );
  }
  return isExhaustive ? listCombinations(grid as Record<string, unknown[]>) : sampleGrid(grid, count);
}

/** Returns a copy of `system` without its grid, in which each dotted path of `parameters` has its value. */
export function applyParameters(
  { grid, tuning, ...system }: SystemDefinition,
  parameters: ParameterValues,
): SystemDefinition {
  return Object.entries(parameters).reduce<unknown>(
    (result, [path, value]) => copyWithValue(result, path.split('.'), value),
    system,
  ) as SystemDefinition;
}

/** A scalar on the path, such as `feedback: true`, is replaced by an object. */
function copyWithValue(target: unknown, [key, ...otherKeys]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const container = (typeof target === 'object' ? (target ?? {}) : {}) as Record<string, unknown>;
  const change = { [key]: copyWithValue(container[key], otherKeys, value) };
  return Array.isArray(container) ? Object.assign([...container], change) : { ...container, ...change };
}
