import type { TermStructure } from '@termwise/engine';
import type { JSX } from 'preact';
import { truncateText } from '../format.ts';

interface Props {
  structure: TermStructure;
  /** If set, each sentence links to its offset in the text. */
  getOffsetHref?(offset: number): string;
}

export function Summary({ structure: { text, summary, sentences }, getOffsetHref }: Props): JSX.Element | null {
  if (summary.length === 0 || summary.length === sentences.length) return null;
  return (
    <section class="summary">
      <h2 class="label">Summary</h2>
      {summary.map(([start, end]) => (
        <p key={start} dir="auto">
          {truncateText(text.slice(start, end), 600)}{' '}
          {getOffsetHref && (
            <a href={getOffsetHref(start)} data-cause="jump">
              In context
            </a>
          )}
        </p>
      ))}
    </section>
  );
}
