import { idsUnder, TermwiseError } from '@termwise/engine';
import type { Command } from 'commander';
import { formatCount } from '../number-format.ts';
import { createIndexOption, createJsonOption, formatExamples, withIndex } from '../options.ts';
import { printJson, printLine, printWarning } from '../output.ts';

export function addDeleteCommand(program: Command): void {
  program
    .command('delete')
    .summary('delete documents, by id or by source')
    .description(
      'Deletes documents from the index. Source files are not modified, so indexing them again restores the documents.',
    )
    .argument('[id...]', "the documents' ids")
    .option('--source <path...>', 'delete all documents from these files or directories')
    .addOption(createIndexOption())
    .addOption(createJsonOption())
    .addHelpText(
      'after',
      formatExamples('termwise delete 1042 papers/draft.pdf', 'termwise delete --source old.csv drafts'),
    )
    .action(async (ids: string[], flags: { index: string; source?: string[]; json?: boolean }) => {
      if (ids.length === 0 && !flags.source)
        throw new TermwiseError('usage', 'delete requires document ids or --source.');
      const result = await withIndex(flags.index, async (index) => {
        const sourceIds = flags.source ? await idsUnder(index, flags.source) : [];
        const owners = await index.sourcesOf(ids);
        return {
          ...(await index.delete([...ids, ...sourceIds])),
          unknown: ids.filter((_, i) => owners[i] === null),
        };
      });
      for (const id of result.unknown)
        printWarning(`No document has the id ${JSON.stringify(id)}. For a file's records, use --source.`);
      if (result.unknown.length > 0) process.exitCode = 1;
      await (flags.json ? printJson(result) : printLine(`${formatCount(result.deleted, 'document')} deleted.`));
    });
}
