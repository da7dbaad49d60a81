import type { Filters, Ranking, SearchMode } from '@termwise/engine';
import type { Routes } from '../api.ts';
import { buildHref, parsePageNumber } from '../hrefs.ts';
import { navigate } from '../state/navigation.ts';

export const HITS_PER_PAGE = 10;

export type Filter = [field: string, value: string];

export const RANGE_OPERATORS = { gte: 'from', gt: 'over', lte: 'to', lt: 'before' };
export type RangeBound = [field: string, operator: keyof typeof RANGE_OPERATORS, value: string];

/** The search parameters in the URL, such as `?q=wing+stall&f.tag=red&gte.year=1990&w.wing=0.5&relevant=a`. */
export interface SearchState {
  q: string;
  page: number;
  filters: Filter[];
  bounds: RangeBound[];
  weights: Map<string, number>;
  relevant: string[];
  sort: string;
  ranking: Ranking;
  mode: SearchMode | '';
  typos: boolean;
}

export function parseSearchState(params: URLSearchParams): SearchState {
  const getPrefixedParams = (prefix: string): Filter[] =>
    [...params].filter(([name]) => name.startsWith(prefix)).map(([name, value]) => [name.slice(prefix.length), value]);
  return {
    q: params.get('q') ?? '',
    page: parsePageNumber(params),
    filters: getPrefixedParams('f.'),
    bounds: (Object.keys(RANGE_OPERATORS) as RangeBound[1][]).flatMap((operator) =>
      getPrefixedParams(`${operator}.`).map(([field, value]): RangeBound => [field, operator, value]),
    ),
    weights: new Map(getPrefixedParams('w.').map(([term, weight]) => [term, Number(weight) || 0])),
    relevant: params.getAll('relevant'),
    sort: params.get('sort') ?? '',
    ranking: (params.get('ranking') ?? 'stw') as Ranking,
    mode: (params.get('mode') ?? '') as SearchMode | '',
    typos: params.get('typos') !== 'off',
  };
}

/** Returns the URL of `search` with `change` applied. `page` defaults to 1; other words in `q` reset weights and feedback. */
export function getSearchHref(search: SearchState, change: Partial<SearchState>): string {
  const isSameQuery = change.q === undefined || listWords(change.q) === listWords(search.q);
  const queryDefaults = isSameQuery ? {} : { weights: new Map(), relevant: [], typos: true };
  const { q, page, filters, bounds, weights, relevant, sort, ranking, mode, typos }: SearchState = {
    ...search,
    page: 1,
    ...queryDefaults,
    ...change,
  };
  return buildHref([
    ['q', q],
    ...filters.map(([field, value]): Filter => [`f.${field}`, value]),
    ...bounds.map(([field, operator, value]): Filter => [`${operator}.${field}`, value]),
    ...[...weights].map(([term, weight]): Filter => [`w.${term}`, String(weight)]),
    ...relevant.map((id): Filter => ['relevant', id]),
    ['sort', sort],
    ['mode', mode],
    ['typos', typos ? undefined : 'off'],
    ['ranking', ranking === 'stw' ? undefined : ranking],
    ['page', page > 1 ? page : undefined],
  ]);
}

function listWords(query: string): string {
  return query.trim().replace(/\s+/g, ' ');
}

export function updateSearch(search: SearchState, change: Partial<SearchState>): void {
  navigate(getSearchHref(search, change));
}

export function isEmptySearch({ q, filters, bounds }: SearchState): boolean {
  return !q.trim() && filters.length + bounds.length === 0;
}

export function removeFilter({ filters }: SearchState, [field, value]: Filter): Filter[] {
  return filters.filter((filter) => filter[0] !== field || filter[1] !== value);
}

export function getFilterValues({ filters }: SearchState, field: string): string[] {
  return filters.filter(([name]) => name === field).map(([, value]) => value);
}

/** Returns the API options that determine which documents match, and their scores. */
export function toMatchOptions(search: SearchState): Routes['search'][0] {
  const { q, filters, bounds, weights, relevant, ranking, mode, typos } = search;
  const conditions = [
    ...[...new Set(filters.map(([field]) => field))].map((field) => ({ [field]: getFilterValues(search, field) })),
    ...bounds.map(([field, operator, value]) => ({ [field]: { [operator]: value } })),
  ] as Filters[];
  return {
    q,
    ranking,
    typos,
    mode: mode || undefined,
    filters: conditions.length > 1 ? { $and: conditions } : conditions[0],
    weights: weights.size ? [...weights].map(([term, weight]) => ({ term, weight })) : undefined,
    feedback: relevant.length ? { relevant } : undefined,
  };
}
