import type { SearchResult } from '@termwise/engine';
import type { JSX } from 'preact';
import { getSearchHref, type SearchState } from './search-state.ts';

const TYPO_NOTICE_CODE = 'typo-corrected';

/** Returns the query that was searched instead of the typed one, if typos were corrected. */
export function getCorrectedQuery({ notices, didYouMean }: SearchResult): string | undefined {
  return notices.some(({ code }) => code === TYPO_NOTICE_CODE) ? didYouMean : undefined;
}

/** Shows how the query was interpreted, if that differs from the input. */
export function QueryNotices({ search, result }: { search: SearchState; result: SearchResult }): JSX.Element {
  const { didYouMean, notices } = result;
  const isCorrected = getCorrectedQuery(result) !== undefined;
  const correctionLink = didYouMean && <a href={getSearchHref(search, { q: didYouMean })}>{didYouMean}</a>;
  return (
    <>
      {isCorrected && (
        <p class="did-you-mean">
          Showing results for {correctionLink}. Search instead for{' '}
          <a href={getSearchHref(search, { typos: false })}>{search.q}</a>.
        </p>
      )}
      {correctionLink && !isCorrected && <p class="did-you-mean">Did you mean {correctionLink}?</p>}
      {notices
        .filter(({ code }) => !isCorrected || code !== TYPO_NOTICE_CODE)
        .map(({ message }) => (
          <p key={message} class="query-notice" role="note">
            {message}
          </p>
        ))}
    </>
  );
}
