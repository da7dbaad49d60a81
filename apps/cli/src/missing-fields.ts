import type { SearchIndex } from '@termwise/client';
import { type SearchResult, TermwiseError } from '@termwise/engine';

const MAX_LISTED_FIELDS = 40;

/**
 * On a command line, a field that no document has is nearly always mistyped, so the library's notice becomes an error.
 * @throws TermwiseError `usage`, which lists the fields, unless the index is empty.
 */
export async function rejectMissingFields(index: SearchIndex, { notices }: SearchResult): Promise<void> {
  const notice = notices.find(({ code }) => code === 'missing-field');
  if (!notice) return;
  const { documents, fields } = await index.stats();
  if (documents === 0) return;
  const names = ['id', 'source', 'terms', ...fields.map(({ name }) => name).sort()];
  const omittedCount = names.length - MAX_LISTED_FIELDS;
  const list = names.slice(0, MAX_LISTED_FIELDS).join(', ') + (omittedCount > 0 ? ` and ${omittedCount} more` : '');
  throw new TermwiseError('usage', `${notice.message} The fields are: ${list}.`);
}
