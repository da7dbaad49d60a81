/** Returns `array` if it has at least `length` elements, otherwise a copy of at least twice its capacity. */
export function ensureCapacity<T extends Int32Array | Uint16Array | Uint8Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const resized = new (array.constructor as new (length: number) => T)(Math.max(length, array.length * 2));
  resized.set(array);
  return resized;
}
