import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import type { Document } from 'termwise';
import { collectReadResults, exportDocuments, SeededRandom } from './collection.ts';
import { startScript } from './start-script.ts';
import { applyStep, generateStep } from './steps.ts';
import { collectFreshIndexResults, withIndex, withTempDirectory } from './trial-helpers.ts';

/** The maximum kill delay in each phase. Each kill targets one phase; otherwise nearly all would occur while adding. */
const MAX_KILL_DELAYS_MS = { opening: 100, adding: 300, deleting: 5, merging: 60, compacting: 150 };

/** Kills the writer process of one index `killCount` times, and returns the phase that each kill interrupted. */
export function runLibraryCrashTrials(seed: string, killCount: number): Promise<string[]> {
  return withTempDirectory(async (directory) => {
    const random = new SeededRandom(seed);
    const expected = new Map<string, Document>();
    const outcomes: string[] = [];
    let stepCount = 0;
    while (outcomes.length < killCount) {
      const { acknowledgedCount, phase } = await killWriter(directory, seed, stepCount, random);
      for (; stepCount < acknowledgedCount; stepCount++) applyStep(expected, generateStep(seed, stepCount));
      const actual = await withIndex(directory, (index) => index.verify().then(() => exportDocuments(index)));
      // The interrupted step must be applied either completely or not at all.
      if (!isDeepStrictEqual(actual, expected)) applyStep(expected, generateStep(seed, stepCount++));
      assert(
        isDeepStrictEqual(actual, expected),
        `Seed ${seed}: unexpected documents after a kill in step ${acknowledgedCount}.`,
      );
      outcomes.push(`library, killed while ${phase}`);
    }
    assert.deepEqual(await withIndex(directory, collectReadResults), await collectFreshIndexResults(expected.values()));
    return outcomes;
  });
}

async function killWriter(
  directory: string,
  seed: string,
  firstStepIndex: number,
  random: SeededRandom,
): Promise<{ acknowledgedCount: number; phase: string }> {
  const [targetPhase, maxDelayMs] = random.pickElement(Object.entries(MAX_KILL_DELAYS_MS));
  const minStepIndex = targetPhase === 'opening' ? firstStepIndex : firstStepIndex + random.nextInt(3);
  const writer = startScript('writer', directory, seed, String(firstStepIndex));
  const closeEvent = once(writer, 'close');
  let lastStatus = { acknowledgedCount: firstStepIndex, phase: '' };
  let attemptCount = 0;
  let timer: NodeJS.Timeout | undefined;
  for await (const line of createInterface(writer.stdout)) {
    const [count, phase] = line.split(' ');
    lastStatus = { acknowledgedCount: Number(count), phase };
    if (targetPhase !== 'opening') clearTimeout(timer);
    if (phase !== targetPhase || lastStatus.acknowledgedCount < minStepIndex) continue;
    // The delay decays exponentially, so that a short phase is eventually interrupted.
    timer = setTimeout(() => writer.kill('SIGKILL'), random.nextInt(maxDelayMs) * 0.9 ** attemptCount++);
  }
  assert.equal((await closeEvent)[1], 'SIGKILL', `Seed ${seed}: the writer exited before it was killed.`);
  return lastStatus;
}
