import type { EvaluateOptions } from '@termwise/engine';
import { type Command, Option } from 'commander';
import { appendArgument } from './option-flags.ts';
import { parseNonNegativeInteger } from './options.ts';

export interface MeasureFlags {
  measure?: string[];
  level?: number;
  depth?: number;
  judgedOnly?: boolean;
}

export function createMeasureOption(defaults: string): Option {
  const description = `a measure, such as map, P.5,10 or nDCG@10; repeat for more (default: ${defaults})`;
  return new Option('-m, --measure <name>', description).argParser(appendArgument);
}

/** The flags of trec_eval that `eval` and `compare` share. */
export function addMeasureOptions(command: Command, defaults: string): Command {
  command
    .addOption(createMeasureOption(defaults))
    .option('-l, --level <grade>', 'the minimum grade of a relevant document (default: 1)', parseNonNegativeInteger)
    .option('-M, --depth <n>', 'use only the top n documents of each topic', parseNonNegativeInteger)
    .option('-J, --judged-only', 'remove unjudged documents from the rankings');
  return addFlagAliases(command, {
    '--level_for_rel <grade>': 'level',
    '--Max_retrieved_per_topic <n>': 'depth',
    '--Judged_docs_only': 'judged-only',
  });
}

/** Adds trec_eval's long flags, hidden from the help. `aliases` maps each to the name of the equivalent flag. */
export function addFlagAliases(command: Command, aliases: Record<string, string>): Command {
  for (const [flag, name] of Object.entries(aliases)) {
    const alias = new Option(flag).hideHelp();
    const target = command.options.find((option) => option.name() === name) as Option;
    if (target.parseArg) alias.argParser(target.parseArg);
    command.addOption(alias).hook('preAction', () => {
      const value = command.getOptionValue(alias.attributeName());
      if (value !== undefined) command.setOptionValue(target.attributeName(), target.negate ? false : value);
    });
  }
  return command;
}

export function toEvaluateOptions({ measure, level, depth, judgedOnly }: MeasureFlags): EvaluateOptions {
  return { measures: measure, relevanceLevel: level, depth, judgedOnly };
}
