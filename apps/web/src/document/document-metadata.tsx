import type { Document } from '@termwise/engine';
import type { JSX } from 'preact';
import { formatCount, getFieldEntries, isVisibleText, truncateText } from '../format.ts';

/** Longer values, in characters, are collapsed so that the text stays in the viewport. */
const MAX_INLINE_LENGTH = 160;

/** Lists a document's metadata fields. */
export function DocumentMetadata({ document: { id, title, text, ...fields } }: { document: Document }): JSX.Element {
  const entries = [
    ...getFieldEntries(fields),
    ...(fields.$pages ? [['Length', formatCount(fields.$pages.length, 'page')]] : []),
    ...(isVisibleText(title) ? [['Id', id]] : []),
    ...(fields.$source && fields.$source !== id ? [['Source', fields.$source]] : []),
  ];
  return (
    <div class="metadata">
      <dl>
        {entries
          .filter(([, value]) => value.length <= MAX_INLINE_LENGTH)
          .map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd dir="auto">{value}</dd>
            </div>
          ))}
      </dl>
      {entries
        .filter(([, value]) => value.length > MAX_INLINE_LENGTH)
        .map(([label, value]) => (
          <details key={label}>
            <summary>{label}</summary>
            <p dir="auto">{truncateText(value, 100_000)}</p>
          </details>
        ))}
    </div>
  );
}
