import { Client, errors } from '@opensearch-project/opensearch';
import { getErrorMessage, TermwiseError } from '@termwise/common';
import pRetry from 'p-retry';
import type { Credentials, IndexAddress } from './address.ts';
import { createResponseError, createTimeoutError, formatConnectionError, RetryableError } from './errors.ts';

export interface ClusterRequest {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Relative to the index, unless it starts with a slash. */
  path: string;
  querystring?: Record<string, string | number | boolean>;
  body?: object;
  /** Newline-delimited JSON, sent instead of `body`. */
  ndjson?: string;
  /** Error statuses whose responses are returned instead of thrown. */
  allowedStatuses?: number[];
  /** Replaces the client's request timeout. */
  timeoutMs?: number;
}

const MIN_REQUEST_TIMEOUT_MS = 3_000;
/** The additional time to send and index a request body: 4 seconds per million characters. */
const TIMEOUT_MS_PER_CHARACTER = 0.004;
const MAX_TIMER_MS = 2 ** 31 - 1;
const BACKOFF = { retries: Number.POSITIVE_INFINITY, minTimeout: 35, maxTimeout: 5_000, randomize: true };
const MAX_SOCKETS_PER_NODE = 16;

/** Sends requests for one index. It throws only `TermwiseError`, because the library's errors contain the credentials. */
export class ClusterClient {
  readonly address: IndexAddress;
  readonly location: string;
  /** The `preference` parameter of every search, which selects the shard copies that serve it. */
  searchPreference?: string;
  private readonly client: Client;
  private readonly requestTimeoutMs: number;
  private readonly retryTimeoutMs: number;
  private hasConnected = false;

  /**
   * @param retryTimeoutMs How long an operation is retried after its first `RetryableError`. It is also the default
   *   timeout for the response of one node.
   */
  constructor(address: IndexAddress, { auth, ca }: Credentials, retryTimeoutMs: number) {
    this.address = address;
    this.location = address.location;
    this.retryTimeoutMs = retryTimeoutMs;
    this.requestTimeoutMs = 1000 * (address.timeoutSeconds ?? 0) || Math.max(retryTimeoutMs, MIN_REQUEST_TIMEOUT_MS);
    this.client = new Client({
      nodes: address.nodes,
      auth,
      ssl: { ca, rejectUnauthorized: true },
      agent: { maxSockets: MAX_SOCKETS_PER_NODE },
      maxRetries: address.nodes.length - 1,
    });
  }

  /** @param request Must be idempotent. */
  sendWithRetry<Response>(request: ClusterRequest): Promise<Response> {
    return this.retry(() => this.send<Response>(request));
  }

  /** Returns the parsed response body. After a timeout or a connection error, each other node is tried once. */
  async send<Response>(request: ClusterRequest): Promise<Response> {
    const { method, path, querystring, body, ndjson = '', allowedStatuses } = request;
    const absolutePath = path.startsWith('/') ? path : `/${this.address.indexName}${path && '/'}${path}`;
    const timeoutMs = request.timeoutMs ?? this.requestTimeoutMs + Math.ceil(ndjson.length * TIMEOUT_MS_PER_CHARACTER);
    const pendingResponse = this.client.transport.request(
      { method, path: absolutePath, querystring, body, bulkBody: ndjson || undefined },
      { ignore: allowedStatuses, requestTimeout: Math.min(timeoutMs, MAX_TIMER_MS) },
    );
    // The library's timeout covers neither the wait for a free socket nor the response body.
    let hasTimedOut = false;
    const timer = setTimeout(
      () => {
        hasTimedOut = true;
        pendingResponse.abort();
      },
      Math.min(timeoutMs * this.address.nodes.length, MAX_TIMER_MS),
    );
    const response = await pendingResponse
      .catch((error) => {
        if (hasTimedOut || error instanceof errors.TimeoutError) throw createTimeoutError(this.location, timeoutMs);
        throw this.translateError(error);
      })
      .finally(() => clearTimeout(timer));
    if (typeof response.body !== 'object' || !response.body)
      throw createResponseError(this.location, response.statusCode ?? 0);
    this.hasConnected = true;
    return response.body as Response;
  }

  /** Retries `operation` on `RetryableError`, with exponential backoff and jitter. */
  retry<T>(operation: () => Promise<T>): Promise<T> {
    // The timeout starts at the first failure, which may follow a long request; `maxRetryTime` would start earlier.
    let deadline: number | undefined;
    return pRetry(operation, {
      ...BACKOFF,
      shouldRetry: ({ error }) => {
        deadline ??= Date.now() + this.retryTimeoutMs;
        return error instanceof RetryableError && Date.now() < deadline;
      },
    });
  }

  close(): Promise<void> {
    return this.client.close();
  }

  private translateError(error: unknown): TermwiseError {
    if (error instanceof errors.ResponseError)
      return createResponseError(this.location, error.statusCode, error.body?.error);
    const message = formatConnectionError(this.location, getErrorMessage(error));
    // A host that has never responded is more likely mistyped than restarting.
    return this.hasConnected ? new RetryableError(message) : new TermwiseError('failed', message);
  }
}
