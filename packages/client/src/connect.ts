import { checkOptionNames, type Document, TermwiseError } from '@termwise/common';
import { isLoopback } from './loopback.ts';
import type { BaseDocument, SearchIndex } from './search-index.ts';

export interface ConnectOptions {
  /** The `token` or `readToken` from `server.json` in the served directory. It is sent only to `url`. */
  token?: string;
}

/**
 * Opens the index of a running `termwise serve`. It has the same methods, results and errors as a local index.
 * @throws `usage` for an invalid `url` or `token`; `failed` if no Termwise server responds at `url`.
 * @example const index = await connect('https://search.example.org', { token: process.env.TERMWISE_TOKEN });
 */
export async function connect<T extends BaseDocument = Document>(
  url: string | URL,
  options: ConnectOptions = {},
): Promise<SearchIndex<T>> {
  checkOptionNames(options, { token: true } satisfies Record<keyof ConnectOptions, true>);
  return (await openRemoteIndex(url, options.token)) as unknown as SearchIndex<T>;
}

/** Connects with `TERMWISE_TOKEN`, which was not necessarily set for this URL, unless it would be sent unencrypted. */
export function connectWithEnvironmentToken(url: string): Promise<SearchIndex> {
  const { TERMWISE_TOKEN: token, TERMWISE_ALLOW_HTTP: allowHttp } = process.env;
  const { protocol, hostname = '' } = URL.parse(url) ?? {};
  if (!token || protocol === 'https:' || isLoopback(hostname) || allowHttp === '1') return openRemoteIndex(url, token);
  const unauthorizedMessage = `${hostname} requires a token, but TERMWISE_TOKEN is not sent over plain HTTP to a non-loopback host. Use an https URL, or set TERMWISE_ALLOW_HTTP=1 on a trusted network.`;
  return openRemoteIndex(url, undefined, unauthorizedMessage);
}

async function openRemoteIndex(url: string | URL, token?: string, unauthorizedMessage?: string): Promise<SearchIndex> {
  const parsedUrl = URL.parse(url);
  // Neither message repeats its argument, which may contain a credential.
  if (!parsedUrl || !/^https?:$/.test(parsedUrl.protocol) || parsedUrl.username || parsedUrl.password) {
    throw new TermwiseError(
      'usage',
      'connect: url must have the form http://host:port, with no user name or password.',
    );
  }
  const trimmedToken = token?.trim();
  if (trimmedToken && /[^!-~]/.test(trimmedToken)) {
    throw new TermwiseError(
      'usage',
      'connect: token contains whitespace or a non-ASCII character. Copy it from server.json.',
    );
  }
  const location = parsedUrl.origin + parsedUrl.pathname.replace(/\/$/, '');
  const { RemoteIndex } = await import('./remote-index.ts');
  return RemoteIndex.open(location, async (fetchHealth) => {
    await fetchHealth(location);
    return { url: location, token: trimmedToken, unauthorizedMessage };
  });
}
