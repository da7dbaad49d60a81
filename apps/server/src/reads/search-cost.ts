import type { SearchOptions } from '@termwise/engine';
import type { Cost } from './read-route.ts';

/** Characters in all the parameters. It bounds the number of terms, filters, synonyms and facets. */
const MAX_PARAMETERS_LENGTH = 1_000;
/** A prefix or a fuzzy term merges many lists, and a phrase of common words decodes the longest position lists. */
const EXPENSIVE_SYNTAX_PATTERN = /[*~"“”„«]/;
/** Above this length, a search may read a significant part of the postings. */
const MAX_SHORT_PARAMETERS_LENGTH = 250;
const MAX_HITS = 100;
/** The depth of a search that returns at most `MAX_HITS` stored documents. */
const MAX_DEPTH = 1_000;

/** Returns `low` only for a search that is known to be fast. */
export function estimateSearchCost(input: SearchOptions & { q?: string }): Cost {
  const { q = '', limit = 0, offset = 0, snippets, explain, feedback, facets, rangeFacets, sort } = input;
  const parameters = JSON.stringify(input);
  const hitCount = snippets === false && !explain ? 0 : limit;
  const feedbackSize =
    typeof feedback === 'object'
      ? Math.max(feedback.documents ?? 0, feedback.terms ?? 0, feedback.relevant?.length ?? 0)
      : 0;
  if (
    Math.max(hitCount, feedbackSize) > MAX_HITS ||
    offset + limit > MAX_DEPTH ||
    input.crossEncoder ||
    input.textHighlights ||
    q.length > MAX_PARAMETERS_LENGTH ||
    parameters.length > MAX_PARAMETERS_LENGTH
  ) {
    return 'high';
  }
  const readsManyPostings =
    feedback || input.prefix || EXPENSIVE_SYNTAX_PATTERN.test(q) || parameters.includes('mentions');
  const isLong = parameters.length > MAX_SHORT_PARAMETERS_LENGTH;
  return readsManyPostings || isLong || facets?.length || rangeFacets || sort ? 'scan' : 'low';
}
