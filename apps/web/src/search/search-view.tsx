import type { IndexStats } from '@termwise/client';
import type { JSX } from 'preact';
import { Pager } from '../components/pager.tsx';
import { formatCount } from '../format.ts';
import { useEntryState, useTitle } from '../state/navigation.ts';
import { useQuery } from '../state/queries.ts';
import { useNarrowLayout } from '../state/use-narrow-layout.ts';
import { ActiveFilters } from './active-filters.tsx';
import { Facets } from './facets.tsx';
import { AddedTerms, FeedbackBar, useRelevanceSelection } from './feedback.tsx';
import { HitList } from './hit-list.tsx';
import { NoResults } from './no-results.tsx';
import { getCorrectedQuery, QueryNotices } from './query-notices.tsx';
import { QueryWeights } from './query-weights.tsx';
import { getSearchHref, HITS_PER_PAGE, type SearchState, toMatchOptions } from './search-state.ts';
import { SortControls } from './sort-controls.tsx';

const MODE_LABELS = { hybrid: ', by words and meaning', lexical: ', by words', semantic: ', by meaning' };

export function SearchView({ search, stats }: { search: SearchState; stats: IndexStats }): JSX.Element {
  useTitle(search.q || 'Search');
  const [isSidebarOpen, setIsSidebarOpen] = useEntryState('sidebar', false);
  const isNarrowLayout = useNarrowLayout();
  const selection = useRelevanceSelection(search);
  const searchQuery = useQuery('search', {
    ...toMatchOptions(search),
    sort: search.sort || undefined,
    offset: (search.page - 1) * HITS_PER_PAGE,
    limit: HITS_PER_PAGE,
    total: true,
    explain: true,
  });
  const result = searchQuery.data;
  const total = result?.total ?? 0;
  const context = { q: search.q, markedQuery: result && getCorrectedQuery(result) };
  const sidebar = (
    <aside class={isSidebarOpen ? 'search-sidebar open' : 'search-sidebar'} aria-label="Weights and filters">
      <QueryWeights search={search} />
      <Facets search={search} stats={stats} />
    </aside>
  );

  return (
    <div class="search-view">
      <h1 class="visually-hidden">Search results</h1>
      <div class="results-header">
        <p role="status">
          {result ? (
            <strong>{total ? formatCount(total, 'result') : 'No results'}</strong>
          ) : (
            searchQuery.isLoading && 'Searching…'
          )}
          {result && search.q.endsWith('*') && ` for ${search.q}`}
          {result?.mode && MODE_LABELS[result.mode]}
          {result?.hits[0] && search.page > 1 && `, page ${search.page}`}
        </p>
        <button
          type="button"
          class="sidebar-toggle"
          aria-expanded={isSidebarOpen}
          onClick={() => setIsSidebarOpen(!isSidebarOpen)}
        >
          Weights and filters
        </button>
        <SortControls search={search} stats={stats} />
      </div>
      {/* The tab order follows the layout, in which the sidebar is either above the results or after them. */}
      {isNarrowLayout && sidebar}
      <section class="results" aria-label="Results" aria-busy={searchQuery.isLoading}>
        <ActiveFilters search={search} />
        {result && <QueryNotices search={search} result={result} />}
        <AddedTerms search={search} terms={result?.added} />
        {result?.hits.length === 0 && <NoResults search={search} total={total} />}
        {result && (
          <HitList
            hits={result.hits}
            context={context}
            selection={selection}
            sortField={search.sort.replace(/^-/, '')}
          />
        )}
        <Pager
          label="Pages of results"
          page={search.page}
          pageCount={Math.ceil(total / HITS_PER_PAGE)}
          getPageHref={(page) => getSearchHref(search, { page })}
        />
        <FeedbackBar search={search} selection={selection} />
      </section>
      {!isNarrowLayout && sidebar}
    </div>
  );
}
