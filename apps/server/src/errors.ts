import type { Socket } from 'node:net';
import type { ErrorBody } from '@termwise/client';
import { type ErrorCode, isTermwiseError, limits, TermwiseError } from '@termwise/engine';
import type { FastifyReply, FastifyRequest, FastifySchemaValidationError } from 'fastify';

const STATUS_BY_CODE: Record<ErrorCode, number> = {
  usage: 400,
  input: 400,
  unauthorized: 401,
  'not-found': 404,
  locked: 409,
  limit: 413,
  damaged: 500,
  format: 500,
  failed: 500,
  unsupported: 501,
  closed: 503,
};

/** An error whose HTTP status is more specific than the default for its code. */
export class HttpError extends TermwiseError {
  readonly status: number;

  constructor(status: number, code: ErrorCode, message: string) {
    super(code, message);
    this.status = status;
  }
}

export function sendError(thrown: Error, request: FastifyRequest, reply: FastifyReply): void {
  const error = toTermwiseError(thrown);
  const status = error instanceof HttpError ? error.status : STATUS_BY_CODE[error.code];
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  // Closing the socket during an upload would discard the response, so the remaining body is drained.
  if (status === 408) reply.header('connection', 'close');
  else reply.removeHeader('connection');
  request.raw.resume();
  reply.code(status).type('application/json').send(toErrorBody(error));
}

export function toErrorBody(thrown: unknown): ErrorBody {
  const { code, message } = toTermwiseError(thrown);
  return { error: { code, message } };
}

/** An unexpected error is a bug: its details are logged, and are not sent to the client. */
function toTermwiseError(error: unknown): TermwiseError {
  if (isTermwiseError(error)) return error;
  const { statusCode = 500, message } = error as Error & { statusCode?: number };
  if (statusCode < 500) return new HttpError(statusCode, 'usage', message);
  console.error(error);
  return new TermwiseError('failed', 'The server failed unexpectedly. Its standard error has the details.');
}

export function createValidationError(
  [{ instancePath, message }]: Pick<FastifySchemaValidationError, 'instancePath' | 'message'>[],
  part: string,
): Error {
  const propertyPath = instancePath.slice(1).replaceAll('/', '.');
  const subject = propertyPath ? `"${propertyPath}"` : `The ${part === 'body' ? 'body' : 'query string'}`;
  return new TermwiseError('usage', `${subject}: ${message}. /api/openapi.json describes the options.`);
}

/** Responds to a request that Node's HTTP parser rejects. */
export function handleClientError(error: NodeJS.ErrnoException, socket: Socket): void {
  const isHeaderOverflow = error.code === 'HPE_HEADER_OVERFLOW';
  const clientError = isHeaderOverflow
    ? new TermwiseError('limit', `The URL and headers exceed the limit of ${limits.headerBytes} bytes. Use POST.`)
    : new TermwiseError('usage', `The request is not valid HTTP (${error.message}). Percent-encode the URL.`);
  const body = JSON.stringify(toErrorBody(clientError));
  const headerLines = [
    `HTTP/1.1 ${isHeaderOverflow ? '431 Request Header Fields Too Large' : '400 Bad Request'}`,
    'content-type: application/json',
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  if (!socket.writable) return;
  socket.end(`${headerLines.join('\r\n')}\r\n\r\n${body}`);
  setTimeout(() => socket.destroy(), 1_000).unref();
}
