import { type Language, weighQuery } from '@termwise/engine';
import { type Command, Option } from 'commander';
import { createIndexOption, createJsonOption, formatExamples, withIndex } from '../options.ts';
import { printJson, printLine, printWarning } from '../output.ts';
import { addQueryCommand, joinQueryWords } from '../query-command.ts';
import { alignColumns, toSingleLine } from '../result-format.ts';
import { createLanguageOption, createModelOption } from '../term-options.ts';

interface WeighFlags {
  index?: string;
  model?: string;
  language?: Language;
  json?: boolean;
}

export function addWeighCommand(program: Command): void {
  addQueryCommand(program, 'weigh')
    .description("show a query's terms and their tag weights; needs no index")
    .argument('<query...>', 'words or a question')
    .addOption(createModelOption())
    .addOption(createLanguageOption())
    .addOption(
      new Option(createIndexOption().flags, 'use the models stored in this index').conflicts(['model', 'language']),
    )
    .addOption(createJsonOption())
    .addHelpText(
      'after',
      formatExamples(
        "termwise weigh 'What role does Islam play in restricting women in Pakistan?'",
        "termwise weigh 'heat transfer in boundary layers' --index .termwise --json",
      ),
    )
    .action(runWeighCommand);
}

async function runWeighCommand(words: string[], { index: location, model, language, json }: WeighFlags): Promise<void> {
  const query = joinQueryWords(words);
  const terms = await (location
    ? withIndex(location, (index) => index.weigh(query))
    : weighQuery(query, { model, language }));
  if (json) await printJson({ terms });
  else if (terms.length === 0) printWarning('The query has no term candidates: function words get no tag weight.');
  else
    await printLine(alignColumns(terms.map(({ term, weight }) => [weight.toFixed(3), toSingleLine(term)])).join('\n'));
}
