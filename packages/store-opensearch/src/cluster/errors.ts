import { TermwiseError } from '@termwise/common';

/** The error object in an OpenSearch response. */
export interface ErrorCause {
  type?: string;
  reason?: string;
  root_cause?: ErrorCause[];
  caused_by?: ErrorCause;
}

/** The fields of a response that report whether it is partial. */
export interface ShardReport {
  timed_out?: boolean;
  _shards?: { total: number; successful: number; failed: number; failures?: { reason?: ErrorCause }[] };
}

const MAX_REASON_LENGTH = 400;

/** A transient failure, such as a full queue, an unavailable node or a relocating shard. */
export class RetryableError extends TermwiseError {
  constructor(message: string) {
    super('failed', message);
  }
}

export class PayloadTooLargeError extends TermwiseError {
  constructor(subject: string) {
    super(
      'limit',
      `${subject} exceeds the cluster's request size limit. Reduce its size, or raise http.max_content_length.`,
    );
  }
}

export function createIndexNotFoundError(location: string): TermwiseError {
  return new TermwiseError(
    'not-found',
    `There is no index at ${location}. Check the index name, or create it with "termwise index".`,
  );
}

/** Maps the error status of a request, or of one item in a bulk request, to an error. */
export function createResponseError(
  location: string,
  status: number,
  cause?: ErrorCause,
  subject = 'a request',
): TermwiseError {
  // `cause.reason` is omitted for these statuses, because it contains the user name.
  if (status === 401 || status === 403) {
    const [problem, remedy] =
      status === 401
        ? ['requires a valid user name and password', 'Set TERMWISE_OPENSEARCH_USER and TERMWISE_OPENSEARCH_PASSWORD']
        : [`forbids ${subject} (${cause?.type ?? status})`, "Check the user's permissions and the index's blocks"];
    return new TermwiseError('unauthorized', `${location} ${problem}. ${remedy}.`);
  }
  if (status === 413) return new PayloadTooLargeError(`A request to ${location}`);
  if (cause?.type === 'index_not_found_exception') return createIndexNotFoundError(location);
  if (/too_many_(nested_)?clauses|maxClauseCount/.test(JSON.stringify(cause ?? ''))) {
    return new TermwiseError(
      'limit',
      `The query has more clauses than ${location} allows. Shorten it, search fewer fields, or raise indices.query.bool.max_clause_count.`,
    );
  }
  const summary = `${location} rejected ${subject} with status ${status}${formatCause(cause)}.`;
  if (status === 429)
    return new RetryableError(`${summary} The cluster is overloaded or out of disk space: retry later.`);
  if (status >= 500) return new RetryableError(`${summary} Check the cluster's health, and retry.`);
  const remedy = cause ? "See the cluster's log for details." : 'Check that this is the URL of an OpenSearch index.';
  return new TermwiseError('failed', `${summary} ${remedy}`);
}

export function createTimeoutError(location: string, timeoutMs: number): TermwiseError {
  return new TermwiseError(
    'failed',
    `${location} did not respond within ${Math.round(timeoutMs / 1000)} s. Check the cluster's health. If it is only slow, add a longer timeout in seconds to the URL, such as ?timeout=600.`,
  );
}

export function formatConnectionError(location: string, reason: string): string {
  if (reason.includes('wrong version number')) return `${location} does not use TLS. Check the port, or use http.`;
  const remedy = /certificate/i.test(reason)
    ? 'If a private CA signed the certificate, set TERMWISE_OPENSEARCH_CA to the path of its PEM file.'
    : 'Check the URL, and that the cluster is running.';
  return `Cannot connect to ${location} (${sanitizeReason(reason)}). ${remedy}`;
}

/**
 * Ignores `terminated_early`, which OpenSearch also sets on complete responses.
 * @throws RetryableError for a partial response, which would otherwise look like a valid result with fewer hits.
 */
export function assertCompleteResponse(location: string, { timed_out, _shards }: ShardReport): void {
  if (timed_out) {
    throw new RetryableError(`The search of ${location} timed out. Retry, or raise search.default_search_timeout.`);
  }
  if (!_shards) throw createResponseError(location, 200);
  const { total, successful, failed, failures } = _shards;
  if (failed === 0 && successful === total) return;
  throw new RetryableError(
    `Only ${successful} of the ${total} shards of ${location} responded${formatCause(failures?.[0]?.reason)}. Check the cluster's health, and retry.`,
  );
}

function formatCause(cause: ErrorCause | undefined): string {
  const rootCause = cause?.root_cause?.[0] ?? cause;
  let innermostCause = cause;
  while (innermostCause?.caused_by) innermostCause = innermostCause.caused_by;
  const reasons = [...new Set([rootCause?.type, rootCause?.reason, innermostCause?.reason])].filter(Boolean);
  return reasons.length > 0 ? ` (${sanitizeReason(reasons.join(': '))})` : '';
}

function sanitizeReason(reason: string): string {
  return reason
    .replace(/\p{Cc}+/gu, ' ')
    .trim()
    .slice(0, MAX_REASON_LENGTH);
}
