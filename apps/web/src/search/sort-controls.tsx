import type { IndexStats } from '@termwise/client';
import type { Ranking, SearchMode } from '@termwise/engine';
import type { JSX } from 'preact';
import { LabeledSelect } from '../components/labeled-select.tsx';
import { formatFieldLabel } from '../format.ts';
import { getCustomFields } from './facets.tsx';
import { type SearchState, updateSearch } from './search-state.ts';

const RANKING_OPTIONS: [Ranking, string][] = [
  ['stw', 'Tag weights'],
  ['thesis', 'STW*IDF as printed'],
  ['bm25', 'BM25'],
];

const MODE_OPTIONS: [SearchMode | '', string][] = [
  ['', 'Words and meaning'],
  ['lexical', 'Words only'],
  ['semantic', 'Meaning only'],
];

export function SortControls({ search, stats }: { search: SearchState; stats: IndexStats }): JSX.Element {
  const sortOptions = getCustomFields(stats).flatMap((field): [string, string][] => [
    [field, `${formatFieldLabel(field)}, ascending`],
    [`-${field}`, `${formatFieldLabel(field)}, descending`],
  ]);
  return (
    <div class="sort-controls">
      {stats.embeddingModel && (
        <LabeledSelect
          label="Match"
          value={search.mode}
          options={MODE_OPTIONS}
          onChange={(mode) => updateSearch(search, { mode })}
        />
      )}
      <LabeledSelect
        label="Ranking"
        value={search.ranking}
        options={RANKING_OPTIONS}
        onChange={(ranking) => updateSearch(search, { ranking })}
      />
      {sortOptions.length > 0 && (
        <LabeledSelect
          label="Order"
          value={search.sort}
          options={[['', 'Best first'], ...sortOptions]}
          onChange={(sort) => updateSearch(search, { sort })}
        />
      )}
    </div>
  );
}
