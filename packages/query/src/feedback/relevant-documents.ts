import { formatIdSample, TermwiseError } from '@termwise/common';
import type { Notice } from '../options.ts';
import { MATCH_ALL, type Retrieval, type Searcher } from '../searcher.ts';

/**
 * Returns the `ids` of documents that exist and pass the filters, since expansion terms reveal a document's content. A
 * missing document and a filtered-out one are reported identically.
 * @throws TermwiseError `not-found` if the subject of `similar`, which `excludedIds` names, is not among them.
 */
export async function selectRelevantIds(
  ids: string[],
  { scoring, conditions, excludedIds = [] }: Retrieval,
  searcher: Searcher,
  notices: Notice[],
): Promise<string[]> {
  const retrieval = { scoring, clauses: [], match: MATCH_ALL, conditions, within: ids, depth: ids.length };
  const availableIds = new Set((await searcher.retrieve(retrieval)).hits.map(({ id }) => id));
  const missingIds = ids.filter((id) => !availableIds.has(id));
  if (missingIds.length === 0) return ids;
  const message = `The index has no document with the id ${formatIdSample(missingIds.map((id) => JSON.stringify(id)))}${conditions.length > 0 ? ' that passes the filters' : ''}.`;
  if (missingIds.some((id) => excludedIds.includes(id))) throw new TermwiseError('not-found', message);
  notices.push({ code: 'missing-relevant-document', message: `${message} Feedback ignores it.` });
  return ids.filter((id) => availableIds.has(id));
}
