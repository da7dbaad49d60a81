/** Generates the candidate settings of a parameter grid, and selects among them by their objective values. */
import { computeMean } from '../arithmetic.ts';

/** A continuous interval, or an interval of integers if `integer` is true. */
export interface ParameterRange {
  min: number;
  max: number;
  integer?: boolean;
}

/** Each parameter's alternative values, or a range to sample. */
export type ParameterGrid = Record<string, unknown[] | ParameterRange>;

export type ParameterValues = Record<string, unknown>;

/** `centroid` averages the top decile, and overfits a noisy objective less than `best`. */
export type Selection = 'best' | 'centroid';

const SIGNIFICANT_DIGITS = 3;

/** Returns every combination of the lists in `grid`. The last parameter varies fastest. */
export function listCombinations(grid: Record<string, unknown[]>): ParameterValues[] {
  return Object.entries(grid).reduce<ParameterValues[]>(
    (combinations, [name, values]) =>
      combinations.flatMap((other) => values.map((value) => ({ ...other, [name]: value }))),
    [{}],
  );
}

/** Samples `grid` by a deterministic low-discrepancy sequence: multiples of the square roots of primes, modulo 1. */
export function sampleGrid(grid: ParameterGrid, sampleCount: number): ParameterValues[] {
  const parameters = Object.entries(grid);
  const steps = listPrimes(parameters.length).map(Math.sqrt);
  return Array.from({ length: sampleCount }, (_, i) =>
    Object.fromEntries(
      parameters.map(([name, domain], axis) => [name, getValueAt(domain, ((i + 1) * steps[axis]) % 1)]),
    ),
  );
}

function getValueAt(domain: ParameterGrid[string], fraction: number): unknown {
  if (Array.isArray(domain)) return domain[Math.floor(fraction * domain.length)];
  const { min, max, integer } = domain;
  return integer ? min + Math.floor(fraction * (max - min + 1)) : roundInRange(min + fraction * (max - min), domain);
}

/** Rounds to a step of at most 1 % of the range, so that selected values are short enough to print and to reuse. */
function roundInRange(value: number, { min, max, integer }: ParameterRange): number {
  const decimals = integer ? 0 : Math.max(0, SIGNIFICANT_DIGITS - Math.ceil(Math.log10(max - min) + 1e-9));
  return Math.min(max, Math.max(min, Number(value.toFixed(Math.min(decimals, 100)))));
}

function listPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let n = 2; primes.length < count; n++) if (primes.every((prime) => n % prime !== 0)) primes.push(n);
  return primes;
}

/**
 * Selects parameter values. Of equally good candidates, the earliest is selected.
 * @param objectives The value to maximize, for each of `candidates`. `centroid` averages only the ranges of `grid`, and
 *   takes a listed parameter from the best candidate.
 */
export function selectParameters(
  grid: ParameterGrid,
  candidates: ParameterValues[],
  objectives: number[],
  selection: Selection,
): ParameterValues {
  const ranked = [...candidates.keys()].sort((a, b) => objectives[b] - objectives[a]).map((i) => candidates[i]);
  if (selection === 'best') return ranked[0];
  const topDecile = ranked.slice(0, Math.ceil(ranked.length / 10));
  const entries = Object.entries(grid).map(([name, domain]) => {
    if (Array.isArray(domain)) return [name, ranked[0][name]];
    return [name, roundInRange(computeMean(topDecile.map((values) => values[name] as number)), domain)];
  });
  return Object.fromEntries(entries);
}
