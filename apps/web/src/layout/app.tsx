import type { IndexStats } from '@termwise/client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { DocumentView } from '../document/document-view.tsx';
import { PasteView } from '../document/paste-view.tsx';
import { parsePageNumber } from '../hrefs.ts';
import { isEmptySearch, parseSearchState } from '../search/search-state.ts';
import { SearchView } from '../search/search-view.tsx';
import { useLocation } from '../state/navigation.ts';
import { useQuery, useViewError } from '../state/queries.ts';
import { IndexView } from '../terms/index-view.tsx';
import { TermView } from '../terms/term-view.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { HomeView } from './home-view.tsx';
import { TokenForm } from './token-form.tsx';
import { ViewError } from './view-error.tsx';

export function App(): JSX.Element {
  const params = useLocation();
  const error = useViewError();
  const isTokenRequired = error?.code === 'unauthorized';
  // The statistics are read again at each navigation. If that fails, the view stays mounted with the previous ones.
  const stats = useRef<IndexStats>();
  stats.current = useQuery('stats', {}, { revision: params }).data ?? stats.current;
  return (
    <>
      <Header params={params} isTokenRequired={isTokenRequired} />
      <main tabIndex={-1}>
        {isTokenRequired ? <TokenForm /> : error && <ViewError error={error} />}
        <div hidden={isTokenRequired}>{stats.current && <CurrentView params={params} stats={stats.current} />}</div>
      </main>
      <Footer stats={isTokenRequired ? undefined : stats.current} />
    </>
  );
}

function CurrentView({ params, stats }: { params: URLSearchParams; stats: IndexStats }): JSX.Element {
  const getParam = (name: string): string | undefined => params.get(name) || undefined;
  const [id, term, view] = [getParam('doc'), getParam('term'), getParam('view')];
  const offset = params.has('at') ? Number(params.get('at')) || 0 : undefined;
  const page = parsePageNumber(params);
  if (id)
    return (
      <DocumentView key={id} id={id} offset={offset} context={{ q: getParam('q'), markedQuery: getParam('mark') }} />
    );
  if (term) {
    const mentionPage = parsePageNumber(params, 'mentions');
    return <TermView key={term} location={{ term, sourceId: getParam('from'), page, mentionPage }} />;
  }
  if (view === 'index') return <IndexView letter={getParam('letter') ?? 'a'} page={page} />;
  if (view === 'paste') return <PasteView offset={offset} />;
  const search = parseSearchState(params);
  return isEmptySearch(search) ? <HomeView stats={stats} /> : <SearchView search={search} stats={stats} />;
}
