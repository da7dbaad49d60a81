import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { navigate } from '../state/navigation.ts';
import { refreshQueries, useQuery } from '../state/queries.ts';
import { useDebouncedValue } from '../state/use-debounced-value.ts';
import { applyPrefixCompletion, applySuggestion, splitLastOperand } from './completion.ts';
import { getSearchHref, parseSearchState, type SearchState } from './search-state.ts';
import { getSuggestionId, SUGGESTION_LIST_ID, Suggestions } from './suggestions.tsx';

const SEARCH_DEBOUNCE_MS = 180;

/** A search-as-you-type combobox. Consecutive edits share one history entry. */
export function SearchBox({ search }: { search: SearchState }): JSX.Element {
  const [text, setText] = useState(search.q);
  const [isSuggesting, setIsSuggesting] = useState(false);
  const [activeIndex, setActiveIndex] = useState(-1);
  const inputRef = useRef<HTMLInputElement>(null);
  const typingState = useRef<{ timer?: number; href?: string; isEditing: boolean }>({ isEditing: false }).current;

  const debouncedText = useDebouncedValue(text, SEARCH_DEBOUNCE_MS / 3);
  const [, operand] = splitLastOperand(debouncedText);
  const suggestOptions = isSuggesting && operand.trim() ? { q: operand, limit: 6 } : undefined;
  const suggestQuery = useQuery('suggest', suggestOptions, { isOptional: true });
  const suggestions = suggestQuery.data?.terms ?? [];
  const activeSuggestion = suggestions[activeIndex];

  // Resets the input when a link or the Back button changes the URL.
  useLayoutEffect(() => {
    if (location.href === typingState.href) return;
    cancelPendingSearch();
    typingState.href = undefined;
    typingState.isEditing = false;
    setText(search.q);
    setIsSuggesting(false);
  }, [location.href]);

  useEffect(() => {
    if (!location.search) inputRef.current?.focus();
    const focusOnSlash = (event: KeyboardEvent): void => {
      if (event.key !== '/' || (event.target as Element).matches('textarea, select, [type=search]')) return;
      event.preventDefault();
      inputRef.current?.focus();
      inputRef.current?.select();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  function cancelPendingSearch(): void {
    clearTimeout(typingState.timer);
    typingState.timer = undefined;
  }

  /** Typing and Enter complete the last word alike, so that Enter does not change the results. */
  function scheduleSearch(input: string, delayMs: number, isComplete: boolean, onNavigate?: () => void): void {
    cancelPendingSearch();
    setText(input);
    const timer = window.setTimeout(async () => {
      const q = isComplete ? input : await applyPrefixCompletion(input);
      if (typingState.timer !== timer) return;
      const currentSearch = parseSearchState(new URLSearchParams(location.search));
      navigate(getSearchHref(currentSearch, { q }), { replace: typingState.isEditing });
      typingState.href = location.href;
      typingState.isEditing = true;
      onNavigate?.();
    }, delayMs);
    typingState.timer = timer;
  }

  function handleInput(input: string): void {
    setActiveIndex(-1);
    setIsSuggesting(true);
    scheduleSearch(input, SEARCH_DEBOUNCE_MS, false);
  }

  function submitQuery(suggestion?: string): void {
    setIsSuggesting(false);
    const isComplete = suggestion !== undefined || (text === search.q && !typingState.isEditing);
    scheduleSearch(suggestion ? applySuggestion(text, suggestion) : text, 0, isComplete, () => {
      typingState.isEditing = false;
      // An unchanged query is sent again, as the index or the server's state may have changed.
      refreshQueries();
    });
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const direction = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    const isDismissal = event.key === 'Escape' && suggestions.length > 0;
    if (event.isComposing || !(direction || isDismissal)) return;
    event.preventDefault();
    setIsSuggesting(!isDismissal);
    // The index wraps around through -1, which selects the typed text.
    const optionCount = suggestions.length + 1;
    setActiveIndex(isDismissal ? -1 : ((activeIndex + 1 + direction + optionCount) % optionCount) - 1);
  }

  return (
    <search class="search-box">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submitQuery(activeSuggestion?.term);
        }}
      >
        <input
          ref={inputRef}
          type="search"
          role="combobox"
          aria-label="Search the collection"
          aria-autocomplete="list"
          aria-controls={SUGGESTION_LIST_ID}
          aria-expanded={suggestions.length > 0}
          aria-activedescendant={activeSuggestion && getSuggestionId(activeIndex)}
          placeholder="Words, a phrase or a question"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          dir="auto"
          value={text}
          onInput={(event) => handleInput(event.currentTarget.value)}
          onKeyDown={handleKeyDown}
          onBlur={() => setIsSuggesting(false)}
        />
        <button type="submit" aria-label="Search">
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M13 13l4.5 4.5M14.5 8.5a6 6 0 1 1-12 0 6 6 0 0 1 12 0" />
          </svg>
        </button>
        <Suggestions terms={suggestions} activeIndex={activeIndex} onSelect={submitQuery} />
      </form>
    </search>
  );
}
