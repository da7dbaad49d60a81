import { MAIN_TERMS } from '@termwise/common';
import type { FacetCount, SearchOptions, SearchResult } from '../options.ts';
import type { Retrieval, Searcher, Selection } from '../searcher.ts';
import { selectFirst } from '../top-k/selection.ts';
import { isCaseSensitiveField } from './field-names.ts';
import type { FieldResolver } from './field-resolver.ts';
import type { RangeFacet } from './filter-types.ts';
import { computeRangeFacet } from './range-facets.ts';
import { ValueConditionBuilder } from './value-conditions.ts';
import { compareCounts } from './value-counts.ts';
import { createValueCondition, getValueKey, ValueParser } from './values.ts';

/** Candidates for the `$terms` facet come from this many top hits, and are then counted over all matches. */
const TERM_SAMPLE_SIZE = 100;

type FacetResults = Pick<SearchResult, 'facets' | 'omittedFacetValues' | 'rangeFacets'>;

/** Computes the facets over all matches. Each count equals the total of the search with that value as a filter. */
export async function computeFacets(
  { facets: names = [], rangeFacets: bucketsByName, facetLimit = 10 }: SearchOptions,
  retrieval: Retrieval,
  resolver: FieldResolver,
): Promise<FacetResults> {
  const { searcher } = resolver;
  const selection = await searcher.select(retrieval);
  const facets = new Map<string, FacetCount[]>();
  const omittedCounts = new Map<string, number>();
  for (const name of new Set(names)) {
    const field = resolver.resolveField(name);
    if (field === MAIN_TERMS) {
      facets.set(name, await countResultTerms(facetLimit, selection, retrieval, searcher));
      continue;
    }
    const { values, distinctCount } = await selection.countValues(field, facetLimit);
    facets.set(name, await recountQuantities(field, values, selection, resolver));
    omittedCounts.set(name, distinctCount - values.length);
  }
  const rangeFacets = new Map<string, RangeFacet>();
  for (const [name, buckets = 'auto'] of Object.entries(bucketsByName ?? {})) {
    rangeFacets.set(
      name,
      await computeRangeFacet(resolver.resolveField(name), buckets, facetLimit, selection, resolver),
    );
  }
  return {
    ...(names.length > 0 && {
      facets: Object.fromEntries(facets),
      omittedFacetValues: Object.fromEntries(omittedCounts),
    }),
    ...(bucketsByName && { rangeFacets: Object.fromEntries(rangeFacets) }),
  };
}

/** As a filter, a number or a date also matches other spellings and, for a period, the dates within it. */
async function recountQuantities(
  field: string,
  values: FacetCount[],
  selection: Selection,
  resolver: FieldResolver,
): Promise<FacetCount[]> {
  const parser = new ValueParser(field);
  const quantities = values.filter(({ value }) => parser.getPoints(value).text === undefined);
  if (quantities.length === 0 || isCaseSensitiveField(field)) return values;
  const builder = new ValueConditionBuilder(field, resolver);
  const conditions = [];
  for (const { value } of quantities) conditions.push(await builder.buildEquality([value]));
  for (const [i, count] of (await selection.countMatching(conditions)).entries()) quantities[i].count = count;
  return values.sort(compareCounts);
}

async function countResultTerms(
  limit: number,
  selection: Selection,
  retrieval: Retrieval,
  searcher: Searcher,
): Promise<FacetCount[]> {
  // Without a query all scores are equal, so the facet returns the most frequent terms.
  if (retrieval.clauses.length === 0) return selection.countTopTerms(limit);
  const { hits } = await searcher.retrieve({ ...retrieval, depth: TERM_SAMPLE_SIZE, sort: undefined, total: false });
  const termLists = await searcher.getFieldValues(
    MAIN_TERMS,
    hits.map(({ id }) => id),
  );
  const candidates = new Map<string, { key: string; value: string; weight: number }>();
  for (const [rank, terms = []] of termLists.entries()) {
    for (const value of terms.map(String)) {
      const key = getValueKey(MAIN_TERMS, value);
      const candidate = candidates.get(key) ?? { key, value, weight: 0 };
      candidate.weight += hits[rank].score ** 2;
      candidates.set(key, candidate);
    }
  }
  const topTerms = selectFirst(candidates.values(), limit, (a, b) => b.weight - a.weight || (a.key < b.key ? -1 : 1));
  const counts = await selection.countMatching(
    topTerms.map(({ key }) => createValueCondition(MAIN_TERMS, { keys: [key] })),
  );
  return topTerms.map(({ value }, i) => ({ value, count: counts[i] })).sort(compareCounts);
}
