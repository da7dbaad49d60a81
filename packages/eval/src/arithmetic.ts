export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Returns 0 if `denominator` is 0, which is the value of a measure that is undefined for a topic. */
export function divideOrZero(numerator: number, denominator: number): number {
  return denominator === 0 ? 0 : numerator / denominator;
}

export function computeMean(values: number[]): number {
  return divideOrZero(sum(values), values.length);
}

/** The geometric mean clamps each value to this minimum, as trec_eval does. */
const MIN_GEOMETRIC_VALUE = 0.00001;

/** If `count` exceeds the length of `values`, the missing values count as 0. */
export function computeGeometricMean(values: number[], count = values.length): number {
  const logSum = sum(values.map((value) => Math.log(Math.max(value, MIN_GEOMETRIC_VALUE))));
  return Math.exp((logSum + (count - values.length) * Math.log(MIN_GEOMETRIC_VALUE)) / count);
}

/** Formats `value` like C's printf, which rounds an exact half (1/32 to four decimals) to the even digit. */
export function formatFixed(value: number, decimals: number): string {
  const isExactHalf = Math.abs(value * 2 ** (decimals + 1)) % 2 === 1;
  const truncated = value.toFixed(decimals + 1).slice(0, -1);
  return isExactHalf && /[02468]$/.test(truncated) ? truncated : value.toFixed(decimals);
}

/** Like `formatFixed`, with a plus sign before a positive value. */
export function formatSigned(value: number, decimals = 4): string {
  return `${value > 0 ? '+' : ''}${formatFixed(value, decimals)}`;
}
