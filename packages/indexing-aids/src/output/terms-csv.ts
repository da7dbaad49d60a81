import type { IndexTerm } from '@termwise/ingest';

const COLUMNS = ['id', 'term', 'uri', 'weight', 'topic', 'frequency'];
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
/** Text that a spreadsheet converts to a number, a date, a time or a Boolean: "007", "3/4", "1e5", "SEPT2". */
const CONVERTIBLE_PATTERN = new RegExp(
  `^(?:[$€£(.]?\\d[\\d\\s.,:/%)-]*(?:e[+-]?\\d+|[ap]m)?|(?:\\d+[ /-]?)?${MONTH}[ ./-]*\\d[\\d, /-]*|\\d+[ /-]?${MONTH}|true|false)$`,
  'i',
);
/** A spreadsheet displays these integers unchanged. */
const PLAIN_INTEGER_PATTERN = /^(?:0|[1-9]\d{0,10})$/;

/**
 * Yields CSV with a row for each term: the header, then one chunk for each document. A cell that a spreadsheet would
 * evaluate or convert is prefixed with an apostrophe.
 * @example await writeFile('terms.csv', termsCsv(extractCollectionTerms(readDocuments('papers'))));
 */
export async function* termsCsv(
  documents: Iterable<{ id: string; terms: IndexTerm[] }> | AsyncIterable<{ id: string; terms: IndexTerm[] }>,
): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  const protectText = (text: string): string =>
    CONVERTIBLE_PATTERN.test(text) && !PLAIN_INTEGER_PATTERN.test(text) ? `'${text}` : text;
  // Excel needs the byte order mark to read UTF-8. The header waits for the first document, which may fail.
  let header = stringify([COLUMNS], { bom: true });
  for await (const { id, terms } of documents) {
    const rows = terms.map(({ term, uri = '', weight, topic, frequency }) => [
      ...[id, term, uri].map(protectText),
      weight.toFixed(4),
      topic,
      frequency,
    ]);
    yield header + stringify(rows, { escape_formulas: true, quoted_match: /[;\t]/ });
    header = '';
  }
  if (header) yield header;
}
