/** A view's requests fail and are retried together: one error is shown, and one refresh repeats them all. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ApiError, type ApiResult, callApi, type Routes } from '../api.ts';
import { Observable, useObservable } from './observable.ts';
import { setToken } from './token.ts';

export interface QueryState<T> {
  /** While a request is pending, this is the previous response, which prevents flicker. */
  data?: T;
  isLoading: boolean;
}

const MAX_CACHED_RESPONSES = 30;

/** Lets Back render without a request. Entries are revalidated. */
const responseCache = new Map<string, ApiResult<unknown>>();
const refreshCount = new Observable(0);
const activeErrors = new Observable<ApiError[]>([]);

/** Repeats the request of every mounted query. */
export function refreshQueries(): void {
  refreshCount.set(refreshCount.value + 1);
}

/** Changes the token, and discards the responses to the previous one. */
export function switchToken(token: string | undefined): void {
  setToken(token);
  responseCache.clear();
  refreshQueries();
}

/** Returns the error that explains the view's failed requests, if there are any. */
export function useViewError(): ApiError | undefined {
  const errors = useObservable(activeErrors);
  return errors.find(({ code }) => code === 'unauthorized') ?? errors[0];
}

/**
 * Calls an API route whenever `options` or `revision` changes. Sends no request while `options` is undefined.
 * @param isOptional The view is complete without the response, so a failure is not reported.
 */
export function useQuery<Name extends keyof Routes>(
  route: Name,
  options: Routes[Name][0] | undefined,
  { isOptional = false, revision = undefined as unknown } = {},
): QueryState<Routes[Name][1]> {
  type Data = Routes[Name][1];
  const key = options && JSON.stringify([route, options]);
  const currentRefresh = useObservable(refreshCount);
  const [response, setResponse] = useState<{ key?: string; refresh?: number; result?: ApiResult<Data> }>({});
  const displayedData = useRef<Data>();

  useLayoutEffect(() => {
    if (!key) return;
    const controller = new AbortController();
    let isCurrent = true;
    callApi(route, options, controller).then((result) => {
      if (!isCurrent) return;
      cacheResult(key, result);
      setResponse({ key, refresh: currentRefresh, result });
    });
    return () => {
      isCurrent = false;
      controller.abort();
    };
  }, [key, currentRefresh, revision]);

  const hasResponse = key !== undefined && response.key === key;
  const isRefreshing = hasResponse && response.refresh !== currentRefresh;
  const result = hasResponse ? response.result : key ? (responseCache.get(key) as ApiResult<Data>) : undefined;
  const error = isOptional || isRefreshing ? undefined : result?.error;
  useLayoutEffect(() => {
    if (!error) return;
    activeErrors.set([...activeErrors.value, error]);
    return () => activeErrors.set(activeErrors.value.filter((other) => other !== error));
  }, [error]);

  if (result || !key) displayedData.current = result?.data;
  return { data: displayedData.current, isLoading: key !== undefined && (!result || isRefreshing) };
}

function cacheResult(key: string, result: ApiResult<unknown>): void {
  responseCache.delete(key);
  if (result.data) responseCache.set(key, result);
  if (responseCache.size > MAX_CACHED_RESPONSES) responseCache.delete([...responseCache.keys()][0]);
}
