import { readFile } from 'node:fs/promises';
import { type SearchOptions, TermwiseError, type WeightedTerm } from '@termwise/engine';
import type { Command } from 'commander';
import { formatExamples, withIndex } from '../options.ts';
import { printSearchResult } from '../print-search-result.ts';
import { addQueryCommand, joinQueryWords } from '../query-command.ts';
import { parseBoost } from '../ranking-options.ts';
import { addResultOptions, appendArgument, type ResultFlags, toSearchOptions } from '../result-options.ts';

interface SearchFlags extends ResultFlags {
  syntax: boolean;
  synonyms?: string;
  relevant?: string[];
  term?: WeightedTerm[];
  weight?: WeightedTerm[];
}

const SYNTAX_HELP = `
Queries are plain prose, and may also use:
  "exact phrase"  "near by"~3  +must  -not  title:word  prefix*  typo~  (a OR b) AND c NOT d
Put single quotes around such a query, so that the shell does not interpret it.`;

export function addSearchCommand(program: Command): void {
  const command = addQueryCommand(program, 'search')
    .description('rank the documents for a query')
    .argument('[query...]', 'words, a question, or the syntax below; none with --filter, --facet or --sort');
  addResultOptions(command)
    .option('--relevant <id>', 'use this document for relevance feedback; repeatable', appendArgument)
    .option('--synonyms <file>', "synonyms in Solr's format")
    .option('--weight <term^n>', "change the weight of one of the query's terms; repeatable", collectWeightedTerm)
    .option('--term <term^n>', 'search for weighted terms instead of a query; repeatable', collectWeightedTerm)
    .option('--no-syntax', 'treat the query as plain text, without operators')
    .addHelpText('after', SYNTAX_HELP)
    .addHelpText(
      'after',
      formatExamples(
        "termwise search 'how do wings stall?'",
        `termwise search '"boundary layer" transit* -rotor' --limit 5 --total`,
        "termwise search wings --filter 'year>=1990' --sort -year --facet author,terms",
        "termwise search --term 'boundary layer^2' --term 'heat^0.5' --explain --json",
      ),
    )
    .action(runSearch);
}

async function runSearch(words: string[], flags: SearchFlags): Promise<void> {
  const { syntax, relevant, term: terms, weight: weights } = flags;
  const options: SearchOptions = { ...toSearchOptions(flags), syntax, weights };
  if (terms && words.length > 0) {
    throw new TermwiseError(
      'usage',
      "Pass a query or --term, not both. --weight changes the weight of a query's term.",
    );
  }
  if (
    words.length === 0 &&
    !(terms ?? relevant ?? options.filters ?? options.facets ?? options.rangeFacets ?? options.sort)
  ) {
    throw new TermwiseError('usage', "The query is missing. Example: termwise search 'how do wings stall?'");
  }
  if (relevant) options.feedback = { ...(typeof options.feedback === 'object' && options.feedback), relevant };
  if (flags.synonyms !== undefined) options.synonyms = await readSynonyms(flags.synonyms);

  await withIndex(flags.index, async (index) => {
    await printSearchResult(index, await index.search(terms ?? joinQueryWords(words), options), options, flags.json);
  });
}

function collectWeightedTerm(entry: string, previousTerms: WeightedTerm[] = []): WeightedTerm[] {
  const [term, weight] = parseBoost(entry);
  return [...previousTerms, { term, weight }];
}

async function readSynonyms(path: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    const cause = (error as Error).message;
    throw new TermwiseError('input', `${path} cannot be read (${cause}). --synonyms must name a UTF-8 text file.`);
  }
}
