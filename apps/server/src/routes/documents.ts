import type { SearchIndex } from '@termwise/client';
import { type Document, TermwiseError } from '@termwise/engine';
import { z } from 'zod';
import { document, id } from '../schemas/options.ts';
import { addResultSchema } from '../schemas/results.ts';
import { type Api, createResponseSchemas } from './route.ts';

const DOCUMENT_PATH = '/api/documents/:id';
const params = z.object({ id });
const deleteResponseSchemas = createResponseSchemas(z.object({ deleted: z.number() }));
const updateResponseSchemas = createResponseSchemas(z.object({ updated: z.number() }));

export function addDocumentRoutes(api: Api, index: SearchIndex): void {
  api.get(
    DOCUMENT_PATH,
    {
      config: { access: 'read' },
      schema: { summary: 'Returns a stored document', params, response: createResponseSchemas(document) },
    },
    async ({ params: { id } }) => (await index.get(id)) ?? throwNotFound(id),
  );

  api.put(
    DOCUMENT_PATH,
    {
      schema: {
        summary: 'Adds or replaces one document',
        params,
        body: document,
        response: createResponseSchemas(addResultSchema),
      },
    },
    ({ params: { id }, body }) => index.add([addPathId(body, id)]),
  );

  api.patch(
    DOCUMENT_PATH,
    {
      schema: {
        summary: 'Changes fields of one document; null removes a field',
        params,
        body: document,
        response: updateResponseSchemas,
      },
    },
    ({ params: { id }, body }) => index.update([addPathId(body, id)]),
  );

  api.post(
    '/api/update',
    {
      schema: {
        summary: 'Changes fields of several documents atomically',
        body: z.strictObject({ updates: z.array(document) }),
        response: updateResponseSchemas,
      },
    },
    ({ body }) => index.update(body.updates),
  );

  api.delete(
    DOCUMENT_PATH,
    { schema: { summary: 'Deletes one document', params, response: deleteResponseSchemas } },
    async ({ params }) => {
      const result = await index.delete([params.id]);
      return result.deleted ? result : throwNotFound(params.id);
    },
  );

  // HTTP clients normalize path segments such as "..", so this route and /api/get take ids as parameters.
  api.post(
    '/api/delete',
    {
      schema: {
        summary: 'Deletes documents atomically; unknown ids are ignored',
        body: z.strictObject({ ids: z.array(id) }),
        response: deleteResponseSchemas,
      },
    },
    ({ body }) => index.delete(body.ids),
  );
}

function addPathId(body: Document, id: string): Document {
  if (body.id === undefined || String(body.id) === id) return { ...body, id };
  throw new TermwiseError(
    'usage',
    `The id in the body, ${JSON.stringify(body.id)}, differs from the id in the URL, ${JSON.stringify(id)}. Omit it from the body.`,
  );
}

function throwNotFound(id: string): never {
  throw new TermwiseError('not-found', `The index has no document with the id ${JSON.stringify(id)}.`);
}
