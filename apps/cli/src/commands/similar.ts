import type { Command } from 'commander';
import { formatExamples, withIndex } from '../options.ts';
import { printSearchResult } from '../print-search-result.ts';
import { addResultOptions, type ResultFlags, toSearchOptions } from '../result-options.ts';

export function addSimilarCommand(program: Command): void {
  const command = program
    .command('similar')
    .description('rank the other documents by similarity to a document')
    .argument('<id>', "the document's id, as a search shows it");
  addResultOptions(command)
    .addHelpText(
      'after',
      formatExamples(
        'termwise similar papers/stalls.pdf',
        "termwise similar 184 --filter 'year>=1990' --limit 5 --json",
      ),
    )
    .action(runSimilar);
}

async function runSimilar(id: string, flags: ResultFlags): Promise<void> {
  const options = toSearchOptions(flags);
  // The command's user may read every document, so the filters restrict only the hits.
  if (options.filters) options.filters = { $or: [{ id }, options.filters] };
  await withIndex(flags.index, async (index) =>
    printSearchResult(index, await index.similar(id, options), options, flags.json),
  );
}
