import type { Command } from 'commander';
import { createIndexOption, createJsonOption, formatExamples, withIndex } from '../options.ts';
import { printJson } from '../output.ts';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .summary('write all documents as JSON Lines')
    .description('Writes all documents to standard output, as JSON Lines that "termwise index" reads back unchanged.')
    .addOption(createIndexOption())
    .addOption(createJsonOption().hideHelp())
    .addHelpText(
      'after',
      formatExamples('termwise export | gzip > backup.jsonl.gz', 'termwise index backup.jsonl.gz --index restored'),
    )
    .action((flags: { index: string }) =>
      withIndex(flags.index, async (index) => {
        // A `$source`, even an empty one, makes `index` store the record without field mapping.
        for await (const document of index.export()) await printJson({ ...document, $source: document.$source ?? '' });
      }),
    );
}
