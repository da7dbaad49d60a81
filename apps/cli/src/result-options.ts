import { SEARCH_OPTIONS, type SearchOptions } from '@termwise/query';
import type { Command } from 'commander';
import { addDeclaredFlags, readDeclaredFlags } from './option-flags.ts';
import { createIndexOption, createJsonOption } from './options.ts';
import { addRankingOptions, toRankingOptions } from './ranking-options.ts';

export { appendArgument } from './option-flags.ts';

export interface ResultFlags {
  index: string;
  json?: boolean;
}

const RESULT_OPTIONS = Object.fromEntries(
  Object.entries(SEARCH_OPTIONS).filter(([, option]) => !option.affectsRanking),
);

/** Adds the flags of every command that lists hits. */
export function addResultOptions(command: Command): Command {
  command.addOption(createIndexOption()).addOption(createJsonOption());
  return addRankingOptions(addDeclaredFlags(command, RESULT_OPTIONS));
}

export function toSearchOptions(flags: ResultFlags): SearchOptions {
  return { ...toRankingOptions(flags), ...readDeclaredFlags(flags, RESULT_OPTIONS) };
}
