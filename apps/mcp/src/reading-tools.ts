import type { McpServer } from '@modelcontextprotocol/server';
import { getPageNumber } from '@termwise/common';
import { type Document, type SearchIndex, type Span, TermwiseError } from '@termwise/engine';
import { listHeadings } from '@termwise/ingest';
import { createDocumentNotFoundError, getCustomFields } from '@termwise/query';
import { z } from 'zod';
import type { OnDemandIndex } from './on-demand-index.ts';
import { findChunkEnd, findSectionSpan } from './section-spans.ts';
import { addTool, truncateFields } from './tool.ts';

const MAX_OUTLINE_HEADINGS = 300;

const id = z.string().describe("The document's id, from a search hit.");
const maxLength = z.int().min(100).max(200_000).default(20_000).describe('The maximum number of characters.');
const chunkSchema = z.object({
  id: z.string(),
  title: z.string().optional(),
  page: z.number().optional(),
  offset: z.number(),
  text: z.string(),
  nextOffset: z.number().optional().describe('Set if the text is incomplete. Pass it as offset to read_document.'),
});

export function addReadingTools(server: McpServer, index: OnDemandIndex): void {
  addTool(server, index, {
    name: 'read_section',
    title: 'Read a section',
    description: 'Returns all the text under one heading of a document, including its subsections.',
    input: {
      id,
      anchor: z.string().optional().describe("The heading's anchor."),
      heading: z.string().optional().describe("The heading's text, instead of anchor."),
      offset: z.int().min(0).optional().describe("Any offset in the section, such as a hit's, instead of anchor."),
      maxLength,
    },
    output: chunkSchema.extend({ headings: z.array(z.string()) }),
    async run(openedIndex, { id, maxLength, ...selector }) {
      const document = await getDocument(openedIndex, id);
      const { span, headings } = findSectionSpan(document, selector);
      const { offset = span[0] } = selector;
      checkOffset(document, offset);
      // The result must include the requested offset, however long the section is.
      const start = offset < span[1] && offset - span[0] > maxLength / 2 ? offset : span[0];
      return { ...readChunk(document, [start, span[1]], maxLength), headings };
    },
  });

  addTool(server, index, {
    name: 'read_document',
    title: 'Read a document',
    description: "Returns a document's fields and text. A long text is returned in parts.",
    input: {
      id,
      offset: z.int().min(0).optional().describe('The offset in the text at which to start.'),
      page: z.int().min(1).optional().describe('The page at which to start, instead of offset.'),
      maxLength,
    },
    output: chunkSchema.extend({
      length: z.number().describe('The length of the entire text.'),
      source: z.string().optional(),
      fields: z.record(z.string(), z.unknown()).optional(),
    }),
    async run(openedIndex, { id, page, offset, maxLength }) {
      const document = await getDocument(openedIndex, id);
      const { length } = document.text;
      const start = offset ?? (page ? getPageOffset(document, page) : 0);
      checkOffset(document, start);
      const fields = start === 0 ? truncateFields(getCustomFields(document), maxLength) : undefined;
      return { ...readChunk(document, [start, length], maxLength), length, source: document.$source, fields };
    },
  });

  addTool(server, index, {
    name: 'get_outline',
    title: "List a document's headings",
    description: "Returns a document's headings in order, with the anchor and offset by which to read each section.",
    input: {
      id,
      maxLevel: z.int().min(1).optional().describe('Omits deeper headings; 1 is the outermost level.'),
      offset: z.int().min(0).default(0).describe('The offset in the text at which to start.'),
    },
    output: z.object({
      headings: z.array(
        z.object({
          heading: z.string(),
          level: z.number(),
          anchor: z.string().optional(),
          page: z.number().optional(),
          offset: z.number(),
        }),
      ),
      nextOffset: z.number().optional().describe('Set if there are more headings. Pass it as offset.'),
    }),
    async run(openedIndex, { id, maxLevel = Infinity, offset }) {
      const document = await getDocument(openedIndex, id);
      const selected = listHeadings(document).filter(({ span, level }) => span[0] >= offset && level <= maxLevel);
      const headings = selected.slice(0, MAX_OUTLINE_HEADINGS).map(({ text, level, anchor, span: [start] }) => ({
        heading: text,
        level,
        anchor: anchor || undefined,
        page: getPageNumber(document, start),
        offset: start,
      }));
      return { headings, nextOffset: selected.at(MAX_OUTLINE_HEADINGS)?.span[0] };
    },
  });
}

async function getDocument(index: SearchIndex, id: string): Promise<Document> {
  const document = await index.get(id);
  if (!document) throw createDocumentNotFoundError(id);
  return document;
}

function checkOffset({ text }: Document, offset: number): void {
  if (offset <= text.length) return;
  throw new TermwiseError('usage', `offset must be at most ${text.length}, the text's length, but is ${offset}.`);
}

function getPageOffset({ $pages = [0] }: Document, page: number): number {
  if (page <= $pages.length) return $pages[page - 1];
  throw new TermwiseError('usage', `page must be at most ${$pages.length}, the page count, but is ${page}.`);
}

function readChunk(document: Document, span: Span, maxLength: number): z.output<typeof chunkSchema> {
  const end = findChunkEnd(document.text, span, maxLength);
  return {
    id: document.id,
    title: document.title ?? undefined,
    page: getPageNumber(document, span[0]),
    offset: span[0],
    text: document.text.slice(span[0], end),
    nextOffset: end < span[1] ? end : undefined,
  };
}
