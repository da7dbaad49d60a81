import { type Document, TermwiseError } from '@termwise/engine';
import { z } from 'zod';
import { defineReadRoute } from '../reads/read-route.ts';
import { browseOptions, document, id, parseFilterParameter, termListOptions, termOptions } from '../schemas/options.ts';
import { collectionTermsSchema, indexTermSchema, termStructureSchema } from '../schemas/results.ts';

const termParameters = {
  id: id.optional(),
  text: z.string().optional().describe('Any text, instead of a stored document.'),
  document: document.optional().describe('A text with a title or headings, instead of a stored document.'),
  ...termOptions,
};

export const TERM_ROUTES = [
  defineReadRoute({
    url: '/api/terms',
    summary: 'Returns the index terms of a stored document or of any text',
    input: termParameters,
    output: z.object({ terms: z.array(indexTermSchema) }),
    estimateCost: () => 'high',
    run: async (index, { id, text, document, ...options }) => ({
      terms: await index.terms(selectDocument(id, text, document), options),
    }),
  }),

  defineReadRoute({
    url: '/api/structure',
    summary: 'Returns the index-term-structure of a stored document or of any text',
    input: termParameters,
    output: termStructureSchema,
    estimateCost: () => 'high',
    run: (index, { id, text, document, ...options }) => index.structure(selectDocument(id, text, document), options),
  }),

  defineReadRoute({
    url: '/api/browse',
    summary: "Lists the documents' main terms in alphabetical order",
    input: browseOptions,
    output: collectionTermsSchema,
    estimateCost: () => 'scan',
    run: async (index, options) => ({ terms: await index.browse(parseFilterParameter(options)) }),
  }),

  defineReadRoute({
    url: '/api/related',
    summary: 'Returns the most frequent main terms of the documents that mention a term',
    input: { term: z.string(), ...termListOptions },
    output: collectionTermsSchema,
    estimateCost: () => 'scan',
    run: async (index, { term, ...options }) => ({ terms: await index.related(term, parseFilterParameter(options)) }),
  }),
];

function selectDocument(id?: string, text?: string, document?: Document): string | Omit<Document, 'id'> {
  const inputs = [id, text === undefined ? undefined : { text }, document].filter((input) => input !== undefined);
  if (inputs.length !== 1)
    throw new TermwiseError(
      'usage',
      `Set exactly one of "id", "text" and "document"; the request has ${inputs.length}.`,
    );
  return inputs[0];
}
