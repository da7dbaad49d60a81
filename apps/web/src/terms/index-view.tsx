import type { JSX } from 'preact';
import { Loading, Notice } from '../components/notice.tsx';
import { Pager } from '../components/pager.tsx';
import { TermList } from '../components/term-list.tsx';
import { buildHref } from '../hrefs.ts';
import { useTitle } from '../state/navigation.ts';
import { useQuery } from '../state/queries.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz#'];
const TERMS_PER_PAGE = 240;

export function IndexView({ letter, page }: { letter: string; page: number }): JSX.Element {
  const letterLabel = letter === '#' ? 'Digits and symbols' : letter.toUpperCase();
  useTitle(`Index: ${letterLabel}`);
  // Terms beyond this page are fetched to compute the page count.
  const termsQuery = useQuery('browse', { letter, offset: (page - 1) * TERMS_PER_PAGE, limit: 10_000 });
  const terms = termsQuery.data?.terms;
  return (
    <>
      <h1>Index</h1>
      <p class="subtitle">The collection’s main terms, each with the number of documents that are about it.</p>
      <nav class="pager letters" aria-label="Letters">
        {LETTERS.map((linkLetter) => (
          <a key={linkLetter} href={getIndexHref(linkLetter)} aria-current={linkLetter === letter ? 'page' : undefined}>
            {linkLetter.toUpperCase()}
          </a>
        ))}
      </nav>
      <section aria-label={letterLabel} aria-busy={termsQuery.isLoading}>
        {!terms && termsQuery.isLoading && <Loading>Loading the terms…</Loading>}
        {terms?.length === 0 && (
          <Notice title="No terms here">
            <p>The index lists only the main terms. A search finds every word.</p>
          </Notice>
        )}
        {terms && <TermList terms={terms.slice(0, TERMS_PER_PAGE)} />}
        <Pager
          label="Pages of terms"
          page={page}
          pageCount={page - 1 + Math.ceil((terms?.length ?? 0) / TERMS_PER_PAGE)}
          getPageHref={(pageNumber) => getIndexHref(letter, pageNumber)}
        />
      </section>
    </>
  );
}

function getIndexHref(letter: string, page = 1): string {
  return buildHref([
    ['view', 'index'],
    ['letter', letter],
    ['page', page > 1 ? page : undefined],
  ]);
}
