import type { McpServer } from '@modelcontextprotocol/server';
import { type Hit, parseFilter, type SearchResult } from '@termwise/engine';
import { z } from 'zod';
import type { OnDemandIndex } from './on-demand-index.ts';
import { addTool, truncateFields } from './tool.ts';

const MAX_FIELD_LENGTH = 300;
const MAX_HITS = 50;

const filters = z
  .array(z.string())
  .optional()
  .describe(
    'Conditions that must all match, such as "tag=red,blue" (either value), "tag!=red", "year>=1990" or ' +
      '"date=2020..2021-06". Files also have "source=docs/api" (a file or directory), "type=pdf" and ' +
      '"modified>=2024". describe_index lists the other fields.',
  );

const notices = z.array(z.string()).optional().describe('The ways in which the request was not read as typed.');

const hitSchema = z.object({
  id: z.string(),
  title: z.string().optional(),
  source: z.string().optional(),
  headings: z.array(z.string()).optional(),
  anchor: z.string().optional(),
  page: z.number().optional(),
  offset: z.number().optional().describe("The section's offset in the document's text."),
  text: z.string().optional().describe("The section's text."),
  snippet: z.string().optional().describe('The best passage, if `text` does not contain it.'),
  fields: z.record(z.string(), z.unknown()).optional(),
  score: z.number(),
});

export function addSearchTools(server: McpServer, index: OnDemandIndex, description?: string): void {
  addTool(server, index, {
    name: 'search',
    title: 'Search the documents',
    description: `Returns the most relevant sections of the indexed documents, with their text.${description ? ` The collection: ${description}` : ''}`,
    input: {
      query: z
        .string()
        .default('')
        .describe(
          'A question or keywords. Also: "exact phrase", +required, -excluded, title:word, prefix*, (a OR b) AND c. ' +
            'It may be empty with filters or sort.',
        ),
      filters,
      within: z.array(z.string()).optional().describe('Searches only the documents with these ids.'),
      sort: z.string().optional().describe('A field to sort by instead of relevance; "-year" is descending.'),
      sections: z.boolean().default(true).describe('false returns one short snippet per document instead.'),
      limit: z.int().min(1).max(MAX_HITS).default(5),
      offset: z.int().min(0).default(0).describe('The number of hits to skip.'),
    },
    output: z.object({
      hits: z.array(hitSchema),
      notices,
      didYouMean: z.string().optional(),
    }),
    async run(openedIndex, { query, filters: expressions, ...options }) {
      const filters = expressions?.length ? parseFilter(expressions) : undefined;
      const result = await openedIndex.search(query, { ...options, filters });
      return { hits: result.hits.map(toToolHit), notices: listNotices(result), didYouMean: result.didYouMean };
    },
  });

  addTool(server, index, {
    name: 'describe_index',
    title: 'Describe the index',
    description: 'Returns the number of documents, the fields to search or filter by, and their most frequent values.',
    input: {
      facets: z.array(z.string()).optional().describe('Fields whose values to count. "$terms" gives the main topics.'),
      filters,
      limit: z.int().min(1).max(200).default(20).describe('The maximum number of values per field.'),
    },
    output: z.object({
      documents: z.number().describe('The number that match the filters.'),
      language: z.string(),
      searchedFields: z.array(z.string()),
      filterableFields: z.array(z.string()),
      notices,
      facets: z.record(z.string(), z.array(z.object({ value: z.string(), count: z.number() }))).optional(),
    }),
    async run(openedIndex, { facets = ['$terms'], filters: expressions = [], limit }) {
      const { language, fields } = await openedIndex.stats();
      const options = { facets, facetLimit: limit, filters: parseFilter(expressions), limit: 0, total: true };
      const result = await openedIndex.search('', options);
      return {
        documents: result.total ?? 0,
        language,
        searchedFields: fields.filter(({ boost }) => boost > 0).map(({ name }) => name),
        filterableFields: [
          ...fields.filter(({ filterable }) => filterable).map(({ name }) => name),
          '$source',
          '$terms',
        ],
        facets: result.facets,
        notices: listNotices(result),
      };
    },
  });
}

function listNotices({ notices }: SearchResult): string[] | undefined {
  return notices.length > 0 ? notices.map(({ message }) => message) : undefined;
}

function toToolHit({
  id,
  title,
  source,
  section,
  snippet,
  passage,
  page,
  fields,
  score,
}: Hit): z.output<typeof hitSchema> {
  return {
    id,
    title,
    source: source === id ? undefined : source,
    headings: section?.headings.length ? section.headings : undefined,
    anchor: section?.anchor,
    page: page ?? section?.page,
    offset: section?.start,
    text: section?.text,
    snippet: section?.text !== undefined && passage?.field === 'text' ? undefined : snippet,
    fields: truncateFields(fields, MAX_FIELD_LENGTH),
    score: Number(score.toPrecision(4)),
  };
}
