import { TermwiseError } from '@termwise/engine';
import { z } from 'zod';
import { defineReadRoute } from '../reads/read-route.ts';
import { estimateSearchCost } from '../reads/search-cost.ts';
import {
  id,
  parseFilterParameter,
  searchOptions,
  termListOptions,
  weightedTerm,
  weightedTerms,
} from '../schemas/options.ts';
import { collectionTermsSchema, searchResultSchema } from '../schemas/results.ts';

export const SEARCH_ROUTES = [
  defineReadRoute({
    url: '/api/search',
    summary: 'Ranks documents for a query',
    input: {
      q: z.string().optional().describe('The query.'),
      terms: weightedTerms.optional().describe('Weighted terms, instead of q.'),
      ...searchOptions,
    },
    output: searchResultSchema,
    estimateCost: estimateSearchCost,
    run(index, { q, terms, ...rest }) {
      if (q !== undefined && terms) throw new TermwiseError('usage', 'Set "q" or "terms", not both.');
      if (q === undefined && !terms && !(rest.filter ?? rest.filters ?? rest.facets ?? rest.rangeFacets ?? rest.sort)) {
        throw new TermwiseError('usage', 'The parameter "q" is missing. Set it, as in /api/search?q=wing+stall.');
      }
      return index.search(terms ?? q ?? '', parseFilterParameter(rest));
    },
  }),

  defineReadRoute({
    url: '/api/similar',
    summary: 'Ranks the other documents by similarity to a document',
    input: { id, ...searchOptions },
    output: searchResultSchema,
    estimateCost: (input) => estimateSearchCost({ ...input, feedback: input.feedback || true }),
    run: (index, { id, ...rest }) => index.similar(id, parseFilterParameter(rest)),
  }),

  defineReadRoute({
    url: '/api/weigh',
    summary: "Returns a query's tag weights",
    input: { q: z.string().describe('The query.') },
    output: z.object({ terms: z.array(weightedTerm) }),
    estimateCost: ({ q }) => (estimateSearchCost({ q }) === 'high' ? 'high' : 'low'),
    run: async (index, { q }) => ({ terms: await index.weigh(q) }),
  }),

  defineReadRoute({
    url: '/api/suggest',
    summary: 'Returns the index terms that complete a prefix',
    input: { q: z.string().describe('The prefix.'), ...termListOptions },
    output: collectionTermsSchema,
    estimateCost: () => 'scan',
    run: async (index, { q, ...rest }) => ({ terms: await index.suggest(q, parseFilterParameter(rest)) }),
  }),
];
