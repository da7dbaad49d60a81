import type { JSX } from 'preact';
import { Disclosure } from '../components/disclosure.tsx';
import { getDisplayTitle, truncateText } from '../format.ts';
import { getDocumentHref } from '../hrefs.ts';
import { useQuery } from '../state/queries.ts';

export function SimilarDocuments({ id }: { id: string }): JSX.Element {
  const similarQuery = useQuery('similar', { id, limit: 6 });
  return (
    <Disclosure title="Similar documents">
      {similarQuery.data?.hits.length === 0 && <p class="hint">No other document shares its terms.</p>}
      <ul class="similar">
        {similarQuery.data?.hits.map((hit) => (
          <li key={hit.id}>
            <a href={getDocumentHref(hit.id)} dir="auto">
              {truncateText(getDisplayTitle(hit), 120)}
            </a>
            <p class="hint" dir="auto">
              {hit.snippet}
            </p>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
