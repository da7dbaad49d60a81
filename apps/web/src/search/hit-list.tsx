import type { Hit } from '@termwise/engine';
import type { JSX } from 'preact';
import { HighlightedText } from '../components/highlighted-text.tsx';
import { formatFieldLabel, getDisplayTitle, getFieldEntries, truncateText } from '../format.ts';
import { getDocumentHref, type ReadingContext } from '../hrefs.ts';
import { useEntryState } from '../state/navigation.ts';
import { Explanation } from './explanation.tsx';
import type { RelevanceSelection } from './feedback.tsx';

interface Props {
  context: ReadingContext;
  selection?: RelevanceSelection;
  /** The field that the hits are sorted by, which is then always shown. */
  sortField?: string;
}

export function HitList({ hits, ...props }: Props & { hits: Hit[] }): JSX.Element {
  return (
    <ol class="hits">
      {hits.map((hit) => (
        <HitItem key={hit.id} hit={hit} {...props} />
      ))}
    </ol>
  );
}

function HitItem({ hit, context, selection, sortField }: Props & { hit: Hit }): JSX.Element {
  const [isExplanationOpen, setIsExplanationOpen] = useEntryState(`explanation ${hit.id}`, false);
  const { id, snippet, passage, explanation, section } = hit;
  const title = getDisplayTitle(hit);
  const headingPath = section?.headings.filter((heading) => heading !== title).join(' › ');
  const matchOffset = passage?.field === 'text' ? passage.start + (hit.highlights?.[0]?.[0] ?? 0) : undefined;
  const isSelected = selection?.ids.includes(id);
  return (
    <li class="hit">
      <h2 dir="auto">
        <a href={getDocumentHref(id, hit.highlights?.length || section?.start ? matchOffset : undefined, context)}>
          <HighlightedText text={title} spans={title === hit.title ? hit.titleHighlights : []} />
        </a>
      </h2>
      {headingPath && (
        <p class="heading-path" dir="auto">
          {headingPath}
        </p>
      )}
      {snippet && passage?.field !== 'title' && (
        <p class="snippet" dir="auto">
          {!!passage?.start && '… '}
          <HighlightedText text={snippet} spans={hit.highlights} />
          {!/\p{Sentence_Terminal}\P{L}{0,2}$/u.test(snippet) && ' …'}
        </p>
      )}
      <div class="hit-footer">
        <p class="details">
          {formatHitDetails(hit, sortField).map((detail) => (
            <bdi key={detail}>{detail}</bdi>
          ))}
        </p>
        {(!!explanation?.length || hit.scoreParts) && (
          <button
            type="button"
            class="link explanation-toggle"
            aria-expanded={isExplanationOpen}
            onClick={() => setIsExplanationOpen(!isExplanationOpen)}
          >
            Why this result
          </button>
        )}
        {selection && (
          <label class="relevance-toggle">
            <input
              type="checkbox"
              aria-label={`Relevant: ${truncateText(title, 100)}`}
              checked={isSelected}
              onChange={() =>
                selection.set(isSelected ? selection.ids.filter((otherId) => otherId !== id) : [...selection.ids, id])
              }
            />
            Relevant
          </label>
        )}
      </div>
      {isExplanationOpen && <Explanation hit={hit} />}
    </li>
  );
}

function formatHitDetails(hit: Hit, sortField = ''): string[] {
  const { id, page, fields = {} } = hit;
  const sortLabel = formatFieldLabel(sortField).toLowerCase();
  const isSortField = ([label]: [string, string]): boolean =>
    sortField !== '' && label.toLowerCase().endsWith(sortLabel);
  // Numeric arrays, such as vectors or cited ids, are omitted because they are not informative.
  const fieldDetails = getFieldEntries(fields)
    .filter(([, text]) => !text.includes(';') || /\p{L}/u.test(text))
    .sort((a, b) => Number(isSortField(b)) - Number(isSortField(a)))
    .map(([label, text]) => `${label}: ${text}`);
  const details = [...fieldDetails.slice(0, 3), page && `Page ${page}`, getDisplayTitle(hit) !== id && `Id: ${id}`];
  return details.flatMap((detail) => (detail ? [truncateText(detail, 70)] : []));
}
