import type { IndexStats } from '@termwise/client';
import type { JSX } from 'preact';
import { TermList } from '../components/term-list.tsx';
import { formatCount } from '../format.ts';
import { useTitle } from '../state/navigation.ts';
import { refreshQueries, useQuery } from '../state/queries.ts';

const SYNTAX_EXAMPLES = [
  ['"exact phrase"', 'these words, in this order'],
  ['+must -not', 'require or exclude a word'],
  ['cats OR dogs', 'also AND, NOT and parentheses'],
  ['title:word', 'in one field only'],
  ['librar*', 'words with this prefix'],
  ['katalog~', 'words with a similar spelling'],
];

export function HomeView({ stats }: { stats: IndexStats }): JSX.Element {
  useTitle(undefined);
  const topTermsQuery = useQuery('search', { facets: ['$terms'], facetLimit: 24, limit: 0, snippets: false });
  const terms = topTermsQuery.data?.facets?.$terms.map(({ value, count }) => ({ term: value, documents: count }));
  if (stats.documents === 0) {
    return (
      <div class="notice">
        <h1>This index is empty</h1>
        <p>
          Add files with <code>termwise index ./papers --index DIRECTORY</code>, where <code>DIRECTORY</code> is this
          server’s index. The server printed the exact command when it started, and can keep running.
        </p>
        <button type="button" onClick={refreshQueries}>
          Check again
        </button>
      </div>
    );
  }
  return (
    <div class="home">
      <h1>Search {formatCount(stats.documents, 'document')}</h1>
      <p class="subtitle">Type a few words, a question or a whole paragraph. Every result can show why it matched.</p>
      <div class="with-aside">
        <section>
          <h2 class="label">What the collection is about</h2>
          {terms && <TermList terms={terms} />}
          <p class="index-link">
            <a href="?view=index">All index terms, A to Z</a>
          </p>
        </section>
        <section>
          <h2 class="label">Query syntax</h2>
          <dl class="syntax-examples">
            {SYNTAX_EXAMPLES.map(([example, description]) => (
              <div key={example}>
                <dt>
                  <code>{example}</code>
                </dt>
                <dd>{description}</dd>
              </div>
            ))}
          </dl>
          <p class="hint">
            Press <kbd>/</kbd> anywhere to search.
          </p>
        </section>
      </div>
    </div>
  );
}
