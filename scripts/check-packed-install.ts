/** Installs a packed Termwise outside the checkout, and runs a semantic search without and then with the runtime. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { program } from 'commander';
import { createTempDirectory } from './peers/corpus.ts';

program.argument('<tarball>', 'the output of npm pack').parse();
const directory = createTempDirectory();

/** Returns the output of `command`, which must exit with `expectedStatus`. */
function runCommand(command: string[], expectedStatus: 'success' | 'failure' = 'success'): string {
  const { status, stdout, stderr } = spawnSync(command[0], command.slice(1), { cwd: directory, encoding: 'utf8' });
  assert.equal(status === 0 ? 'success' : 'failure', expectedStatus, `${command.join(' ')}\n${stdout}${stderr}`);
  return stdout + stderr;
}

const termwise = join(directory, 'node_modules/.bin/termwise');
writeFileSync(join(directory, 'package.json'), '{}');
writeFileSync(join(directory, 'refunds.txt'), 'A payment is reimbursed within 14 days of a return.');
writeFileSync(join(directory, 'logs.txt'), 'Logs are compressed every night.');
runCommand(['npm', 'install', '--no-audit', resolve(program.args[0])]);
assert.ok(!existsSync(join(directory, 'node_modules/onnxruntime-node')), 'A plain install includes ONNX Runtime.');

const indexCommand = [termwise, 'index', 'refunds.txt', 'logs.txt', '--semantic'];
const message = runCommand(indexCommand, 'failure');
const installCommand = /"(npm install [^"]+)"/.exec(message)?.[1];
assert.ok(installCommand, `The message has no install command: ${message}`);
runCommand(installCommand.split(' '));
runCommand(indexCommand);
const { mode, hits } = JSON.parse(runCommand([termwise, 'search', 'how do I get my money back', '--json']));
assert.deepEqual([mode, hits.map(({ id }: { id: string }) => id)], ['hybrid', ['refunds.txt']]);
console.log('The packed install finds a paraphrase.');
