/** FNV-1a with MurmurHash3's final mix. Stored data depends on these functions: they are part of the format. */
export function hashText(text: string, seed = 0x811c9dc5 | 0): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mixBits(hash);
}

function mixBits(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** Writes a stem's two independent hashes at `2 * index`. */
export function hashStem(stem: string, hashes: Int32Array, index: number): void {
  hashes[2 * index] = hashText(stem);
  hashes[2 * index + 1] = hashText(stem, 0x2545f491);
}

/**
 * Returns the 48-bit key of the multi-word term with the stem ids `stems[from]` to `stems[to - 1]`. With three million
 * terms, the probability that a lookup collides is 1e-8.
 */
export function computeMultiwordKey(hashes: Int32Array, stems: ArrayLike<number>, from: number, to: number): number {
  let high = 1;
  let low = 2;
  for (let i = from; i < to; i++) {
    high = mixBits(high + hashes[2 * stems[i]]);
    low = mixBits(low + hashes[2 * stems[i] + 1]);
  }
  return (high >>> 8) * 0x1000000 + (low >>> 8);
}

export function hashMultiword(stems: string[]): number {
  const hashes = new Int32Array(2 * stems.length);
  for (const [index, stem] of stems.entries()) hashStem(stem, hashes, index);
  return computeMultiwordKey(hashes, [...stems.keys()], 0, stems.length);
}
