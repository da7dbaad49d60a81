import { Fragment, type JSX } from 'preact';

interface Props {
  label: string;
  /** The current page, starting from 1. */
  page: number;
  pageCount: number;
  /** `jump` and `change` preserve the state of the view. */
  cause?: 'jump' | 'change';
  getPageHref(page: number): string;
}

export function Pager({ label, page, pageCount, cause, getPageHref }: Props): JSX.Element | null {
  if (pageCount < 2) return null;
  const nearbyPages = [page - 2, page - 1, page, page + 1, page + 2];
  const visiblePages = [...new Set([1, ...nearbyPages, pageCount])].filter(
    (pageNumber) => pageNumber >= 1 && pageNumber <= pageCount,
  );
  return (
    <nav class="pager" aria-label={label}>
      {page > 1 && (
        <a data-cause={cause} href={getPageHref(Math.min(page - 1, pageCount))} rel="prev">
          Previous
        </a>
      )}
      {visiblePages.map((pageNumber, i) => (
        <Fragment key={pageNumber}>
          {pageNumber > visiblePages[i - 1] + 1 && <span aria-hidden="true">…</span>}
          <a data-cause={cause} href={getPageHref(pageNumber)} aria-current={pageNumber === page ? 'page' : undefined}>
            {pageNumber.toLocaleString('en')}
          </a>
        </Fragment>
      ))}
      {page < pageCount && (
        <a data-cause={cause} href={getPageHref(page + 1)} rel="next">
          Next
        </a>
      )}
    </nav>
  );
}
