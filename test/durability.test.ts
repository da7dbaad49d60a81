import { expect, test } from 'vitest';
import { runCliCrashTrials } from '../scripts/durability/cli-crash-trials.ts';
import { runCorruptionTrials } from '../scripts/durability/corruption-trials.ts';
import { runLibraryCrashTrials } from '../scripts/durability/library-crash-trials.ts';
import { runMigrationCrashTrials } from '../scripts/durability/migration-crash-trials.ts';

// A sample of the trials of scripts/check-crashes.ts and scripts/check-damage.ts. A failed trial throws.

test('a killed writer loses no acknowledged write and leaves no partial write', async () => {
  expect(await runLibraryCrashTrials('test', 4)).toHaveLength(4);
});

test('a killed index command leaves intact documents and completes when rerun', async () => {
  expect(await runCliCrashTrials('test', 'updating', 1)).toHaveLength(1);
});

test('a killed migration is completed by the next open', async () => {
  expect(await runMigrationCrashTrials('test', 1)).toHaveLength(1);
});

test('a corrupted index returns unchanged results or reports the corruption', async () => {
  expect(await runCorruptionTrials('test', 6)).toContainEqual(expect.stringContaining('reported'));
});
