export {
  checkString,
  checkTermOptionNames,
  createClosedError,
  toStringArray,
  validateDocuments,
  validateUpdates,
} from './argument-validation.ts';
export { packBackup } from './backup-archive.ts';
export { createBackup } from './backup-directory.ts';
export { type ConnectOptions, connect, connectWithEnvironmentToken } from './connect.ts';
export { parseJson, parseJsonLines } from './json-lines.ts';
export { connectToLocalServer } from './local-server.ts';
export { isLoopback } from './loopback.ts';
export * from './protocol.ts';
export type * from './search-index.ts';
export {
  getServerFilePath,
  readServerFile,
  type ServerInfo,
  signChallenge,
  writePrivateFile,
  writeServerFile,
} from './server-file.ts';
export { rejectIfDeadlocked, trackSource } from './source-deadlock.ts';
