/** Lengths or frequencies. They nearly always fit in 16 bits, which halves the CPU cache misses of reading them. */
export type CountArray = Uint16Array | Int32Array;
export type CountArrayConstructor = Uint16ArrayConstructor | Int32ArrayConstructor;

export function selectCountArrayType(maxCount: number): CountArrayConstructor {
  return maxCount < 2 ** 16 ? Uint16Array : Int32Array;
}
