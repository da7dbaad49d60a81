import type { SearchIndex } from '@termwise/client';
import type { SearchOptions, SearchResult } from '@termwise/engine';
import { formatEmptyIndexHint } from './index-location.ts';
import { rejectMissingFields } from './missing-fields.ts';
import { printJson, printLine, printWarning } from './output.ts';
import { formatResult, toSingleLine } from './result-format.ts';

/** Prints a result to standard output, and hints for improving the query to standard error. */
export async function printSearchResult(
  index: SearchIndex,
  result: SearchResult,
  options: SearchOptions,
  json: boolean | undefined,
): Promise<void> {
  await rejectMissingFields(index, result);
  for (const { message } of result.notices) printWarning(toSingleLine(message));
  if (json) return printJson(result);
  const text = await formatResult(result, options);
  if (text) await printLine(text);
  if (result.hits.length === 0 && options.limit !== 0) printWarning(await explainEmptyResult(index, result, options));
  const isCorrected = result.hits.length > 0 && result.notices.some(({ code }) => code === 'typo-corrected');
  if (result.didYouMean && !isCorrected)
    printWarning(`${text ? '\n' : ''}Did you mean: ${toSingleLine(result.didYouMean)}`);
}

async function explainEmptyResult(
  index: SearchIndex,
  { terms, didYouMean }: SearchResult,
  options: SearchOptions,
): Promise<string> {
  if (options.offset) return `There are no hits past the first ${options.offset}. Lower --offset.`;
  if ((await index.stats()).documents === 0) return formatEmptyIndexHint(index.location);
  if (didYouMean) return 'Nothing matches.';
  if (options.filters)
    return 'Nothing matches with these filters. --facet <field>, without them, shows the values in use.';
  if (terms.length === 0) return 'Nothing matches: there is no word to search for.';
  if (terms.some(({ term }) => term.startsWith('"'))) {
    return 'Nothing matches. A phrase must match exactly: try it without quotes, or as "near by"~3.';
  }
  return 'Nothing matches. Try other words, fewer conditions, a prefix* or a typo~.';
}
