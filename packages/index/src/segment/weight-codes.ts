/**
 * A posting stores the mean coverage and the mean tag weight of its occurrences in one byte each. Tag weights span four
 * orders of magnitude, so their scale is logarithmic, in steps of 3.5 %. Decoded values are multiples of a power of
 * two, so their sums are exact and independent of segment order.
 */
const STEPS_PER_DOUBLING = 20;
const UNITS = 2 ** 14;

export const TAG_WEIGHT_BY_CODE = Float64Array.from({ length: 256 }, (_, code) =>
  code === 0 ? 0 : Math.round(2 ** (24 + (code - 255) / STEPS_PER_DOUBLING)) / 2 ** 24,
);

export const COVERAGE_BY_CODE = Float64Array.from(
  { length: 256 },
  (_, code) => Math.round((code / 255) * 2 ** 16) / 2 ** 16,
);

/** Converts a tag weight to fixed point, for exact sums. Only 0 maps to 0. */
export function toTagWeightUnits(weight: number): number {
  return Math.ceil(weight * UNITS);
}

export function encodeCoverage(coverage: number): number {
  return Math.ceil(coverage * 255);
}

let codes: Uint8Array | undefined;

/** Encodes the mean of `count` tag weights whose fixed-point sum is `units`. */
export function encodeTagWeight(units: number, count: number): number {
  codes ??= Uint8Array.from({ length: UNITS + 1 }, (_, mean) =>
    mean === 0 ? 0 : Math.max(1, Math.round(255 + Math.log2(mean / UNITS) * STEPS_PER_DOUBLING)),
  );
  return codes[count === 1 ? units : Math.ceil(units / count)];
}
