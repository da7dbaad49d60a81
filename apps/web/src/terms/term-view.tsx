import type { Filters, SearchResult } from '@termwise/engine';
import type { JSX } from 'preact';
import { Notice } from '../components/notice.tsx';
import { Pager } from '../components/pager.tsx';
import { formatCount } from '../format.ts';
import { buildHref, getTermHref, type TermLocation } from '../hrefs.ts';
import { HitList } from '../search/hit-list.tsx';
import { HITS_PER_PAGE } from '../search/search-state.ts';
import { useTitle } from '../state/navigation.ts';
import { type QueryState, useQuery } from '../state/queries.ts';

function useTermHits(filters: Filters | undefined, page = 1): QueryState<SearchResult> {
  const offset = (page - 1) * HITS_PER_PAGE;
  return useQuery('search', filters && { filters, offset, limit: HITS_PER_PAGE, total: true, explain: true });
}

/** Lists the documents in which an index term has the highest weight (Lahtinen 2000, 13.6), then all others with it. */
export function TermView({ location }: { location: TermLocation }): JSX.Element {
  const { term, sourceId, page = 1, mentionPage = 1 } = location;
  useTitle(term);
  const mainQuery = useTermHits({ $mentions: term, $terms: term }, page);
  const mentionQuery = useTermHits({ $mentions: term, $terms: { not: term } }, mentionPage);
  const sourceQuery = useTermHits(sourceId ? { $mentions: term, id: { exact: sourceId } } : undefined);
  const relatedQuery = useQuery('related', { term, limit: 20 });
  const [mainCount, mentionCount] = [mainQuery.data?.total, mentionQuery.data?.total];
  const isCounted = mainCount !== undefined && mentionCount !== undefined;
  const listedHits = [...(mainQuery.data?.hits ?? []), ...(mentionQuery.data?.hits ?? [])];
  const sourceHits =
    sourceQuery.data?.hits.filter(({ id }) => isCounted && !listedHits.some((hit) => hit.id === id)) ?? [];
  const context = { markedQuery: term };

  const renderList = (
    heading: string,
    { hits, total = 0 }: SearchResult,
    pageKey: 'page' | 'mentionPage',
  ): JSX.Element => (
    <>
      <h2 class="label hits-heading">{heading}</h2>
      <HitList hits={hits} context={context} />
      <Pager
        label={`Pages: ${heading}`}
        page={location[pageKey] ?? 1}
        pageCount={Math.ceil(total / HITS_PER_PAGE)}
        cause={pageKey === 'page' ? undefined : 'change'}
        getPageHref={(pageNumber) => getTermHref({ ...location, [pageKey]: pageNumber })}
      />
    </>
  );
  return (
    <>
      <p class="label">Index term</p>
      <h1 dir="auto">{term}</h1>
      <p class="subtitle">
        <span role="status">
          {isCounted && `A main term of ${mainCount ? formatCount(mainCount, 'document') : 'no document'}. `}
        </span>
        {isCounted && mainCount + mentionCount > 0 && (
          <a href={buildHref([['f.$mentions', term]])}>
            Every mention: {formatCount(mainCount + mentionCount, 'document')}
          </a>
        )}
      </p>
      <div class="with-aside">
        <section
          aria-label="Documents"
          aria-busy={[mainQuery, mentionQuery, sourceQuery].some(({ isLoading }) => isLoading)}
        >
          {sourceHits.length > 0 && <h2 class="label hits-heading">The document you came from</h2>}
          <HitList hits={sourceHits} context={context} />
          {mainQuery.data && !!mainCount && renderList('Documents about it', mainQuery.data, 'page')}
          {mentionQuery.data &&
            !!mentionCount &&
            renderList('Other documents that mention it', mentionQuery.data, 'mentionPage')}
          {mainCount === 0 && mentionCount === 0 && (
            <Notice title="No document here has this term">
              <a href="?view=index">See the terms that this collection does use</a>
            </Notice>
          )}
        </section>
        <aside aria-label="Related terms">
          <h2 class="label">Related terms</h2>
          <ul class="term-list">
            {relatedQuery.data?.terms.map((related) => (
              <li key={related.term}>
                <a href={getTermHref(related)} dir="auto">
                  {related.term}
                </a>
              </li>
            ))}
          </ul>
          {relatedQuery.data?.terms.length === 0 && <p class="hint">No other main term shares a document with it.</p>}
        </aside>
      </div>
    </>
  );
}
