import type { JSX } from 'preact';
import type { ApiError } from '../api.ts';
import { refreshQueries } from '../state/queries.ts';

export function ViewError({ error: { code, message } }: { error: ApiError }): JSX.Element {
  const isClientError = code === 'usage' || code === 'limit' || code === 'not-found';
  return (
    <div class="notice error" role="alert">
      <h2>{isClientError ? 'The request is not valid' : 'The request failed'}</h2>
      <p>{message}</p>
      {!isClientError && (
        <button type="button" onClick={refreshQueries}>
          Try again
        </button>
      )}
    </div>
  );
}
