import { MAIN_TERMS } from '@termwise/common';
import { foldText, type TermStatistics } from '@termwise/ingest';
import { toConditions } from './filters/conditions.ts';
import { FieldResolver } from './filters/field-resolver.ts';
import type { Filters } from './filters/filter-types.ts';
import { selectScope } from './filters/scope.ts';
import { getValueKey } from './filters/values.ts';
import type { BrowseOptions, CollectionTerm, FacetCount, ScopeOptions, TermListOptions } from './options.ts';
import { createTerm } from './planner/query-terms.ts';
import { getScoring, RANKING_MODELS } from './scoring/scoring.ts';
import type { SearchContext } from './search-context.ts';
import { MATCH_ALL, type Retrieval, type Selection } from './searcher.ts';
import { parsePrefixes } from './suggest/suggester.ts';

async function createRetrieval(context: SearchContext, { filters = {}, within }: ScopeOptions): Promise<Retrieval> {
  const { searcher, analyzer } = context;
  const scoring = getScoring(context, RANKING_MODELS.stw, {});
  const conditions = await toConditions(filters, new FieldResolver(searcher, scoring), analyzer);
  return { scoring, clauses: [], match: MATCH_ALL, conditions, within, depth: searcher.documentCount };
}

/** Selects the documents in a scope, without a query. */
export async function selectDocuments(context: SearchContext, options: ScopeOptions): Promise<Selection> {
  const retrieval = await createRetrieval(context, options);
  return selectScope(context.searcher, retrieval.scoring, retrieval);
}

/** Returns the ids of all documents that match `filters`. */
export async function listDocumentIds(context: SearchContext, filters: Filters): Promise<string[]> {
  const { hits } = await context.searcher.retrieve(await createRetrieval(context, { filters }));
  return hits.map(({ id }) => id);
}

export async function suggestTerms(
  context: SearchContext,
  input: string,
  { limit = 10, ...scope }: TermListOptions,
): Promise<CollectionTerm[]> {
  const [prefixes, selection] = [parsePrefixes(input), await selectDocuments(context, scope)];
  return prefixes.length === 0 ? [] : (await selection.countTopTerms(limit, prefixes)).map(toCollectionTerm);
}

/** Lists all main terms that start with `letter`, alphabetically. `#` selects those that do not start with a-z. */
export async function listTermsAlphabetically(
  context: SearchContext,
  { letter = '', limit = 200, offset = 0, ...scope }: BrowseOptions,
): Promise<CollectionTerm[]> {
  const selection = await selectDocuments(context, scope);
  const prefix = foldText(letter);
  // `{` is the character after `z`.
  const keyRanges =
    letter === '#'
      ? [
          ['', 'a'],
          ['{', '\uffff'],
        ]
      : [[prefix, `${prefix}\uffff`]];
  let terms: FacetCount[] = [];
  for (const [start, end] of keyRanges) {
    terms = terms.concat(await selection.listTerms(start, end, offset + limit - terms.length));
  }
  return terms.slice(offset).map(toCollectionTerm);
}

/** Returns the most frequent main terms of the documents that mention `indexTerm`, counted over those documents. */
export async function findRelatedTerms(
  context: SearchContext,
  indexTerm: string,
  { limit = 10, filters = {}, within }: TermListOptions,
): Promise<CollectionTerm[]> {
  const selection = await selectDocuments(context, { filters: { $and: [filters, { $mentions: indexTerm }] }, within });
  const ownKey = getValueKey(MAIN_TERMS, indexTerm);
  return (await selection.countTopTerms(limit + 1))
    .filter(({ value }) => getValueKey(MAIN_TERMS, value) !== ownKey)
    .slice(0, limit)
    .map(toCollectionTerm);
}

function toCollectionTerm({ value, count }: FacetCount): CollectionTerm {
  return { term: value, documents: count };
}

/** Returns the collection statistics that term extraction uses. */
export async function getTermStatistics(context: SearchContext): Promise<TermStatistics> {
  const { searcher } = context;
  // BM25 counts a word in a title once, as term extraction does.
  const scoring = getScoring(context, RANKING_MODELS.bm25, {});
  return {
    documents: searcher.documentCount,
    averageLength: (await searcher.getTotalLength(scoring)) / searcher.documentCount || 1,
    async lookup(keys) {
      const terms = keys.map((key) => createTerm(key.includes(' ') ? 'multiword' : 'word', key));
      return (await searcher.getTermCounts(terms, scoring)).map(({ documents, moments }) => ({ documents, moments }));
    },
  };
}
