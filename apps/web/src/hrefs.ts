/** Builds a relative URL from query parameters, omitting those whose value is empty, 0 or undefined. */
export function buildHref(params: [name: string, value: string | number | undefined][]): string {
  const query = new URLSearchParams(params.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
  return query.size ? `?${query}` : './';
}

export interface TermLocation {
  term: string;
  /** The id of the document that showed the term. */
  sourceId?: string;
  /** The pages of the documents that are about the term, and of those that only mention it. */
  page?: number;
  mentionPage?: number;
}

export function getTermHref({ term, sourceId, page = 1, mentionPage = 1 }: TermLocation): string {
  return buildHref([
    ['term', term],
    ['from', sourceId],
    ['page', page > 1 ? page : undefined],
    ['mentions', mentionPage > 1 ? mentionPage : undefined],
  ]);
}

/** The context of a document view: the query in the search box, and the one whose matches are marked, if it differs. */
export interface ReadingContext {
  q?: string;
  markedQuery?: string;
}

/** @param offset The character offset in the document's text to scroll to. */
export function getDocumentHref(id: string, offset?: number, { q, markedQuery }: ReadingContext = {}): string {
  return buildHref([
    ['doc', id],
    ['q', q],
    ['mark', markedQuery],
    ['at', offset?.toString()],
  ]);
}

/** Returns a 1-based page parameter, or 1 if it is missing or invalid. */
export function parsePageNumber(params: URLSearchParams, name = 'page'): number {
  return Math.max(1, Number.parseInt(params.get(name) ?? '', 10) || 1);
}
