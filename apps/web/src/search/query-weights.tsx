import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CollapsibleList } from '../components/collapsible-list.tsx';
import { navigate } from '../state/navigation.ts';
import { useQuery } from '../state/queries.ts';
import { getSearchHref, type SearchState, updateSearch } from './search-state.ts';

export function QueryWeights({ search }: { search: SearchState }): JSX.Element | null {
  const { q, ranking, typos, weights } = search;
  // The order and the scale come from the query without overrides, so that sliders do not move during a drag.
  const terms = useQuery('search', q.trim() ? { q, ranking, typos, limit: 0, snippets: false } : undefined).data?.terms;
  if (!terms?.length) return null;
  const maxWeight = Math.ceil(2 * terms.reduce((max, { weight }) => Math.max(max, weight), 0.5));

  const setWeight = (term: string, weight: number | undefined): void => {
    const updatedWeights = new Map(weights);
    if (weight === undefined) updatedWeights.delete(term);
    else updatedWeights.set(term, weight);
    // Repeated changes to one slider replace the history entry instead of adding one for each key press.
    navigate(getSearchHref(search, { weights: updatedWeights }), { replace: !!weight && weights.has(term) });
  };
  return (
    <fieldset class="weights">
      <legend class="label">Weights in your query</legend>
      <CollapsibleList name="weights" class="weight-list" collapsedLength={8}>
        {terms.map(({ term, weight }) => (
          <WeightSlider
            key={term}
            term={term}
            weight={weights.get(term) ?? weight}
            max={maxWeight}
            onChange={setWeight}
          />
        ))}
      </CollapsibleList>
      {weights.size > 0 && (
        <button type="button" class="link list-action" onClick={() => updateSearch(search, { weights: new Map() })}>
          Reset the weights
        </button>
      )}
    </fieldset>
  );
}

interface Props {
  term: string;
  weight: number;
  max: number;
  onChange(term: string, weight: number | undefined): void;
}

function WeightSlider({ term, weight, max, onChange }: Props): JSX.Element {
  const [sliderValue, setSliderValue] = useState(weight);
  useLayoutEffect(() => setSliderValue(weight), [weight]);
  return (
    <li class={weight ? undefined : 'disabled'}>
      <label>
        <input type="checkbox" checked={weight > 0} onChange={() => onChange(term, weight ? 0 : undefined)} />
        <bdi>{term}</bdi>
      </label>
      <input
        type="range"
        aria-label={`Weight of ${term}`}
        min={0}
        max={max}
        step={0.05}
        value={sliderValue}
        onInput={(event) => setSliderValue(event.currentTarget.valueAsNumber)}
        onChange={(event) => onChange(term, event.currentTarget.valueAsNumber)}
      />
      <span class="numeric-value">{sliderValue ? sliderValue.toFixed(2) : 'off'}</span>
    </li>
  );
}
