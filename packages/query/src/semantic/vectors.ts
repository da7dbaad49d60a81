const MAX_CODE = 127;

export function computeDotProduct(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Returns the unit vector in the direction of `vector`. The zero vector stays zero. */
export function normalizeVector(vector: ArrayLike<number>): Float32Array {
  const length = Math.sqrt(computeDotProduct(vector, vector)) || 1;
  return Float32Array.from(vector, (value) => value / length);
}

/** Scales the largest component to ±127 and rounds. Only the direction is preserved, which suffices for cosines. */
export function quantizeVector(vector: Float32Array): Int8Array {
  const maxMagnitude = vector.reduce((max, value) => Math.max(max, Math.abs(value)), 0) || 1;
  return Int8Array.from(vector, (value) => Math.round((value / maxMagnitude) * MAX_CODE));
}

/** Returns the direction of the weighted sum of the directions of `vectors`, which must not be empty. */
export function averageVectors(vectors: ArrayLike<number>[], weights?: number[]): Float32Array {
  const sum = new Float64Array(vectors[0].length);
  for (const [index, vector] of vectors.entries()) {
    const unitVector = normalizeVector(vector);
    for (let i = 0; i < sum.length; i++) sum[i] += (weights?.[index] ?? 1) * unitVector[i];
  }
  return normalizeVector(sum);
}
