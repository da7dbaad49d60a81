import { once } from 'node:events';
import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import { getErrorMessage, isTermwiseError, TermwiseError } from '@termwise/common';
import type { ErrorBody, HealthResponse } from './protocol.ts';

export interface Endpoint {
  url: string;
  token?: string;
  /** Replaces the server's message in a 401 response. */
  unauthorizedMessage?: string;
}

/** Finds the server and verifies its identity. `fetchHealth` sends no token. */
export type EndpointResolver = (
  fetchHealth: (url: string, challenge?: string) => Promise<HealthResponse>,
) => Promise<Endpoint>;

type LineSource = AsyncIterable<string> | Iterable<string>;

const HEALTH_TIMEOUT_MS = 10_000;
/** Shorter than the server's keep-alive timeout, so the server never closes a socket that is about to be reused. */
const IDLE_TIMEOUT_MS = 30_000;

/** HTTP requests to one server. `fetch` is unsuitable: it loads slowly, and times out during a long `compact`. */
export class Transport {
  private readonly resolver: EndpointResolver;
  private readonly httpModule: Pick<typeof http, 'request' | 'Agent'>;
  private readonly agent: http.Agent;
  private endpoint?: Promise<Endpoint>;
  private isResolving = false;

  constructor(resolver: EndpointResolver, usesTls: boolean) {
    this.resolver = resolver;
    this.httpModule = usesTls ? process.getBuiltinModule('node:https') : http;
    this.agent = new this.httpModule.Agent({ keepAlive: true, timeout: IDLE_TIMEOUT_MS });
  }

  /** Resolves again whenever no socket is open, since the server may have restarted or another process taken its port. */
  resolveEndpoint(): Promise<Endpoint> {
    const isConnected = Object.keys({ ...this.agent.sockets, ...this.agent.freeSockets }).length > 0;
    if (this.endpoint && (isConnected || this.isResolving)) return this.endpoint;
    this.isResolving = true;
    this.endpoint = this.resolver((url, challenge) => this.fetchHealth(url, challenge))
      .catch((error: unknown) => {
        this.close();
        this.endpoint = undefined;
        throw error;
      })
      .finally(() => {
        this.isResolving = false;
      });
    return this.endpoint;
  }

  async postJson<T>(path: string, body: object): Promise<T> {
    const json = JSON.stringify(body);
    const endpoint = await this.resolveEndpoint();
    return readJsonResponse(endpoint, this.createRequest(endpoint, 'POST', path).end(json));
  }

  /** Streams `lines` as the request body. If they throw, the request is aborted and the server commits nothing. */
  async upload<T>(path: string, lines: LineSource, signal?: AbortSignal): Promise<T> {
    const endpoint = await this.resolveEndpoint();
    const request = this.createRequest(endpoint, 'POST', path, signal).setHeader(
      'content-type',
      'application/x-ndjson',
    );
    const result = readJsonResponse<T>(endpoint, request);
    try {
      // An error response can arrive before the body is complete.
      return await Promise.race([result, writeLines(lines, request).then(() => result)]);
    } catch (error) {
      request.destroy();
      signal?.throwIfAborted();
      throw error;
    }
  }

  async *download(path: string): AsyncGenerator<Buffer> {
    const endpoint = await this.resolveEndpoint();
    const response = await waitForResponse(endpoint.url, this.createRequest(endpoint, 'GET', path).end());
    if (response.statusCode !== 200) await parseResponse(endpoint, response);
    try {
      yield* response;
    } catch (error) {
      throw createConnectionError(endpoint.url, error);
    }
  }

  close(): void {
    this.agent.destroy();
  }

  private async fetchHealth(url: string, challenge = 'none'): Promise<HealthResponse> {
    const path = `health?challenge=${challenge}`;
    const request = this.createRequest({ url }, 'GET', path, AbortSignal.timeout(HEALTH_TIMEOUT_MS));
    const health = await readJsonResponse<HealthResponse | null>({ url }, request.end());
    if (health?.name !== 'termwise') throw createProtocolError(url, 200);
    return health;
  }

  private createRequest(endpoint: Endpoint, method: 'GET' | 'POST', path: string, signal?: AbortSignal): ClientRequest {
    return this.httpModule.request(`${endpoint.url}/api/${path}`, {
      method,
      headers: {
        ...(method === 'POST' && { 'content-type': 'application/json' }),
        ...(endpoint.token && { authorization: `Bearer ${endpoint.token}` }),
      },
      agent: this.agent,
      signal,
    });
  }
}

async function writeLines(lines: LineSource, request: ClientRequest): Promise<void> {
  let resumeWriting = (): void => {};
  request.on('drain', () => resumeWriting()).on('close', () => resumeWriting());
  for await (const line of lines) {
    if (request.destroyed) return;
    if (request.write(line)) continue;
    await new Promise<void>((resolve) => {
      resumeWriting = resolve;
    });
  }
  request.end();
}

async function readJsonResponse<T>(endpoint: Endpoint, request: ClientRequest): Promise<T> {
  return parseResponse(endpoint, await waitForResponse(endpoint.url, request));
}

async function waitForResponse(url: string, request: ClientRequest): Promise<IncomingMessage> {
  // After the headers, an error is also emitted on the response stream, and is handled there.
  request.on('error', () => {});
  try {
    return (await once(request, 'response'))[0];
  } catch (error) {
    throw createConnectionError(url, error);
  }
}

/** Returns the JSON body of a 200 response, and throws the error in any other. */
async function parseResponse<T>({ url, unauthorizedMessage }: Endpoint, response: IncomingMessage): Promise<T> {
  const status = response.statusCode ?? 0;
  const bytes = await readBody(response).catch((error: unknown) => {
    throw createConnectionError(url, error);
  });
  try {
    const body = JSON.parse(bytes.toString());
    if (status === 200) return body;
    if (status === 401 && unauthorizedMessage) throw new TermwiseError('unauthorized', unauthorizedMessage);
    const { code, message } = (body as ErrorBody).error;
    throw code && message ? new TermwiseError(code, message) : createProtocolError(url, status);
  } catch (error) {
    throw isTermwiseError(error) ? error : createProtocolError(url, status);
  }
}

/** `buffer` from `node:stream/consumers` copies through a Blob, which takes longer than a search. */
function readBody(response: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    response.on('data', (chunk: Buffer) => chunks.push(chunk));
    response.on('end', () => resolve(Buffer.concat(chunks)));
    response.on('error', reject);
  });
}

function createProtocolError(url: string, status: number): TermwiseError {
  return new TermwiseError(
    'failed',
    `${url} is not a Termwise server (status ${status}). Use the URL that "termwise serve" printed; an OpenSearch URL must end with the index name.`,
  );
}

function createConnectionError(url: string, cause: unknown): TermwiseError {
  const reason = getErrorMessage(cause) || (cause as NodeJS.ErrnoException).code;
  return new TermwiseError('failed', `No response from ${url} (${reason}). Check that the server is running.`, {
    cause,
  });
}
