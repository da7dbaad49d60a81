import { z } from 'zod';
import { defineReadRoute } from '../reads/read-route.ts';
import { document, id } from '../schemas/options.ts';
import { indexStatsSchema } from '../schemas/results.ts';

export const COLLECTION_ROUTES = [
  defineReadRoute({
    url: '/api/stats',
    summary: 'Returns counts, sizes and fields',
    input: {},
    output: indexStatsSchema,
    estimateCost: () => 'low',
    run: (index) => index.stats(),
  }),

  defineReadRoute({
    url: '/api/sources',
    summary: 'Lists the source files',
    input: {},
    output: z.object({
      sources: z.array(z.object({ source: z.string(), documents: z.number(), stamps: z.array(z.string()) })),
    }),
    estimateCost: () => 'scan',
    run: async (index) => ({ sources: await index.sources() }),
  }),

  defineReadRoute({
    url: '/api/ids-from',
    summary: 'Lists the ids of the documents read from these sources',
    input: { sources: z.array(z.string()) },
    output: z.object({ ids: z.array(id) }),
    estimateCost: () => 'scan',
    run: async (index, { sources }) => ({ ids: await index.idsFrom(sources) }),
  }),

  defineReadRoute({
    url: '/api/sources-of',
    summary: 'Returns the source of each document: "" if it has none, null if there is no such document',
    input: { ids: z.array(id) },
    output: z.object({ sources: z.array(z.string().nullable()) }),
    estimateCost: () => 'low',
    run: async (index, { ids }) => ({ sources: await index.sourcesOf(ids) }),
  }),

  defineReadRoute({
    url: '/api/get',
    summary: 'Returns the stored document with any id, or null',
    input: { id },
    output: z.object({ document: document.nullable() }),
    estimateCost: () => 'low',
    run: async (index, { id }) => ({ document: (await index.get(id)) ?? null }),
  }),
];
