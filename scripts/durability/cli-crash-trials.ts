import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Document } from 'termwise';
import { CLI_PATH } from '../build-output.ts';
import { collectReadResults, exportDocuments, SeededRandom } from './collection.ts';
import { withIndex, withTempDirectory } from './trial-helpers.ts';

const FILE_COUNT = 6;
const MAX_RECORDS_PER_FILE = 120;

/**
 * Kills `termwise index` while it creates an index, or updates one after files were changed and deleted. Each document
 * must then equal its old or new version, and rerunning the command must produce the results of an uninterrupted run.
 */
export function runCliCrashTrials(
  seed: string,
  scenario: 'creating' | 'updating',
  killCount: number,
): Promise<string[]> {
  return withTempDirectory(async (cwd) => {
    const random = new SeededRandom(seed);
    const [indexDirectory, originalDirectory] = [join(cwd, '.termwise'), join(cwd, 'original')];
    await mkdir(originalDirectory);
    await writeSourceFiles(cwd, random, 0);
    if (scenario === 'updating') {
      await runIndexCommand(cwd);
      await cp(indexDirectory, originalDirectory, { recursive: true });
      await writeSourceFiles(cwd, random, 2);
    }
    const oldDocuments = await readVerifiedDocuments(originalDirectory);
    const startTime = performance.now();
    await runIndexCommand(cwd);
    const durationMs = performance.now() - startTime;
    const [newDocuments, expected] = [
      await readVerifiedDocuments(indexDirectory),
      await withIndex(indexDirectory, collectReadResults),
    ];

    const outcomes: string[] = [];
    while (outcomes.length < killCount) {
      await rm(indexDirectory, { recursive: true });
      await cp(originalDirectory, indexDirectory, { recursive: true });
      // Half of the kills are in the last quarter of the run, where the commits occur.
      const killDelayMs =
        durationMs * (random.nextInt(2) ? random.nextInt(1000) / 1000 : 1 - random.nextInt(250) / 1000);
      if (!(await runIndexCommand(cwd, Math.ceil(killDelayMs) + 1))) continue;
      const actualDocuments = await readVerifiedDocuments(indexDirectory);
      for (const id of new Set([...actualDocuments.keys(), ...oldDocuments.keys()])) {
        const isIntact = [oldDocuments, newDocuments].some((version) =>
          isDeepStrictEqual(actualDocuments.get(id), version.get(id)),
        );
        assert(isIntact, `Seed ${seed}: document ${id} equals neither its old nor its new version.`);
      }
      await runIndexCommand(cwd);
      assert.deepEqual(await withIndex(indexDirectory, collectReadResults), expected);
      const committed = isDeepStrictEqual(actualDocuments, oldDocuments)
        ? 'nothing'
        : isDeepStrictEqual(actualDocuments, newDocuments)
          ? 'all'
          : 'part';
      outcomes.push(`CLI, killed while ${scenario} an index, with ${committed} committed`);
    }
    return outcomes;
  });
}

async function writeSourceFiles(cwd: string, random: SeededRandom, firstFileNumber: number): Promise<void> {
  await rm(join(cwd, 'papers'), { recursive: true, force: true });
  await mkdir(join(cwd, 'papers'));
  for (let fileNumber = firstFileNumber; fileNumber < firstFileNumber + FILE_COUNT; fileNumber++) {
    const records = random
      .generateDocuments(MAX_RECORDS_PER_FILE - random.nextInt(MAX_RECORDS_PER_FILE / 4), `f${fileNumber}-`)
      .map((record) => JSON.stringify(record));
    await writeFile(join(cwd, 'papers', `${fileNumber}.jsonl`), records.join('\n'));
  }
}

/** Runs `termwise index`, and returns whether it was killed because `timeoutMs` elapsed. */
async function runIndexCommand(cwd: string, timeoutMs?: number): Promise<boolean> {
  const args = [CLI_PATH, 'index', 'papers', '--prune'];
  const child = spawn(process.execPath, args, { cwd, timeout: timeoutMs, killSignal: 'SIGKILL', stdio: 'ignore' });
  const [code, signal] = await once(child, 'close');
  assert(code === 0 || signal === 'SIGKILL', `termwise index exited with ${code ?? signal}.`);
  return code !== 0;
}

function readVerifiedDocuments(directory: string): Promise<Map<string, Document>> {
  return withIndex(directory, (index) => index.verify().then(() => exportDocuments(index)), { create: false }).catch(
    (error) => (error.code === 'not-found' ? new Map() : Promise.reject(error)),
  );
}
