import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { LIBRARY_URL } from '../../scripts/build-output.ts';
import { exportDocuments } from '../../scripts/durability/collection.ts';
import { withIndex } from '../../scripts/durability/trial-helpers.ts';

/** Returns Node's arguments for running `body` as a module that imports `openIndex`. */
export function createScriptArguments(body: string) {
  return ['--input-type=module', '-e', `import { openIndex } from ${JSON.stringify(LIBRARY_URL)};\n${body}`];
}

/** Spawns Node. `fileBlocks` limits the size of the files that it writes, in units of 512 bytes. */
export function startNode(args: string[], { cwd, fileBlocks = 'unlimited' }) {
  const child = spawn('sh', ['-c', `ulimit -f ${fileBlocks} && exec "$@"`, 'sh', process.execPath, ...args], { cwd });
  const completion = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { child, exited: completion.then(([stdout, stderr, [code]]) => ({ stdout, stderr, code })) };
}

/** Verifies an index, and returns its sorted document ids. */
export function readVerifiedIds(directory: string) {
  const verifyAndListIds = (index) =>
    index.verify().then(async () => [...(await exportDocuments(index)).keys()].sort());
  return withIndex(directory, verifyAndListIds, { create: false });
}
