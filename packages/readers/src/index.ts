export { getExtension } from './detect-format.ts';
export { checkSelectionOptions, isExcludedName, isExcludedPath, type SelectionOptions } from './exclusion.ts';
export {
  checkPaths,
  type Exclusion,
  type FileInput,
  type FileListing,
  findFiles,
  PIPE_SOURCE,
  resolveInputPath,
  resolveSelection,
} from './find-files.ts';
export { IdTable } from './id-table.ts';
export { isUnsupportedFile } from './open-input.ts';
export { getAncestors, getRelativePath, getRelativeSegments } from './paths.ts';
export { createProblem, formatLocation, toProblem } from './problems.ts';
export { assignSource, readDocuments, readStream } from './read-documents.ts';
export { checkReadOptions, READER_VERSION, readInput } from './read-input.ts';
export { type ByteStream, type DocumentEntry, FORMATS, type Format, type Problem, type ReadOptions } from './types.ts';
export { isMaildir } from './walk.ts';
