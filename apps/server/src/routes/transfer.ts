import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { parseJsonLines, type SearchIndex } from '@termwise/client';
import { type AddResult, type Document, type Problem, readStream, TermwiseError } from '@termwise/engine';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { toErrorBody } from '../errors.ts';
import { createQueryCoercer } from '../query-string.ts';
import { document } from '../schemas/options.ts';
import { addResultSchema } from '../schemas/results.ts';
import { type Api, createResponseSchemas } from './route.ts';

const JSON_LINES_TYPE = 'application/x-ndjson';
const EXPORT_CHUNK_LENGTH = 65_536;
const uploadSchema = {
  consumes: [JSON_LINES_TYPE],
  body: z.unknown().describe('JSON Lines.'),
  response: createResponseSchemas(addResultSchema),
};

const fieldNameSchema = z.string().optional();
const fieldNamesSchema = z.strictObject({
  idField: fieldNameSchema,
  titleField: fieldNameSchema,
  textField: fieldNameSchema,
});

const exportOptionsSchema = z.strictObject({
  end: z.boolean().optional().describe('Appends the line {"end":true}, or the error that interrupted the export.'),
});

const coerceExportQuery = createQueryCoercer(exportOptionsSchema);

/** Registers the streaming import and export routes. */
export function addTransferRoutes(api: Api, index: SearchIndex): void {
  api.post(
    '/api/documents',
    {
      config: { isStreamed: true },
      schema: {
        summary: 'Adds records atomically, mapping their fields as "termwise index" does',
        querystring: fieldNamesSchema,
        ...uploadSchema,
      },
    },
    (request, reply) =>
      addUploadedDocuments(index, request, reply, (bytes, signal) =>
        readStream(bytes, { ...request.query, name: 'upload', format: 'jsonl', signal, onProblem: throwInputError }),
      ),
  );

  api.post(
    '/api/import',
    {
      config: { isStreamed: true },
      schema: { summary: 'Adds documents atomically, without field mapping', ...uploadSchema },
    },
    (request, reply) =>
      addUploadedDocuments(index, request, reply, (bytes) => parseJsonLines(bytes) as AsyncIterable<Document>),
  );

  api.get(
    '/api/export',
    {
      config: { access: 'read' },
      exposeHeadRoute: false,
      preValidation: async (request) => {
        request.query = coerceExportQuery(request.query);
      },
      schema: {
        summary: 'Streams every document of one commit, in the format of /api/import',
        querystring: exportOptionsSchema,
        response: { 200: { content: { [JSON_LINES_TYPE]: { schema: document } } } },
      },
    },
    ({ query }, reply) => {
      sendLines(reply, query.end ? appendEndMarker(index.export()) : index.export());
    },
  );
}

/** Rewrites the command-line flags in a reader's message as query parameters. */
function throwInputError({ message }: Problem): never {
  throw new TermwiseError('input', message.replace(/--(id|title|text)-field/g, '?$1Field='));
}

/** Aborts the `add`, with the original error, if the upload fails or the client disconnects before the commit. */
function addUploadedDocuments(
  index: SearchIndex,
  request: FastifyRequest,
  reply: FastifyReply,
  parseDocuments: (bytes: AsyncIterable<Buffer>, signal: AbortSignal) => AsyncIterable<Document>,
): Promise<AddResult> {
  const abortController = new AbortController();
  reply.raw.once('close', () =>
    abortController.abort(new TermwiseError('input', 'The client disconnected before the commit.')),
  );
  async function* readUpload(): AsyncGenerator<Buffer> {
    try {
      yield* request.readChunks();
    } catch (error) {
      abortController.abort(error);
      throw error;
    }
  }
  return index.add(parseDocuments(readUpload(), abortController.signal), { signal: abortController.signal });
}

/** A proxy can make a truncated stream look complete, and HTTP cannot report an error after the headers. */
async function* appendEndMarker(documents: AsyncIterable<Document>): AsyncGenerator<object> {
  try {
    yield* documents;
    yield { end: true };
  } catch (error) {
    yield toErrorBody(error);
  }
}

function sendLines(reply: FastifyReply, values: AsyncIterable<object>): void {
  async function* serializeLines(): AsyncGenerator<string> {
    let chunk = '';
    for await (const value of values) {
      chunk += `${JSON.stringify(value)}\n`;
      if (chunk.length < EXPORT_CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
      // A fast client never applies backpressure, so nothing else would let other requests run.
      await setImmediate();
    }
    if (chunk) yield chunk;
  }
  reply.type(JSON_LINES_TYPE).send(Readable.from(serializeLines()));
}
