/** Checks the structure of an experiment file. The library validates the search, index and fusion options. */
import { basename, resolve } from 'node:path';
import { z } from 'zod';
import type { ExperimentDefinition } from './definition.ts';

/** Lists the valid keys in the error for an unknown one. */
function createObjectSchema<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const formatError = (keys: string[]): string => `unknown key "${keys[0]}". Use ${Object.keys(shape).join(', ')}`;
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? formatError(issue.keys) : undefined),
  });
}

/** YAML parses an unquoted name such as 2019 as a number. */
const TEXT = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string().min(1));
const TEXT_LIST = z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(TEXT).min(1));
const POSITIVE_INTEGER = z.int().positive();
const OPTIONS = z.record(z.string(), z.unknown(), 'expected a mapping of option names to values');

const COLLECTION = z.preprocess(
  (value) => {
    const collection = (typeof value === 'object' ? value : { directory: String(value) }) as { directory?: unknown };
    return collection?.directory
      ? { name: basename(resolve(String(collection.directory))), ...collection }
      : collection;
  },
  createObjectSchema({
    name: TEXT,
    directory: TEXT.optional(),
    documents: TEXT_LIST.optional(),
    index: TEXT.optional(),
    topics: TEXT.optional(),
    qrels: TEXT.optional(),
    topicFields: TEXT_LIST.optional(),
    renumber: z.boolean().optional(),
    relevanceLevel: z.int().nonnegative().optional(),
    read: createObjectSchema({ idField: TEXT, titleField: TEXT, textField: TEXT, format: TEXT, encoding: TEXT })
      .partial()
      .optional(),
  }),
);

const RANGE = createObjectSchema({ min: z.number(), max: z.number(), integer: z.boolean().optional() })
  .refine(({ min, max }) => min < max, 'min must be less than max')
  .refine(({ min, max, integer }) => !integer || [min, max].every(Number.isInteger), 'min and max must be integers');

const SYSTEM = createObjectSchema({
  name: TEXT,
  label: TEXT.optional(),
  search: OPTIONS.optional(),
  index: OPTIONS.optional(),
  rerank: TEXT.optional(),
  run: TEXT.optional(),
  command: z.array(TEXT, 'expected a list: the program, then each argument').min(1).optional(),
  fuse: z.array(TEXT).optional(),
  fusion: OPTIONS.optional(),
  grid: z
    .record(z.string(), z.union([z.array(z.unknown()).min(1), RANGE], 'expected a list of values, or { min, max }'))
    .refine((grid) => Object.keys(grid).length > 0, 'expected at least one parameter')
    .optional(),
  tuning: createObjectSchema({
    holdOut: z.enum(['topics', 'collections']),
    folds: z.int().min(2),
    measures: TEXT_LIST,
    depth: POSITIVE_INTEGER,
    samples: POSITIVE_INTEGER,
    select: z.enum(['best', 'centroid']),
  })
    .partial()
    .optional(),
});

export const EXPERIMENT_SCHEMA = createObjectSchema({
  collections: z.array(COLLECTION).min(1),
  systems: z.array(SYSTEM).min(1),
  baseline: TEXT.optional(),
  measures: TEXT_LIST.optional(),
  depth: POSITIVE_INTEGER.optional(),
  judgedOnly: z.boolean().optional(),
  test: z.enum(['t', 'randomization']).optional(),
  allPairs: z.boolean().optional(),
  correction: z.enum(['holm', 'bonferroni', 'none']).optional(),
  alpha: z.number().optional(),
  trials: z.number().optional(),
  seed: z.int().nonnegative().optional(),
}) as z.ZodType<ExperimentDefinition>;
