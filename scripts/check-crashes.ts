/** Kills writer processes at random times, and checks that no acknowledged write is lost. */
import { Command } from 'commander';
import { runCliCrashTrials } from './durability/cli-crash-trials.ts';
import { runLibraryCrashTrials } from './durability/library-crash-trials.ts';
import { runMigrationCrashTrials } from './durability/migration-crash-trials.ts';
import { printOutcomeCounts } from './durability/trial-helpers.ts';

const { kills, seed, oldIndex } = new Command('check-crashes')
  .option('--kills <n>', 'number of kills, rounded up to a multiple of 100', Number, 1000)
  .option('--seed <text>', 'random seed for the writes and the kill times', '1')
  .option('--old-index <directory>', 'the format 1 index whose copies are migrated (default: the test fixture)')
  .parse()
  .opts();

process.removeAllListeners('warning');
const outcomes: string[] = [];
for (let round = 0; outcomes.length < kills; round++) {
  const roundSeed = `${seed}.${round}`;
  outcomes.push(...(await runLibraryCrashTrials(roundSeed, 75)));
  outcomes.push(...(await runMigrationCrashTrials(roundSeed, 20, oldIndex)));
  outcomes.push(...(await runCliCrashTrials(roundSeed, round % 2 ? 'creating' : 'updating', 5)));
  console.error(`${outcomes.length} of ${kills}`);
}
printOutcomeCounts(outcomes);
console.log(`${outcomes.length} kills: no acknowledged write lost, and no write partially applied.`);
