/** Weights are stored as Lucene term frequencies: integers whose sum in one field of a document is below 2³¹. */

/** Coverage is stored in units of 1/255, as in LevelDB. */
export const COVERAGE_SCALE = 255;

/** Summed tag weights span ten orders of magnitude, so they are encoded as floats: `mantissa × 32 + exponent`. */
export const STW_SIMILARITY_SCRIPT =
  'int code = (int) doc.freq; return (double) query.boost * (code >> 5) * (1L << (code & 31)) / 16777216.0;';
const STW_RESOLUTION = 2 ** -24;
const MAX_MANTISSA_BITS = 17;

/** Returns the mantissa width at which the codes of `termCount` terms fit in one field: the maximum up to 511 terms. */
export function getMantissaBits(termCount: number): number {
  return Math.min(MAX_MANTISSA_BITS, 25 - Math.floor(Math.log2(termCount)));
}

export function encodeStw(stw: number, mantissaBits: number): number {
  const units = stw / STW_RESOLUTION;
  const exponent = Math.min(31, Math.max(0, Math.floor(Math.log2(units)) + 1 - mantissaBits));
  return Math.min(2 ** mantissaBits - 1, Math.round(units / 2 ** exponent)) * 32 + exponent;
}

export function decodeStw(code: number): number {
  return (code >> 5) * 2 ** (code & 31) * STW_RESOLUTION;
}
