/** Checks `termwise eval`, byte for byte, against what trec_eval 9.0.8 prints for NIST's own test files. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { CLI_PATH } from './build-output.ts';

const ARGUMENTS_BY_EXPECTED_FILE = {
  'expected.default': 'qrels.test results.test',
  'expected.all-q': '-m all_trec -q qrels.test results.test',
  'expected.all-q-c-M100': '-m all_trec -q -c -M100 qrels.test results.trunc',
  'expected.all-q-l2': '-m all_trec -q -l2 qrels.rel_level results.test',
};

const [directory] = new Command('check-trec-eval')
  .argument(
    '<directory>',
    `trec_eval's test files, and its output for them: ${Object.keys(ARGUMENTS_BY_EXPECTED_FILE).join(', ')}`,
  )
  .parse().args;

for (const [file, args] of Object.entries(ARGUMENTS_BY_EXPECTED_FILE)) {
  const output = execFileSync(process.execPath, [CLI_PATH, 'eval', ...args.split(' ')], { cwd: directory });
  const isIdentical = output.equals(readFileSync(join(directory, file)));
  console.log(`${isIdentical ? 'same     ' : 'DIFFERENT'} ${file}: eval ${args}`);
  if (!isIdentical) process.exitCode = 1;
}
