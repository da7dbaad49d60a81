import { type Fields, findFuzzyMatches } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { runSearch } from '../cluster/search.ts';
import { POSTINGS_FIELDS } from '../layout/mapping.ts';
import { escapeWord, getFieldPrefix, splitToken, unescapeWord } from '../layout/tokens.ts';

/** Less than the default clause limit of a rewritten query. */
const MAX_LISTED_TOKENS = 1_000;
const MAX_SUGGESTIONS = 50_000;

/**
 * Returns the tokens of `field` that match `pattern`, or undefined if there are `MAX_LISTED_TOKENS` or more. OpenSearch
 * enumerates terms only as the clauses of a rewritten query, which the profile of a search prints for each shard.
 */
export async function findMatchingTokens(
  client: ClusterClient,
  field: string,
  pattern: string,
): Promise<string[] | undefined> {
  const query = {
    regexp: {
      [field]: { value: pattern, rewrite: `top_terms_${MAX_LISTED_TOKENS}`, max_determinized_states: 1_000_000 },
    },
  };
  const body = { query, size: 0, track_total_hits: false, terminate_after: 1, profile: true };
  const { profile } = await runSearch(client, body);
  const clauses = (profile?.shards ?? [])
    .flatMap(({ searches }) => searches.flatMap((search) => search.query))
    // On a shard with no matching token, the description is a quoted reason or the pattern itself.
    .filter(({ description }) => !description.includes('"'))
    .flatMap(({ description }) => description.split(/[ ()]/))
    // The query is combined with a filter that excludes nested documents, which can make a single token a required clause.
    .map((clause) => clause.replace(/^[+#]/, ''));
  const tokens = new Set(clauses.filter((clause) => clause.startsWith(`${field}:`)));
  return tokens.size < MAX_LISTED_TOKENS
    ? [...tokens].map((clause) => clause.slice(field.length + 1)).sort()
    : undefined;
}

/** The term suggester generates candidates, which are then filtered by the edit distance that a local index uses. */
export async function findSimilarForms(
  client: ClusterClient,
  { indexed }: Fields,
  form: string,
  maxEdits: number,
): Promise<ReturnType<typeof findFuzzyMatches>> {
  // The suggester never returns the input word.
  const forms = new Set([form]);
  if (maxEdits > 0 && indexed.length > 0) {
    const suggesters = indexed.map(getFieldPrefix).map((prefix, i) => [i, buildSuggester(prefix, form, maxEdits)]);
    const { suggest = {} } = await runSearch(client, {
      size: 0,
      track_total_hits: false,
      suggest: Object.fromEntries(suggesters),
    });
    for (const { options } of Object.values(suggest).flat()) {
      for (const { text } of options) forms.add(unescapeWord(splitToken(text)[1]));
    }
  }
  return [...forms].sort().flatMap((candidate) => findFuzzyMatches(form, maxEdits, [candidate]));
}

function buildSuggester(prefix: string, form: string, maxEdits: number): object {
  const term = {
    field: POSTINGS_FIELDS.form.count,
    prefix_length: prefix.length,
    max_edits: maxEdits,
    size: MAX_SUGGESTIONS,
    shard_size: MAX_SUGGESTIONS,
    suggest_mode: 'always',
    // These disable the suggester's heuristics for which words to correct.
    min_word_length: 1,
    max_term_freq: 2 ** 30,
    accuracy: 0,
  };
  return { text: prefix + escapeWord(form), term };
}
