/** Maps each of `names` to its index, so that inner loops use integers and printed tables use names. */
export function createEnum<Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name, number>;
}

/** Returns the member names of a numeric enum, in order of value. */
export function getEnumNames(enumObject: Record<number, string>): string[] {
  return Object.values(enumObject).filter((name) => typeof name === 'string');
}
