import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const bundledScripts = new Set<string>();

/** Spawns the script `name` from this directory. It is bundled first, which reduces its startup time to a tenth. */
export function startScript(name: string, ...args: string[]): ChildProcessByStdio<Writable, Readable, null> {
  const [source, outfile] = [`${name}.ts`, `../../.cache/${name}.mjs`].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  if (!bundledScripts.has(name))
    buildSync({ entryPoints: [source], outfile, bundle: true, format: 'esm', platform: 'node' });
  bundledScripts.add(name);
  // A process that is killed within a second gains nothing from the optimizing compiler, which costs a third of its time.
  const nodeFlags = name === 'probe' ? [] : ['--no-opt'];
  return spawn(process.execPath, [...nodeFlags, outfile, ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
}
