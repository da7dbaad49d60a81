import type { CollectionTerm } from '@termwise/engine';
import type { JSX } from 'preact';
import { getTermHref } from '../hrefs.ts';

/** Lists terms with their document counts. Each term links to its top-ranked documents. */
export function TermList({ terms }: { terms: CollectionTerm[] }): JSX.Element {
  return (
    <ul class="term-list columns">
      {terms.map(({ term, documents }) => (
        <li key={term}>
          <a href={getTermHref({ term })} dir="auto">
            {term}
          </a>
          <span class="numeric-value">
            {documents.toLocaleString('en')}
            <span class="visually-hidden">{documents === 1 ? ' document' : ' documents'}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
