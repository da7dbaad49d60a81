import { getSummarySentences, type StructureOptions, termStructures } from '@termwise/engine';
import type { Command } from 'commander';
import { createJsonOption, formatExamples, parseNonNegativeInteger } from '../options.ts';
import { printJson, printLine, printWarning } from '../output.ts';
import { addReadingOptions, type ReadingFlags } from '../reading-options.ts';
import { toSingleLine } from '../result-format.ts';
import { createLanguageOption, createModelOption, createNoTextError, readInputDocuments } from '../term-options.ts';

interface SummarizeFlags extends StructureOptions, ReadingFlags {
  json?: boolean;
}

export function addSummarizeCommand(program: Command): void {
  const command = program
    .command('summarize')
    .summary("select each document's densest sentences")
    .description('Selects non-redundant sentences with the highest density of index terms.')
    .argument('<path...>', 'files and directories; - is standard input')
    .option(
      '-n, --sentences <count>',
      'maximum number of sentences (default: a quarter of the text, up to 5)',
      parseNonNegativeInteger,
    )
    .addOption(createModelOption())
    .addOption(createLanguageOption())
    .addOption(createJsonOption());
  addReadingOptions(command)
    .addHelpText(
      'after',
      formatExamples('termwise summarize paper.pdf', 'termwise summarize news.jsonl --sentences 2 --json'),
    )
    .action(runSummarize);
}

async function runSummarize(paths: string[], flags: SummarizeFlags): Promise<void> {
  const { sentences, model, language, json } = flags;
  let documentCount = 0;
  for await (const structure of termStructures(readInputDocuments(paths, flags), { sentences, model, language })) {
    const { id } = structure;
    const summary = getSummarySentences(structure);
    if (json) await printJson({ id, sentences: summary });
    else if (summary.length) {
      await printLine(
        [
          `${documentCount ? '\n' : ''}${toSingleLine(id)}`,
          ...summary.map(({ text }) => `  ${toSingleLine(text)}`),
        ].join('\n'),
      );
    }
    if (!summary.length) printWarning(`${id}: no summary, as its text has no words.`);
    documentCount++;
  }
  if (!documentCount) throw createNoTextError(paths);
}
