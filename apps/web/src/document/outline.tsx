import type { Document } from '@termwise/engine';
import type { JSX } from 'preact';
import { Disclosure } from '../components/disclosure.tsx';
import { truncateText } from '../format.ts';

const MAX_LEVELS = 3;

interface Props {
  document: Document;
  offset?: number;
  getOffsetHref(offset: number): string;
}

/** Lists the headings of the three outermost levels, and marks the one that encloses `offset`. */
export function Outline({
  document: { text, $headings = [], $headingLevels },
  offset = -1,
  getOffsetHref,
}: Props): JSX.Element | null {
  const levels = [...new Set($headingLevels ?? [1])].sort((a, b) => a - b).slice(0, MAX_LEVELS);
  const entries = $headings
    .map(([start, end], i) => ({
      start,
      label: text.slice(start, end).trim(),
      depth: levels.indexOf($headingLevels?.[i] ?? 1),
    }))
    .filter(({ label, depth }) => label && depth >= 0);
  if (entries.length < 2) return null;
  const currentEntry = entries.findLast(({ start }) => start <= offset);
  return (
    <Disclosure title="Outline">
      <ol class="outline">
        {entries.map((entry) => (
          <li key={entry.start} class={`depth-${entry.depth}`}>
            <a
              href={getOffsetHref(entry.start)}
              data-cause="jump"
              dir="auto"
              aria-current={entry === currentEntry ? 'location' : undefined}
            >
              {truncateText(entry.label, 100)}
            </a>
          </li>
        ))}
      </ol>
    </Disclosure>
  );
}
