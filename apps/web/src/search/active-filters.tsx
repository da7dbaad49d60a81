import type { JSX } from 'preact';
import { formatFieldLabel } from '../format.ts';
import { getSearchHref, RANGE_OPERATORS, removeFilter, type SearchState } from './search-state.ts';

export function ActiveFilters({ search }: { search: SearchState }): JSX.Element | null {
  const { filters, bounds } = search;
  const chips = [
    ...filters.map(([field, value]) => ({ field, value, change: { filters: removeFilter(search, [field, value]) } })),
    ...bounds.map((bound) => {
      const [field, operator, value] = bound;
      const change = { bounds: bounds.filter((other) => other !== bound) };
      return { field, value: `${RANGE_OPERATORS[operator]} ${value}`, change };
    }),
  ];
  if (chips.length === 0) return null;
  return (
    <ul class="chips" aria-label="Filters in use">
      {chips.map(({ field, value, change }) => (
        <li key={`${field}=${value}`}>
          <a href={getSearchHref(search, change)}>
            <span class="visually-hidden">Remove the filter </span>
            {formatFieldLabel(field)}: <bdi>{value}</bdi> <span aria-hidden="true">×</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
