import type { SearchResult } from '@termwise/engine';
import type { JSX } from 'preact';
import { Bar } from '../components/bar.tsx';
import { formatFieldLabel } from '../format.ts';
import { getSearchHref, type RangeBound, type SearchState, updateSearch } from './search-state.ts';

interface Props {
  field: string;
  search: SearchState;
  facet?: NonNullable<SearchResult['rangeFacets']>[string];
}

/** Filters a field of numbers or dates: by one of its buckets, or by inclusive bounds that the user types. */
export function RangeControl({ field, search, facet }: Props): JSX.Element {
  const buckets = facet?.buckets.filter(({ count }) => count > 0) ?? [];
  const maxCount = Math.max(...buckets.map(({ count }) => count));
  const otherBounds = search.bounds.filter(([name]) => name !== field);
  const replaceBounds = (entries: [string, unknown][], retained = otherBounds): Partial<SearchState> => ({
    bounds: [...retained, ...entries.map(([operator, value]) => [field, operator, String(value).trim()] as RangeBound)],
  });
  const handleSubmit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    updateSearch(search, replaceBounds([...new FormData(event.currentTarget)]));
  };
  const renderInput = (operator: RangeBound[1], label: string, extreme: unknown): JSX.Element => {
    const value = search.bounds.find((bound) => bound[0] === field && bound[1] === operator)?.[2];
    const ariaLabel = `${formatFieldLabel(field)} ${label}`;
    return (
      <input
        key={operator + value}
        type="text"
        name={operator}
        aria-label={ariaLabel}
        defaultValue={value}
        placeholder={String(extreme ?? '')}
      />
    );
  };
  return (
    <>
      <ul class="range-buckets">
        {buckets.map(({ label, count, range }) => (
          <li key={label}>
            {/* A bucket is counted within the current bounds, so it is added to them. */}
            <a href={getSearchHref(search, replaceBounds(Object.entries(range), search.bounds))} data-cause="change">
              {label}
            </a>
            <Bar fraction={count / maxCount} />
            <span class="numeric-value">{count.toLocaleString('en')}</span>
          </li>
        ))}
      </ul>
      <form class="range-form" onSubmit={handleSubmit}>
        {renderInput('gte', 'from', facet?.min)}–{renderInput('lte', 'to', facet?.max)}
        <button type="submit">Apply</button>
      </form>
    </>
  );
}
