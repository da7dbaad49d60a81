import type { JSX } from 'preact';
import { Notice } from '../components/notice.tsx';
import { getSearchHref, type SearchState } from './search-state.ts';

export function NoResults({ search, total }: { search: SearchState; total: number }): JSX.Element {
  if (total > 0) {
    return (
      <Notice title="The results end before this page">
        <a href={getSearchHref(search, {})}>Go to the first page</a>
      </Notice>
    );
  }
  return (
    <Notice title="No document matches">
      <ul>
        {search.filters.length + search.bounds.length > 0 && (
          <li>
            <a href={getSearchHref(search, { filters: [], bounds: [] })}>Search without the filters</a>.
          </li>
        )}
        {search.weights.size > 0 && (
          <li>
            <a href={getSearchHref(search, { weights: new Map() })}>Switch all of the query’s terms back on</a>.
          </li>
        )}
        <li>Check the spelling, or try other words. Quotes, + and AND make a search stricter.</li>
        <li>
          See which terms this collection uses in the <a href="?view=index">index from A to Z</a>.
        </li>
      </ul>
    </Notice>
  );
}
