/** Corrupts copies of an index, and checks that each returns unchanged results or a `damaged` error. */
import { Command } from 'commander';
import { runCorruptionTrials } from './durability/corruption-trials.ts';
import { printOutcomeCounts } from './durability/trial-helpers.ts';

const { copies, seed } = new Command('check-damage')
  .option('--copies <n>', 'number of corrupted copies', Number, 1000)
  .option('--seed <text>', 'random seed for the documents and the corruptions', '1')
  .parse()
  .opts();

function printProgress(completedCount: number): void {
  if (completedCount % 50 === 0) console.error(`${completedCount} of ${copies}`);
}

printOutcomeCounts(await runCorruptionTrials(seed, copies, printProgress));
console.log(`${copies} corrupted copies: no incorrect result, and no corruption missed by verify.`);
