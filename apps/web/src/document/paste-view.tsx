import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../components/notice.tsx';
import { formatCount } from '../format.ts';
import { buildHref } from '../hrefs.ts';
import { useTitle } from '../state/navigation.ts';
import { useQuery } from '../state/queries.ts';
import { useDebouncedValue } from '../state/use-debounced-value.ts';
import { AnnotatedText } from './annotated-text.tsx';
import { getTermLimit, Topics } from './topics.tsx';

/** Module state, so that the text persists while the user visits a term and returns. It is never put in the URL. */
let lastText = '';
/** In characters. Any such text fits in a request. */
const MAX_TEXT_LENGTH = 1_000_000;

export function PasteView({ offset }: { offset?: number }): JSX.Element {
  useTitle('Paste a text');
  const [draft, setDraft] = useState(lastText);
  lastText = draft;
  const text = useDebouncedValue(draft, 300);
  const isTooLong = text.length > MAX_TEXT_LENGTH;
  const structureQuery = useQuery(
    'structure',
    text.trim() && !isTooLong ? { text, limit: getTermLimit(text.length) } : undefined,
  );
  const structure = structureQuery.data;
  const getOffsetHref = (targetOffset: number): string =>
    buildHref([
      ['view', 'paste'],
      ['at', String(targetOffset)],
    ]);
  return (
    <div class="document-layout">
      <div>
        <h1>
          <label for="paste-input">Paste a text</label>
        </h1>
        <p class="subtitle">
          See the terms that an indexer would choose for it. The text is not added to the collection.
        </p>
        <textarea
          id="paste-input"
          class="paste-input"
          rows={8}
          dir="auto"
          placeholder="An abstract, an article or a chapter"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <p class="hint" role="status">
          {structureQuery.isLoading
            ? 'Extracting index terms…'
            : structure && formatCount(structure.terms.length, 'index term')}
        </p>
        {isTooLong && (
          <Notice title="This text is too long">
            <p>
              It has {formatCount(text.length, 'character')}, and the limit is {MAX_TEXT_LENGTH.toLocaleString('en')}.
              Shorten it, or run <code>termwise terms</code> on its file.
            </p>
          </Notice>
        )}
      </div>
      <aside class="document-sidebar" aria-label="Topics" aria-busy={structureQuery.isLoading}>
        {structure && <Topics terms={structure.terms} />}
      </aside>
      {structure && (
        <AnnotatedText
          text={structure.text}
          analysis={{ structure, start: 0 }}
          offset={offset}
          getOffsetHref={getOffsetHref}
        />
      )}
    </div>
  );
}
