import type { Command } from 'commander';
import { formatBytes } from '../number-format.ts';
import { createIndexOption, createJsonOption, formatExamples, withIndex } from '../options.ts';
import { printJson, printLine } from '../output.ts';

export function addCompactCommand(program: Command): void {
  program
    .command('compact')
    .summary('reclaim the disk space of deleted documents')
    .description('Rewrites the index without its deleted and replaced documents. Search results stay the same.')
    .addOption(createIndexOption())
    .addOption(createJsonOption())
    .addHelpText('after', formatExamples('termwise delete --source drafts && termwise compact'))
    .action(async (flags: { index: string; json?: boolean }) => {
      const result = await withIndex(flags.index, (index) => index.compact());
      const summary = `Compacted from ${formatBytes(result.bytesBefore)} to ${formatBytes(result.bytesAfter)}.`;
      await (flags.json ? printJson(result) : printLine(summary));
    });
}
