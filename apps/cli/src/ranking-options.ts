import { FEEDBACK_OPTIONS, SEARCH_OPTIONS, type SearchOptions } from '@termwise/query';
import type { Command } from 'commander';
import { addDeclaredFlags, readDeclaredFlags } from './option-flags.ts';

export { parseBoost, parseFieldBoosts } from './option-flags.ts';

/** Commander's parsed flags, which `rankingOptions` reads by their declarations. */
export type RankingFlags = object;

const RANKING_OPTIONS = Object.fromEntries(
  Object.entries(SEARCH_OPTIONS).filter(([, option]) => option.affectsRanking),
);

/** Adds the flags of every command that ranks documents. */
export function addRankingOptions(command: Command): Command {
  return addDeclaredFlags(addDeclaredFlags(command, RANKING_OPTIONS), FEEDBACK_OPTIONS);
}

/** Converts parsed flags to search options. Any `--feedback-*` flag enables feedback. */
export function toRankingOptions(flags: RankingFlags): SearchOptions {
  const options: SearchOptions = readDeclaredFlags(flags, RANKING_OPTIONS);
  const feedback = readDeclaredFlags(flags, FEEDBACK_OPTIONS);
  return Object.keys(feedback).length > 0 ? { ...options, feedback } : options;
}
