/** Response schemas. Each is checked against the library's type at compile time. */

import type { IndexStats } from '@termwise/client';
import type { AddResult, Hit, IndexTerm, RangeFacet, SearchResult, TermScore, TermStructure } from '@termwise/engine';
import { LANGUAGES } from '@termwise/engine';
import { z } from 'zod';
import { rangeSchema, type ShapeOf, weightedTerm } from './options.ts';

const spansSchema = z.array(z.tuple([z.number(), z.number()])).describe('Start and end offsets, in UTF-16 code units.');

const termScoreSchema = z.object({
  term: z.string(),
  queryWeight: z.number(),
  frequency: z.number(),
  stw: z.number(),
  idf: z.number(),
  length: z.number(),
  score: z.number(),
} satisfies ShapeOf<TermScore>);

const scorePartsSchema = z.object({
  lexical: z.number(),
  semantic: z.number(),
  similarity: z.number().optional(),
  crossEncoder: z.number().optional(),
  exactMatch: z.number().optional(),
} satisfies ShapeOf<NonNullable<Hit['scoreParts']>>);

const sectionSchema = z.object({
  headings: z.array(z.string()),
  anchor: z.string().optional(),
  page: z.number().optional(),
  start: z.number(),
  end: z.number(),
  text: z.string().optional(),
} satisfies ShapeOf<NonNullable<Hit['section']>>);

const hitSchema = z
  .object({
    id: z.string(),
    score: z.number(),
    title: z.string().optional(),
    titleHighlights: spansSchema.optional(),
    textHighlights: spansSchema.optional(),
    snippet: z.string().optional(),
    highlights: spansSchema.optional(),
    passage: z.object({ field: z.string(), start: z.number(), end: z.number() }).optional(),
    page: z.number().optional(),
    section: sectionSchema.optional(),
    source: z.string().optional(),
    fields: z.record(z.string(), z.unknown()).optional(),
    explanation: z.array(termScoreSchema).optional(),
    scoreParts: scorePartsSchema.optional(),
  } satisfies ShapeOf<Hit>)
  .meta({ id: 'Hit' });

const extremeSchema = z.union([z.number(), z.string()]).optional();

const rangeFacetSchema = z.object({
  min: extremeSchema,
  max: extremeSchema,
  buckets: z.array(z.object({ label: z.string(), count: z.number(), range: rangeSchema })),
} satisfies ShapeOf<RangeFacet>);

export const searchResultSchema = z
  .object({
    hits: z.array(hitSchema),
    terms: z.array(weightedTerm),
    mode: z.enum(['lexical', 'semantic', 'hybrid']).optional(),
    added: z.array(weightedTerm).optional(),
    total: z.number().optional(),
    facets: z.record(z.string(), z.array(z.object({ value: z.string(), count: z.number() }))).optional(),
    omittedFacetValues: z.record(z.string(), z.number()).optional(),
    rangeFacets: z.record(z.string(), rangeFacetSchema).optional(),
    notices: z.array(z.object({ code: z.string(), message: z.string() })),
    didYouMean: z.string().optional(),
  } satisfies ShapeOf<SearchResult>)
  .meta({ id: 'SearchResult' });

export const collectionTermsSchema = z
  .object({ terms: z.array(z.object({ term: z.string(), documents: z.number() })) })
  .meta({ id: 'CollectionTerms' });

const topicSchema = z.enum(['main topic', 'subtopic', 'passing mention']);

export const indexTermSchema = z
  .object({
    term: z.string(),
    weight: z.number(),
    topic: topicSchema,
    frequency: z.number(),
    key: z.string(),
    uri: z.string().optional(),
    harter: z
      .object({ pi: z.number(), lambda1: z.number(), lambda2: z.number(), z: z.number(), probability: z.number() })
      .optional(),
  } satisfies ShapeOf<IndexTerm>)
  .meta({ id: 'IndexTerm' });

const passagesSchema = z.array(z.object({ start: z.number(), end: z.number(), density: z.number() }));

export const termStructureSchema = z
  .object({
    id: z.string(),
    title: z.string().optional(),
    text: z.string(),
    terms: z.array(indexTermSchema),
    spans: z.array(
      z.object({ start: z.number(), end: z.number(), term: z.string(), weight: z.number(), topic: topicSchema }),
    ),
    sentences: passagesSchema,
    paragraphs: passagesSchema,
    density: z.number(),
    summary: spansSchema,
  } satisfies ShapeOf<TermStructure>)
  .meta({ id: 'TermStructure' });

export const addResultSchema = z.object({ added: z.number(), replaced: z.number() } satisfies ShapeOf<AddResult>);

export const indexStatsSchema = z.object({
  documents: z.number(),
  words: z.number(),
  bytes: z.number(),
  segments: z.number(),
  deleted: z.number(),
  language: z.enum(LANGUAGES),
  model: z.string(),
  modelChecksum: z.string().optional(),
  embeddingModel: z.object({ name: z.string(), revision: z.string().optional(), dimensions: z.number() }).optional(),
  format: z.number(),
  fields: z.array(z.object({ name: z.string(), boost: z.number(), filterable: z.boolean() })),
} satisfies ShapeOf<IndexStats>);

export const errorBodySchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: 'Error' });
