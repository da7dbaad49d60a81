import type { JSX } from 'preact';
import { SearchBox } from '../search/search-box.tsx';
import { parseSearchState } from '../search/search-state.ts';

const NAVIGATION_LINKS = [
  { view: 'search', href: './', label: 'Search' },
  { view: 'index', href: '?view=index', label: 'Index A–Z' },
  { view: 'paste', href: '?view=paste', label: 'Paste a text' },
];

export function Header({
  params,
  isTokenRequired,
}: {
  params: URLSearchParams;
  isTokenRequired: boolean;
}): JSX.Element {
  const currentView = params.get('view') ?? (params.has('term') ? 'index' : params.has('doc') ? 'document' : 'search');
  return (
    <header class="header">
      <button type="button" class="skip-link" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the content
      </button>
      <a class="logo" href="./">
        <img src="assets/icon.svg" alt="" width="28" height="28" />
        Termwise
      </a>
      {!isTokenRequired && <SearchBox search={parseSearchState(params)} />}
      {!isTokenRequired && (
        <nav aria-label="Sections">
          {NAVIGATION_LINKS.map(({ view, href, label }) => (
            <a key={view} href={href} aria-current={view === currentView ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}
