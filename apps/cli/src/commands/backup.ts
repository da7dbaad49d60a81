import type { Command } from 'commander';
import { formatCount } from '../number-format.ts';
import { createIndexOption, createJsonOption, formatExamples, withIndex } from '../options.ts';
import { printJson, printLine } from '../output.ts';

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .summary('copy the index, also while it is served')
    .description('Copies the last commit, with its language, model and fields. The copy is an index directory.')
    .argument('<directory>', 'a new or empty directory')
    .addOption(createIndexOption())
    .addOption(createJsonOption())
    .addHelpText(
      'after',
      formatExamples('termwise backup backups/monday', 'termwise search wings --index backups/monday'),
    )
    .action(async (directory: string, flags: { index: string; json?: boolean }) => {
      const result = await withIndex(flags.index, (index) => index.backup(directory));
      const summary = `Copied ${formatCount(result.documents, 'document')} to ${result.directory}.`;
      await (flags.json ? printJson(result) : printLine(summary));
    });
}
