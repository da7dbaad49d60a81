import type { IncomingMessage } from 'node:http';
import { parseJson } from '@termwise/client';
import { limits, TermwiseError } from '@termwise/engine';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpError } from './errors.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route streams its body from `request.readChunks()`. */
    isStreamed?: boolean;
    /** The route receives a large body as bytes, to be parsed outside the server's thread. */
    defersLargeBody?: boolean;
  }
  interface FastifyRequest {
    readChunks(): AsyncIterable<Buffer>;
  }
}

const LARGE_BODY_BYTES = 65_536;

/** Parses every body as JSON regardless of its Content-Type, because `curl -d` declares a form encoding. */
export function addBodyParser(app: FastifyInstance, stallTimeoutMs: number): void {
  app.decorateRequest('readChunks', function readChunks(this: FastifyRequest) {
    return readBodyChunks(this.raw, stallTimeoutMs);
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', async (request: FastifyRequest) =>
    request.is404 || request.routeOptions.config.isStreamed ? undefined : readJson(request),
  );
}

async function readJson(request: FastifyRequest): Promise<unknown> {
  const maxBytes = request.canWrite ? limits.requestBytes : limits.readerRequestBytes;
  const checkSize = (byteCount: number): void => {
    if (byteCount <= maxBytes) return;
    const remedy = request.canWrite ? 'Split the request' : 'Split the request, or send the write token';
    throw new TermwiseError('limit', `The request body exceeds the limit of ${maxBytes} bytes. ${remedy}.`);
  };
  checkSize(Number(request.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of request.readChunks()) {
    byteCount += chunk.length;
    checkSize(byteCount);
    chunks.push(chunk);
  }
  if (byteCount > LARGE_BODY_BYTES && request.routeOptions.config.defersLargeBody) return Buffer.concat(chunks);
  return byteCount ? parseJson(Buffer.concat(chunks), 'The request body') : {};
}

/** The timeout applies only while waiting for the client, not while the consumer applies backpressure. */
async function* readBodyChunks(body: IncomingMessage, stallTimeoutMs: number): AsyncGenerator<Buffer> {
  while (!body.readableEnded) {
    const chunk: Buffer | null = body.read();
    if (chunk) yield chunk;
    else if (body.complete) return;
    else if (body.destroyed) throw new TermwiseError('input', 'The upload was interrupted. Send it again.');
    else await waitForData(body, stallTimeoutMs);
  }
}

function waitForData(body: IncomingMessage, stallTimeoutMs: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const finishWaiting = (error?: Error): void => {
      clearTimeout(timer);
      body.off('readable', onData).off('close', onData);
      if (error) reject(error);
      else resolve();
    };
    const onData = (): void => finishWaiting();
    const timer = setTimeout(() => {
      const reason = `No data was received for ${stallTimeoutMs / 1000} seconds, so the upload was aborted`;
      finishWaiting(new HttpError(408, 'failed', `${reason}. Add from a slow source in batches.`));
    }, stallTimeoutMs);
    body.on('readable', onData).on('close', onData);
  });
}
