import type { AddressInfo } from 'node:net';
import { isAbsolute } from 'node:path';
import { type AnySearchIndex, connectToLocalServer, getServerFilePath, readServerFile } from '@termwise/client';
import { TermwiseError } from '@termwise/engine';
import { createApp } from './app.ts';
import { loadReadToken, publishServerFiles } from './discovery-files.ts';
import { createHostPolicy, normalizeHostname } from './guards/hosts.ts';
import { deriveTokens, generateToken } from './guards/tokens.ts';
import { createGracefulShutdown } from './shutdown.ts';

/** The longest delay that `setTimeout` supports. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export interface ServeOptions {
  /** The TCP port; 0 selects a free one. Default: 8376. */
  port?: number;
  /** The address to listen on. Default: `127.0.0.1`. */
  host?: string;
  /** Additional accepted host names, such as a proxy's. */
  allowedHosts?: string[];
  /** Allows reads without a token. Writes still require the write token. Default: false. */
  public?: boolean;
  /** The write token, of at least 16 characters. It determines the read token. Default: a new random token. */
  token?: string;
  /** Milliseconds without data after which an upload is aborted. Default: 60,000. */
  stallTimeout?: number;
  /** Milliseconds after which a slow read without the write token is stopped. Default: 30,000. */
  readTimeout?: number;
}

export interface Server {
  url: string;
  /** Authorizes reads and writes. */
  token: string;
  /** Authorizes reads only. It is the same after a restart, if `token` was set or the index is a directory. */
  readToken: string;
  /** The URL of the search page, with the read token in its fragment unless the server is public. */
  signInUrl: string;
  readsNeedToken: boolean;
  /** The path of `server.json` (mode 0600), which contains the URL and tokens. Undefined unless the index is a directory. */
  file?: string;
  /** Completes pending requests and stops listening. The index stays open. */
  close(): Promise<void>;
}

/**
 * Serves the HTTP API and the search page. Other processes that open the index directory connect to this server.
 * @throws `locked` if the index is already served; `failed` if the port is unavailable; `usage` for an invalid option.
 * @example const server = await serve(await openIndex('./my-index'), { port: 8376 });
 */
export async function serve(index: AnySearchIndex, options: ServeOptions = {}): Promise<Server> {
  const { port = 8376, host = '127.0.0.1', allowedHosts = [], stallTimeout = 60_000, readTimeout = 30_000 } = options;
  for (const [name, value] of Object.entries({ stallTimeout, readTimeout })) {
    if (value > 0 && value <= MAX_TIMEOUT_MS) continue;
    throw new TermwiseError(
      'usage',
      `serve: ${name} must be from 1 to ${MAX_TIMEOUT_MS} milliseconds, but is ${value}.`,
    );
  }
  const directory = isAbsolute(index.location) ? index.location : undefined;
  const readsNeedToken = !options.public;
  const hosts = createHostPolicy(host, allowedHosts);
  if (directory) await checkNotServed(directory);

  const tokens = deriveTokens(options.token ?? generateToken());
  const savedReadToken = directory && !options.token ? await loadReadToken(directory) : undefined;
  if (savedReadToken) tokens.readToken = savedReadToken;
  const secret = generateToken();
  const app = await createApp(index, { ...tokens, secret, readsNeedToken, hosts, stallTimeout, readTimeout });
  const shutDown = createGracefulShutdown(app);
  try {
    await app.listen({ port, host }).catch((error: NodeJS.ErrnoException) => {
      throw toListenError(error, host, port);
    });
    const url = getLocalUrl(app.server.address() as AddressInfo);
    const serverInfo = { url, ...tokens, pid: process.pid, secret };
    const removeServerFile =
      directory && (await publishServerFiles(directory, serverInfo, !options.token && !savedReadToken));
    const signInUrl = readsNeedToken ? `${url}/#token=${tokens.readToken}` : url;
    const file = directory && getServerFilePath(directory);
    let pendingClose: Promise<void> | undefined;
    const closeServer = async (): Promise<void> => {
      if (removeServerFile) await removeServerFile();
      await shutDown();
    };
    return { url, signInUrl, ...tokens, readsNeedToken, file, close: () => (pendingClose ??= closeServer()) };
  } catch (error) {
    await shutDown();
    throw error;
  }
}

async function checkNotServed(directory: string): Promise<void> {
  const remoteIndex = await connectToLocalServer(directory);
  await remoteIndex?.close();
  const serverFile = remoteIndex && (await readServerFile(directory));
  if (!serverFile) return;
  throw new TermwiseError(
    'locked',
    `${directory} is already served at ${serverFile.url}, by process ${serverFile.pid}. Use that server, or stop it first.`,
  );
}

/** Returns a URL at which local processes can connect. */
function getLocalUrl({ address, port }: AddressInfo): string {
  return `http://${address === '0.0.0.0' || address === '::' ? '127.0.0.1' : normalizeHostname(address)}:${port}`;
}

function toListenError(error: NodeJS.ErrnoException, host: string, port: number): TermwiseError {
  if (error.code === 'EADDRINUSE') {
    return new TermwiseError('failed', `Port ${port} is in use. Choose another with --port, or 0 for any free one.`);
  }
  const code = error.code === 'ERR_SOCKET_BAD_PORT' ? 'usage' : 'failed';
  return new TermwiseError(code, `Cannot listen on ${host}, port ${port} (${error.message}). Check --host and --port.`);
}
