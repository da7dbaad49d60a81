import type { WeightedTerm } from '@termwise/engine';
import type { JSX } from 'preact';
import { formatCount } from '../format.ts';
import { Observable, useObservable } from '../state/observable.ts';
import { getSearchHref, type SearchState } from './search-state.ts';

/** The ids of the hits that are marked as relevant. They are added to the URL when the user searches again. */
export interface RelevanceSelection {
  ids: string[];
  set(ids: string[]): void;
}

/** Module state, so that the selection persists while the user visits a document and returns. */
const lastSelection = new Observable({ searchKey: '', ids: [] as string[] });

/** Once the selection is in the URL, Back or "Search without them" must not offer it again. */
function clearSelection(): void {
  lastSelection.value = { searchKey: '', ids: [] };
}

export function useRelevanceSelection({ q, relevant }: SearchState): RelevanceSelection {
  const searchKey = JSON.stringify([q.trim(), relevant]);
  const selection = useObservable(lastSelection);
  return {
    ids: selection.searchKey === searchKey ? selection.ids : relevant,
    set: (ids) => lastSelection.set({ searchKey, ids }),
  };
}

export function FeedbackBar({
  search,
  selection,
}: {
  search: SearchState;
  selection: RelevanceSelection;
}): JSX.Element | null {
  const { ids } = selection;
  if (ids.length === search.relevant.length && ids.every((id) => search.relevant.includes(id))) return null;
  return (
    <div class="feedback-bar">
      <span role="status">{formatCount(ids.length, 'result')} marked as relevant</span>
      <button type="button" class="link" onClick={() => selection.set(search.relevant)}>
        Undo
      </button>
      <a class="button primary" href={getSearchHref(search, { relevant: ids })} onClick={clearSelection}>
        Search again
      </a>
    </div>
  );
}

export function AddedTerms({ search, terms }: { search: SearchState; terms?: WeightedTerm[] }): JSX.Element | null {
  if (search.relevant.length === 0) return null;
  const visibleTerms = terms?.slice(0, 12).map(({ term }) => term) ?? [];
  const hiddenCount = (terms?.length ?? 0) - visibleTerms.length;
  return (
    <p class="added-terms">
      <strong>Added from {formatCount(search.relevant.length, 'relevant document')}:</strong> {visibleTerms.join(', ')}
      {hiddenCount > 0 && ` and ${hiddenCount} more`}.{' '}
      <a href={getSearchHref(search, { relevant: [] })}>Search without them</a>
    </p>
  );
}
