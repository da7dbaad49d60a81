import type { Span } from '@termwise/engine';
import type { JSX } from 'preact';
import { navigate } from '../state/navigation.ts';

interface Props {
  marks: Span[];
  offset?: number;
  getOffsetHref(offset: number): string;
}

/** Steps through the query's matches in all parts of the text, and wraps around. */
export function MatchNavigator({ marks, offset = -1, getOffsetHref }: Props): JSX.Element | null {
  if (marks.length === 0) return null;
  const starts = marks.map(([start]) => start);
  const currentIndex = starts.indexOf(offset);
  const count = starts.length.toLocaleString('en');
  const scrollToMatch = (start: number): void => navigate(getOffsetHref(start), { replace: true, cause: 'jump' });
  return (
    <div class="match-navigator">
      <span role="status">
        {currentIndex < 0
          ? `${count} ${starts.length === 1 ? 'match' : 'matches'}`
          : `Match ${(currentIndex + 1).toLocaleString('en')} of ${count}`}
      </span>
      <button
        type="button"
        aria-label="Previous match"
        onClick={() => scrollToMatch(starts.findLast((start) => start < offset) ?? starts[starts.length - 1])}
      >
        Previous
      </button>
      <button
        type="button"
        aria-label="Next match"
        onClick={() => scrollToMatch(starts.find((start) => start > offset) ?? starts[0])}
      >
        Next
      </button>
    </div>
  );
}
