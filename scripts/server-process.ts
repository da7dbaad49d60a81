import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { CLI_PATH } from './build-output.ts';

export interface ServerProcess {
  url: string;
  token: string;
  pid: number;
  stop(): Promise<void>;
}

/** Runs `termwise serve --public` on a free loopback port. */
export async function startServerProcess(indexDirectory: string): Promise<ServerProcess> {
  const args = [CLI_PATH, 'serve', '--index', indexDirectory, '--port', '0', '--public', '--json'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exitEvent = once(child, 'exit');
  const { value: startupLine } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!startupLine) throw new Error(`The server of ${indexDirectory} did not start.`);
  const { url, token, pid } = JSON.parse(readFileSync(JSON.parse(startupLine).file, 'utf8'));
  return {
    url,
    token,
    pid,
    async stop() {
      child.kill();
      await exitEvent;
    },
  };
}

/** Returns the CPU time of a process's main thread, which other load on the machine barely affects. Linux only. */
export function getThreadCpuMs(pid: number): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1e6;
}
