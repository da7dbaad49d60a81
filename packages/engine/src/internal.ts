/** The workspace entry point, `@termwise/engine`: the public API, plus the internals that the apps call. */

export { MEMORY_LOCATION } from '@termwise/common';
export * from '@termwise/eval';
export { LANGUAGES, type Language } from '@termwise/ingest';
export { checkPaths, checkReadOptions, FORMATS, getExtension } from '@termwise/readers';
export { recordRun } from './evaluation/run-record.ts';
export * from './index.ts';
export { getIndexStatus } from './index-status.ts';
export { pinSnapshot, SnapshotReader } from './snapshot.ts';
export type { Snapshot, SnapshotAddress } from './snapshot-address.ts';
export { repeatOnChange } from './sync/watch-files.ts';
export * from './terms/index.ts';
export { version } from './version.ts';
