import type { IndexStats } from '@termwise/client';
import type { JSX } from 'preact';
import { formatCount } from '../format.ts';
import { switchToken } from '../state/queries.ts';
import { getToken } from '../state/token.ts';

export function Footer({ stats }: { stats?: IndexStats }): JSX.Element {
  return (
    <footer class="footer">
      {stats && <span>{`${formatCount(stats.documents, 'document')}, ${formatCount(stats.words, 'word')}`}</span>}
      <a href="api/openapi.json">API description</a>
      {getToken() && (
        <button type="button" class="link" onClick={() => switchToken(undefined)}>
          Forget the token
        </button>
      )}
    </footer>
  );
}
