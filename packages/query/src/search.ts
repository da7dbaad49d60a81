import { expandQuery } from './feedback/expand.ts';
import { toConditions } from './filters/conditions.ts';
import { computeFacets } from './filters/facets.ts';
import { FieldResolver } from './filters/field-resolver.ts';
import { addExplanations, populateHits } from './hits.ts';
import { DEFAULT_LIMIT, type Notice, type SearchOptions, type SearchResult, type WeightedTerm } from './options.ts';
import { isActive, toDisplayTerms } from './planner/clauses.ts';
import type { PlanningContext } from './planner/planning.ts';
import { prepareQuery } from './planner/prepare-query.ts';
import { parseSynonyms } from './planner/synonyms.ts';
import { createTitleClauses } from './planner/title-clause.ts';
import { getScoring } from './scoring/scoring.ts';
import { getRankingModel } from './scoring/stw-constants.ts';
import type { SearchContext } from './search-context.ts';
import { getTermKey, type Retrieval } from './searcher.ts';
import { suggestCorrection } from './suggest/spelling-source.ts';

/** Runs a search: plans and weights the query, expands it by feedback, retrieves hits and loads their fields. */
export async function search(
  context: SearchContext,
  query: string | WeightedTerm[],
  options: SearchOptions,
  excludedIds?: string[],
): Promise<SearchResult> {
  const { searcher, analyzer } = context;
  const { limit = DEFAULT_LIMIT, offset = 0 } = options;
  const model = getRankingModel(options, analyzer.language);
  const scoring = getScoring(context, model, options);
  const synonyms = options.synonyms ? parseSynonyms(options.synonyms, analyzer) : undefined;
  const planning: PlanningContext = { analyzer, model, searcher, synonyms, operator: options.operator };
  const notices: Notice[] = [];
  const resolver = new FieldResolver(searcher, scoring, notices);
  if (options.fields) resolver.checkSearchedFields(Object.keys(options.fields));
  const conditions = options.filters ? await toConditions(options.filters, resolver, analyzer) : [];
  const scope = { conditions, within: options.within };

  const prepared = await prepareQuery({ query, options, scoring, scope, notices }, planning);
  const { clauses: queryClauses, match, corrections } = prepared;
  const result: SearchResult = { hits: [], terms: toDisplayTerms(queryClauses), notices };
  let clauses = queryClauses.filter(isActive);
  const retrieval: Retrieval = {
    scoring,
    clauses,
    match,
    conditions,
    within: options.within,
    excludedIds,
    depth: offset + limit,
  };
  const ranker =
    context.models.embedding || options.mode || options.crossEncoder
      ? await (await import('./semantic/neural-ranker.ts')).NeuralRanker.create(
          context,
          prepared,
          options,
          retrieval,
          result,
        )
      : undefined;

  if (options.feedback) {
    const feedbackOptions = options.feedback === true ? {} : options.feedback;
    clauses = await expandQuery(queryClauses, retrieval, feedbackOptions, planning, notices, ranker);
    const queryTermKeys = new Set(queryClauses.map(({ term }) => getTermKey(term)));
    result.added = toDisplayTerms(clauses.filter(({ term }) => !queryTermKeys.has(getTermKey(term))));
  }
  if (typeof query === 'string' && !match && !options.weights && searcher.sectionCount > searcher.documentCount) {
    clauses = [...clauses, ...(await createTitleClauses(query, clauses, scoring, planning))];
  }
  retrieval.clauses = clauses;
  retrieval.sections = options.sections;
  if (ranker) Object.assign(retrieval, await ranker.getMatchOverrides(retrieval));
  if (options.sort) retrieval.sort = await resolver.resolveSort(options.sort);
  retrieval.total = options.total;

  const { hits, sectionIndexes: allSectionIndexes, total } = await (ranker ?? searcher).retrieve(retrieval);
  const sectionIndexes = offset > 0 ? allSectionIndexes?.slice(offset) : allSectionIndexes;
  result.hits = offset > 0 ? hits.slice(offset) : hits;
  if (total !== undefined) result.total = total;
  if (options.facets || options.rangeFacets) Object.assign(result, await computeFacets(options, retrieval, resolver));
  if (options.explain) await addExplanations(result.hits, sectionIndexes, clauses, scoring, searcher);
  if (options.explain) ranker?.addScoreParts(result.hits, offset);
  if (options.snippets !== false || options.sections || options.textHighlights) {
    await populateHits(result.hits, sectionIndexes, { context, model, options, scoring, clauses });
  }
  if (options.snippets === false || options.typos === false || typeof query !== 'string') return result;

  // Most multi-word terms of a correctly spelled query are unindexed.
  const hasUnindexedTerm =
    corrections?.size ||
    queryClauses.some(({ term, documentFrequency }) => documentFrequency === 0 && term.kind !== 'multiword');
  const correctedQuery =
    hasUnindexedTerm && (await suggestCorrection(query, retrieval, searcher, analyzer, corrections));
  if (correctedQuery) result.didYouMean = correctedQuery;
  return result;
}
