import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createTempDirectory } from './corpus.ts';
import type { ResourceUsage } from './peer.ts';

/** Runs a program, and returns its standard output. Its standard error is shown only if it fails. */
export async function runProcess([program, ...args]: string[], input = ''): Promise<string> {
  const child = spawn(program, args);
  child.stdin.on('error', () => {}).end(input);
  const [output, errorOutput, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${code ?? signal}:\n${errorOutput}`);
  return output;
}

/** Runs a program under GNU time, which measures the JVM and Node alike, with all their threads. */
export async function measureProcess(command: string[], input = ''): Promise<ResourceUsage & { output: string }> {
  const report = join(createTempDirectory(), 'usage');
  const time = process.platform === 'linux' ? 'time' : 'gtime';
  const output = await runProcess([time, '-f', '%e %U %S %M', '-o', report, ...command], input);
  const [seconds, user, system, kibibytes] = (await readFile(report, 'utf8')).split(' ').map(Number);
  return { output, seconds, cpuSeconds: user + system, peakBytes: kibibytes * 1024 };
}
