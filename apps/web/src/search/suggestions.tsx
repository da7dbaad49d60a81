import type { CollectionTerm } from '@termwise/engine';
import type { JSX } from 'preact';

export const SUGGESTION_LIST_ID = 'suggestions';

export function getSuggestionId(index: number): string {
  return `suggestion-${index}`;
}

interface Props {
  terms: CollectionTerm[];
  activeIndex: number;
  onSelect(term: string): void;
}

/** The listbox of `SearchBox`, which retains the focus and handles the keyboard events. */
export function Suggestions({ terms, activeIndex, onSelect }: Props): JSX.Element {
  return (
    <div
      id={SUGGESTION_LIST_ID}
      class="suggestions"
      role="listbox"
      aria-label="Index terms"
      hidden={terms.length === 0}
    >
      {terms.map(({ term }, i) => (
        <div
          key={term}
          id={getSuggestionId(i)}
          role="option"
          tabIndex={-1}
          aria-selected={i === activeIndex}
          onMouseDown={(event) => {
            event.preventDefault();
            onSelect(term);
          }}
        >
          <bdi>{term}</bdi>
        </div>
      ))}
    </div>
  );
}
