import type { JSX } from 'preact';
import { switchToken } from '../state/queries.ts';
import { getToken } from '../state/token.ts';

export function TokenForm(): JSX.Element {
  const handleSubmit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    switchToken((event.currentTarget.elements.namedItem('token') as HTMLInputElement).value.trim());
  };
  return (
    <form class="notice token-form" onSubmit={handleSubmit}>
      <h1>This collection needs a token</h1>
      <p>
        Ask the server’s administrator. It is the <code>readToken</code> in <code>server.json</code>, in the index
        directory.
      </p>
      {getToken() && (
        <p role="alert">
          The token stored in this browser was not accepted. It may have expired. Nothing on this page is lost.
        </p>
      )}
      <label for="token">Token</label>
      <div>
        {/* The input has no `name` attribute, so a form submission cannot put the token in a URL. */}
        <input id="token" type="password" required pattern="\s*[!-~]+\s*" autocomplete="off" />
        <button type="submit" class="primary">
          Open the collection
        </button>
      </div>
    </form>
  );
}
