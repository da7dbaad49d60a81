import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { SearchIndex } from 'termwise';
import { collectReadResults, SeededRandom } from './collection.ts';
import { startScript } from './start-script.ts';
import { withIndex, withTempDirectory } from './trial-helpers.ts';

const FORMAT_1_FIXTURE = fileURLToPath(new URL('../../test/fixtures/format-1/index', import.meta.url));

interface Kill {
  phase: string;
  delayMs: number;
}

/**
 * Kills the migration of copies of a format 1 index, up to three times each. The next open must then produce the
 * documents, settings, sources and results of an uninterrupted migration.
 */
export function runMigrationCrashTrials(
  seed: string,
  killCount: number,
  original = FORMAT_1_FIXTURE,
): Promise<string[]> {
  return withTempDirectory(async (tempDirectory) => {
    const random = new SeededRandom(seed);
    const directory = join(tempDirectory, 'index');
    const restoreOriginal = async (): Promise<void> => {
      await rm(directory, { recursive: true, force: true });
      await cp(original, directory, { recursive: true });
    };
    await restoreOriginal();
    const durationsMs = await runMigrator(directory);
    const expected = await withIndex(directory, collectState);

    const outcomes: string[] = [];
    while (outcomes.length < killCount) {
      await restoreOriginal();
      for (let attempt = random.nextInt(3); attempt < 3 && outcomes.length < killCount; attempt++) {
        const phase = random.nextInt(5) ? 'rebuilding' : 'reclaiming space';
        // Half of the kills are in the last quarter of the phase, where the rebuild commits.
        const fraction = random.nextInt(2) ? random.nextInt(1000) / 1000 : 1 - random.nextInt(250) / 1000;
        const completedDurationsMs = await runMigrator(directory, { phase, delayMs: fraction * durationsMs[phase] });
        Object.assign(durationsMs, completedDurationsMs);
        if ('reclaiming space' in completedDurationsMs) break;
        const { format } = JSON.parse(await readFile(join(directory, 'termwise.json'), 'utf8'));
        outcomes.push(`migration, killed ${format === 1 ? 'before' : 'after'} its commit`);
        if (format !== 1) break;
      }
      assert.deepEqual(
        await withIndex(directory, collectState),
        expected,
        `Seed ${seed}: the migration changed the index.`,
      );
    }
    return outcomes;
  });
}

async function collectState(index: SearchIndex): Promise<unknown[]> {
  const { language, model, format } = await index.stats();
  return [await index.verify(), language, model, format, await index.sources(), await collectReadResults(index)];
}

/** Returns the duration of each completed phase. */
async function runMigrator(directory: string, kill?: Kill): Promise<Record<string, number>> {
  const migrator = startScript('migrator', directory);
  const closeEvent = once(migrator, 'close');
  const durationsMs: Record<string, number> = {};
  let previous: { phase: string; startTime: number } | undefined;
  for await (const phase of createInterface(migrator.stdout)) {
    if (previous) durationsMs[previous.phase] = performance.now() - previous.startTime;
    previous = { phase, startTime: performance.now() };
    if (phase === kill?.phase) setTimeout(() => migrator.kill('SIGKILL'), kill.delayMs).unref();
  }
  const [code, signal] = await closeEvent;
  assert(code === 0 || signal === 'SIGKILL', `The migration exited with ${code ?? signal}.`);
  return durationsMs;
}
