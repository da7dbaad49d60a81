/** The location of an index that has no files. */
export const MEMORY_LOCATION = ':memory:';
