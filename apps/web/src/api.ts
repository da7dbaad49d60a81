import type { ErrorBody, IndexStats } from '@termwise/client';
import type {
  CollectionTerm,
  Document,
  SearchOptions,
  SearchResult,
  TermOptions,
  TermStructure,
  WeightedTerm,
} from '@termwise/engine';
import { getToken } from './state/token.ts';

type TermsResponse = { terms: CollectionTerm[] };

/** The request and response body of each API route that the page calls. */
export interface Routes {
  search: [SearchOptions & { q?: string; terms?: WeightedTerm[] }, SearchResult];
  similar: [SearchOptions & { id: string }, SearchResult];
  suggest: [{ q: string; limit: number }, TermsResponse];
  browse: [{ letter: string; limit: number; offset: number }, TermsResponse];
  related: [{ term: string; limit: number }, TermsResponse];
  get: [{ id: string }, { document: Document | null }];
  structure: [TermOptions & { id?: string; text?: string }, TermStructure];
  stats: [object, IndexStats];
}

export type ApiError = ErrorBody['error'];

export type ApiResult<T> = { data: T; error?: undefined } | { data?: undefined; error: ApiError };

/** Extracting terms may take as long as the server allows a read. */
const STRUCTURE_TIMEOUT_MS = 35_000;
const DEFAULT_TIMEOUT_MS = 15_000;

/** Posts `options` to an API route. Never rejects: HTTP errors, network errors and timeouts are returned in `error`. */
export async function callApi<Name extends keyof Routes>(
  route: Name,
  options: Routes[Name][0],
  controller = new AbortController(),
  timeoutMs = route === 'structure' ? STRUCTURE_TIMEOUT_MS : DEFAULT_TIMEOUT_MS,
): Promise<ApiResult<Routes[Name][1]>> {
  const token = getToken();
  const timer = setTimeout(() => controller.abort(), timeoutMs);
  try {
    // The URL is relative, so that the page also works under a reverse proxy's path prefix.
    const response = await fetch(`api/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(options),
      signal: controller.signal,
    });
    const body = await response.json();
    if (response.ok) return { data: body };
    return { error: { code: body.error.code, message: body.error.message } };
  } catch {
    const message = controller.signal.aborted
      ? `The server did not respond within ${timeoutMs / 1000} seconds.`
      : 'The server did not respond. Check that it is still running.';
    return { error: { code: 'failed', message } };
  } finally {
    clearTimeout(timer);
  }
}
