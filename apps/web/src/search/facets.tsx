import type { IndexStats } from '@termwise/client';
import type { FacetCount, SearchResult } from '@termwise/engine';
import type { JSX } from 'preact';
import type { Routes } from '../api.ts';
import { CollapsibleList } from '../components/collapsible-list.tsx';
import { formatCount, formatFieldLabel } from '../format.ts';
import { useQuery } from '../state/queries.ts';
import { RangeControl } from './range-control.tsx';
import { getFilterValues, removeFilter, type SearchState, toMatchOptions, updateSearch } from './search-state.ts';

const MAX_CUSTOM_FIELDS = 12;
const MAX_FACET_VALUES = 20;
/** A field of numbers or dates with more values than this gets a range control. */
const MAX_LISTED_QUANTITIES = 8;
const FILE_FIELDS = ['$type', '$directory', '$modified', '$source'];

/** Returns the user-defined fields that can be used for facets and sorting. */
export function getCustomFields({ fields }: IndexStats): string[] {
  return fields
    .filter(({ name, filterable }) => filterable && !/^(\$|(id|title|text)$)/.test(name))
    .map(({ name }) => name)
    .slice(0, MAX_CUSTOM_FIELDS);
}

export function Facets({ search, stats }: { search: SearchState; stats: IndexStats }): JSX.Element {
  const fields = ['$terms', ...getCustomFields(stats), ...FILE_FIELDS];
  const { data, isLoading } = useQuery('search', createFacetOptions(search, fields));
  return (
    <div aria-busy={isLoading}>
      {fields.map((field) => (
        <Facet key={field} field={field} search={search} result={data} />
      ))}
    </div>
  );
}

function Facet({
  field,
  search,
  result,
}: {
  field: string;
  search: SearchState;
  result?: SearchResult;
}): JSX.Element | null {
  const selectedValues = getFilterValues(search, field);
  const hasBounds = search.bounds.some(([name]) => name === field);
  // Values of one field are combined with OR, so they are counted without that field's filter.
  const searchWithoutField = { ...search, filters: search.filters.filter(([name]) => name !== field) };
  const unfilteredQuery = useQuery(
    'search',
    selectedValues.length ? createFacetOptions(searchWithoutField, [field]) : undefined,
  );
  const { facets, rangeFacets, omittedFacetValues, total = 0 } = unfilteredQuery.data ?? result ?? {};
  const values = getOwn(facets, field) ?? [];
  const rangeFacet = getOwn(rangeFacets, field);
  const isQuantity =
    rangeFacet?.min !== undefined && values.filter(({ value }) => /\d/.test(value)).length > 0.8 * values.length;
  const hasRange = hasBounds || (isQuantity && values.length > MAX_LISTED_QUANTITIES && selectedValues.length === 0);
  const canNarrowResults = values.some(({ count }) => count < total && (count > 1 || field === '$terms'));
  if (!hasRange && !canNarrowResults && selectedValues.length === 0) return null;
  const omittedCount = getOwn(omittedFacetValues, field);
  return (
    <fieldset class="facet">
      <legend class="label">{formatFieldLabel(field)}</legend>
      {hasRange ? (
        <RangeControl field={field} search={search} facet={rangeFacet} />
      ) : (
        <ValueList field={field} search={search} values={values} />
      )}
      {!hasRange && !!omittedCount && <p class="hint">{formatCount(omittedCount, 'rarer value')} not listed</p>}
    </fieldset>
  );
}

function ValueList({
  field,
  search,
  values,
}: {
  field: string;
  search: SearchState;
  values: FacetCount[];
}): JSX.Element {
  const selectedValues = getFilterValues(search, field);
  const uncountedValues = selectedValues.filter((value) => !values.some((facetCount) => facetCount.value === value));
  const toggleValue = (value: string, isChecked: boolean): void =>
    updateSearch(search, {
      filters: isChecked ? [...search.filters, [field, value]] : removeFilter(search, [field, value]),
    });
  return (
    <CollapsibleList name={`facet ${field}`} class="facet-values" collapsedLength={field === '$terms' ? 8 : 5}>
      {[...uncountedValues.map((value) => ({ value, count: undefined })), ...values].map(({ value, count }) => (
        <li key={value}>
          <label>
            <input
              type="checkbox"
              checked={selectedValues.includes(value)}
              onChange={(event) => toggleValue(value, event.currentTarget.checked)}
            />
            <bdi>{value}</bdi> <span class="numeric-value">{count?.toLocaleString('en')}</span>
          </label>
        </li>
      ))}
    </CollapsibleList>
  );
}

/** A field may be named `constructor`. */
function getOwn<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

function createFacetOptions(search: SearchState, facets: string[]): Routes['search'][0] {
  const quantityFields = facets.filter((field) => field === '$modified' || !field.startsWith('$'));
  const rangeFacets = Object.fromEntries(quantityFields.map((field) => [field, 'auto' as const]));
  return {
    ...toMatchOptions(search),
    facets,
    rangeFacets,
    facetLimit: MAX_FACET_VALUES,
    total: true,
    limit: 0,
    snippets: false,
  };
}
