import type { Command } from 'commander';
import { formatCount } from '../number-format.ts';
import { createIndexOption, createJsonOption, formatExamples, withIndex } from '../options.ts';
import { printJson, printLine } from '../output.ts';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .summary('check an index for damage')
    .description('Reads and checks all stored data, and exits with status 1 if any is damaged.')
    .addOption(createIndexOption())
    .addOption(createJsonOption())
    .addHelpText('after', formatExamples('termwise verify', 'termwise verify --index backups/monday'))
    .action(async (flags: { index: string; json?: boolean }) => {
      const result = await withIndex(flags.index, (index) => index.verify());
      await (flags.json
        ? printJson(result)
        : printLine(`No damage: ${formatCount(result.documents, 'document')} checked.`));
    });
}
