/** Painless scripts. Their source is constant, so each is compiled once, and user input reaches them only as parameters. */
import type { FieldSort, Fields, Scoring } from '@termwise/query';
import type { Query } from '../cluster/search.ts';
import type { FieldPath } from '../layout/sections.ts';
import { getFieldNumber, getFieldPrefix, LENGTH_BITS } from '../layout/tokens.ts';
import { getAmbiguousPrefix, getColumnName, NO_SORT_KEY, SORT_KEY_SEPARATOR } from '../layout/values.ts';

export interface Script {
  source: string;
  params: object;
}

/** Merges two ascending lists: a nested loop over 1,000 fields would exceed Painless's limit of a million iterations. */
const LENGTH_SOURCE = `
  long length = doc[params.lengthField].value;
  List excludedFields = params.excludedFields;
  int index = 0;
  if (!excludedFields.isEmpty()) for (long entry : doc[params.lengthsField]) {
    long field = entry >> ${LENGTH_BITS};
    while (index < excludedFields.size() && excludedFields[index] < field) index++;
    if (index < excludedFields.size() && excludedFields[index] == field) length -= entry & ${2 ** LENGTH_BITS - 1};
  }`;

/** `stwIdf`, with the document-independent factors precomputed. */
const SATURATION_SOURCE = `${LENGTH_SOURCE}
  double stw = _score;
  return stw == 0 ? 0 : (double) params.numerator * stw / ((double) params.base + (double) params.slope * length + stw);`;

/** Doc values are sorted, so a binary search finds the field's first or last token. A missing value sorts last. */
const SORT_KEY_SOURCE = `
  String findKey(List tokens, String prefix, Map params) {
    boolean descending = (boolean) params.descending;
    int position = Collections.binarySearch(tokens, descending ? prefix + params.noSortKey : prefix);
    int index = descending ? -2 - position : -1 - position;
    String token = index >= 0 && index < tokens.size() ? tokens[index] : '';
    if (!token.startsWith(prefix)) return descending ? '' : (String) params.noSortKey;
    return token.substring(prefix.length(), token.indexOf((String) params.separator));
  }
  String key = findKey(doc[params.column], params.prefix, params);
  String dateKey = findKey(doc['ambiguous'], params.ambiguousPrefix, params);
  String sortKey = (key.compareTo(dateKey) > 0) == params.descending ? key : dateKey;`;

/** Builds the script that returns a unit's word count in the scored fields. */
export function buildLengthScript({ indexed }: Fields, { fields }: Scoring, path: FieldPath = ''): Script {
  const searchedFields = new Set(fields.map(([name]) => name));
  const excludedFields = indexed
    .filter((name) => !searchedFields.has(name))
    .map(getFieldNumber)
    .sort((a, b) => a - b);
  const params = { excludedFields, lengthField: `${path}length`, lengthsField: `${path}lengths` };
  return { source: `${LENGTH_SOURCE} return length;`, params };
}

/** Returns a function that wraps a query whose score is the weighted term frequency in the saturation formula. */
export function createScorerFactory(
  script: Script,
  { k1, b }: Scoring,
  averageLength: number,
): (query: Query, weight: number) => Query {
  const params = { ...script.params, base: k1 * (1 - b), slope: (k1 * b) / averageLength };
  return (query, weight) => ({
    script_score: { query, script: { source: SATURATION_SOURCE, params: { ...params, numerator: weight * (k1 + 1) } } },
  });
}

export function buildFieldSort(sort: FieldSort): object {
  const script = { source: `${SORT_KEY_SOURCE} return sortKey;`, params: createSortParams(sort) };
  return { _script: { type: 'string', order: sort.descending ? 'desc' : 'asc', script } };
}

/** Matches the documents for which `buildFieldSort` yields `sortKey`. */
export function buildSortKeyFilter(sort: FieldSort, sortKey: string): Query {
  const source = `${SORT_KEY_SOURCE} return sortKey.equals(params.sortKey);`;
  return { script: { script: { source, params: { ...createSortParams(sort), sortKey } } } };
}

function createSortParams({ field, descending, dateOrder }: FieldSort): object {
  return {
    column: getColumnName(field),
    prefix: getFieldPrefix(field),
    separator: SORT_KEY_SEPARATOR,
    descending,
    ambiguousPrefix: getAmbiguousPrefix(field, dateOrder),
    noSortKey: NO_SORT_KEY,
  };
}
