/** Request schemas. They check types only; the library validates ranges and reports those errors. */
import { type Document, type SearchOptions, type TermOptions, TermwiseError, WEIGHTINGS } from '@termwise/engine';
import {
  BROWSE_OPTIONS,
  type BrowseOptions,
  FEEDBACK_OPTIONS,
  type FeedbackOptions,
  type Filters,
  type OptionDeclaration,
  type OptionKind,
  parseFilter,
  SEARCH_OPTIONS,
  TERM_LIST_OPTIONS,
  type TermListOptions,
} from '@termwise/query';
import { z } from 'zod';

/** Requires a schema for every property of a library type at compile time. */
export type ShapeOf<T> = { [K in keyof T]-?: z.ZodType<T[K]> };

type OptionalShape<T> = { [K in keyof T]-?: z.ZodOptional<z.ZodType<NonNullable<T[K]>>> };

/** Marks a parameter that is JSON-encoded in a query string. */
const JSON_ENCODING = { 'x-consume': 'application/json' };

/** Unlike `z.record`, preserves a key named `__proto__`. */
function createMapSchema<T>(value: z.ZodType<T>, expected: string): z.ZodType<Record<string, T>> {
  const { $schema, ...additionalProperties } = z.toJSONSchema(value);
  const isMap = (input: unknown): boolean =>
    typeof input === 'object' &&
    input !== null &&
    !Array.isArray(input) &&
    Object.values(input).every((entry) => value.safeParse(entry).success);
  return z.custom<Record<string, T>>(isMap, `expected ${expected}`).meta({ type: 'object', additionalProperties });
}

function createEnumSchema<const T extends string>(names: readonly T[]): z.ZodType<T> {
  return z.string().meta({ enum: [...names] }) as z.ZodType<string> as z.ZodType<T>;
}

export const limit = z.number().optional().describe('The maximum number of results.');
export const id = z.string().describe("A document's id.");

export const weightedTerm = z.strictObject({ term: z.string(), weight: z.number() }).meta({ id: 'WeightedTerm' });
export const weightedTerms = z.array(weightedTerm).meta(JSON_ENCODING);

export const document = createMapSchema(z.unknown(), 'a document').meta({
  id: 'Document',
  description: 'An id, a title, a text and any other fields.',
  properties: { id: { type: 'string' }, title: { type: 'string' }, text: { type: 'string' } },
}) as z.ZodType<Document, Document>;

const fieldValue = z.union([z.string(), z.number(), z.boolean()]);
const bound = z.union([z.string(), z.number()]);
export const rangeSchema = z.object({ gt: bound, gte: bound, lt: bound, lte: bound }).partial();
/** The library validates the operators and the nested filters, and its errors name their paths. */
const fieldFilter = z.union([fieldValue, z.null(), z.array(z.unknown()), z.record(z.string(), z.unknown())]);

const SCHEMAS_BY_KIND: Record<OptionKind, () => z.ZodType> = {
  integer: () => z.number(),
  number: () => z.number(),
  boolean: () => z.boolean(),
  string: () => z.string(),
  strings: () => z.array(z.string()),
  fieldNames: () => z.array(z.string()),
  weightedTerms: () => weightedTerms,
  boosts: () => createMapSchema(z.number(), 'fields with their boosts, such as {"title":2}'),
  namedNumbers: () => createMapSchema(z.number(), 'names with their values, such as {"burstiness":0}'),
  filters: () => createMapSchema(fieldFilter, 'fields, each with a value, a list or an object of operators'),
  rangeFacets: () =>
    createMapSchema(z.union([bound, z.array(bound)]), 'fields with their buckets, such as {"year":10}'),
  feedback: () =>
    z.union(
      [z.boolean(), z.strictObject(deriveShape<FeedbackOptions>(FEEDBACK_OPTIONS))],
      `expected true, false or an object of ${Object.keys(FEEDBACK_OPTIONS).join(', ')}`,
    ),
};

const JSON_ENCODED_KINDS: OptionKind[] = [
  'weightedTerms',
  'boosts',
  'namedNumbers',
  'filters',
  'rangeFacets',
  'feedback',
];

function deriveShape<Options>(declarations: Record<keyof Options, OptionDeclaration>): OptionalShape<Options> {
  const entries = Object.entries<OptionDeclaration>(declarations).map(([name, { type, description }]) => {
    const schema = type.choices ? createEnumSchema(type.choices) : SCHEMAS_BY_KIND[type.kind]();
    const encoding = JSON_ENCODED_KINDS.includes(type.kind) ? JSON_ENCODING : {};
    return [
      name,
      schema.optional().meta({ ...encoding, description: `${description[0].toUpperCase()}${description.slice(1)}.` }),
    ];
  });
  return Object.fromEntries(entries);
}

const filter = z.array(z.string()).optional().describe('Filters in command-line syntax, such as year>=1990.');

export const searchOptions = { ...deriveShape<SearchOptions>(SEARCH_OPTIONS), filter };
export const termListOptions = { ...deriveShape<TermListOptions>(TERM_LIST_OPTIONS), filter };
export const browseOptions = { ...deriveShape<BrowseOptions>(BROWSE_OPTIONS), filter };

/** Replaces the parameter `filter` with the library's `filters`. */
export function parseFilterParameter<Options extends { filter?: string[]; filters?: Filters }>({
  filter,
  ...options
}: Options): Omit<Options, 'filter'> {
  if (!filter) return options;
  if (options.filters) throw new TermwiseError('usage', 'Set "filter" or "filters", not both.');
  return { ...options, filters: parseFilter(filter) };
}

export const termOptions = {
  by: createEnumSchema(WEIGHTINGS).optional(),
  limit,
  alpha: z.number().optional().describe("For beta: the threshold of Harter's equation 7."),
  corrections: z.string().optional().describe('Terms to keep, drop or merge: the text itself, not a file name.'),
  vocabulary: z
    .string()
    .optional()
    .describe('A controlled vocabulary in SKOS or CSV: the text itself, not a file name.'),
  semantic: z
    .boolean()
    .optional()
    .describe('Also weight terms by similarity to the document. The index needs embeddings.'),
} satisfies ShapeOf<TermOptions>;
