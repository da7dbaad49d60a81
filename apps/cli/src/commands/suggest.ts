import { TERM_LIST_OPTIONS } from '@termwise/query';
import type { Command } from 'commander';
import { addDeclaredFlags, readDeclaredFlags } from '../option-flags.ts';
import { createIndexOption, createJsonOption, formatExamples, withIndex } from '../options.ts';
import { printJson, printLine, printWarning } from '../output.ts';
import { addQueryCommand, joinQueryWords } from '../query-command.ts';
import { alignColumns, toSingleLine } from '../result-format.ts';

interface SuggestFlags {
  index: string;
  json?: boolean;
}

export function addSuggestCommand(program: Command): void {
  addDeclaredFlags(addQueryCommand(program, 'suggest'), TERM_LIST_OPTIONS)
    .description("complete the collection's index terms, each with its number of documents")
    .argument('<prefix...>', 'the beginning of a term, or of any of its words')
    .addOption(createIndexOption())
    .addOption(createJsonOption())
    .addHelpText('after', formatExamples('termwise suggest bound', "termwise suggest 'boundary la' --limit 5 --json"))
    .action(runSuggest);
}

async function runSuggest(words: string[], flags: SuggestFlags): Promise<void> {
  const options = readDeclaredFlags(flags, TERM_LIST_OPTIONS);
  const terms = await withIndex(flags.index, (index) => index.suggest(joinQueryWords(words), options));
  if (flags.json) await printJson({ terms });
  else if (terms.length === 0) printWarning('No index term has that prefix. A search with prefix* covers every word.');
  else
    await printLine(
      alignColumns(terms.map(({ term, documents }) => [String(documents), toSingleLine(term)])).join('\n'),
    );
}
