/** A read operation of the API. It does not depend on Fastify, so that a worker process can also run it. */
import { parseJson, type SearchIndex } from '@termwise/client';
import { limits, TermwiseError } from '@termwise/engine';
import { z } from 'zod';
import { createValidationError } from '../errors.ts';

/** An upper bound on the work of a request: small on any index, proportional to the index's size, or neither. */
export type Cost = 'low' | 'scan' | 'high';

interface RouteDefinition<Shape extends z.ZodRawShape, Output extends z.ZodType> {
  url: string;
  summary: string;
  input: Shape;
  output: Output;
  estimateCost(input: z.output<z.ZodObject<Shape>>): Cost;
  run(index: SearchIndex, input: z.output<z.ZodObject<Shape>>): Promise<z.output<Output>>;
}

export type Input = Record<string, unknown>;

export type ReadRoute = Omit<RouteDefinition<z.ZodRawShape, z.ZodType>, 'input'> & { input: z.ZodObject };

export interface ReadRequest {
  /** The query string or the parsed body. A large body is passed as bytes, so that a worker can parse it. */
  parameters: unknown;
  part: 'body' | 'querystring';
  canWrite: boolean;
}

export function defineReadRoute<Shape extends z.ZodRawShape, Output extends z.ZodType>(
  definition: RouteDefinition<Shape, Output>,
): ReadRoute {
  return { ...definition, input: z.strictObject(definition.input) } as ReadRoute;
}

/** @throws `input` or `usage` for invalid parameters; `limit` if they request more results than the token allows. */
export function parseInput(route: ReadRoute, { parameters, part, canWrite }: ReadRequest): Input {
  const value = parameters instanceof Uint8Array ? parseJson(parameters, 'The request body') : parameters;
  const { data, error } = route.input.safeParse(value ?? {});
  if (error) {
    const [{ path, message }] = error.issues;
    throw createValidationError([{ instancePath: `/${path.join('/')}`, message }], part);
  }
  if (!canWrite) checkResultCount(data);
  return data;
}

function checkResultCount(input: Input): void {
  for (const name of ['limit', 'facetLimit']) {
    if (!(Number(input[name]) > limits.readerResults)) continue;
    const remedy = 'Page with "offset", or send the write token';
    throw new TermwiseError(
      'limit',
      `"${name}" is ${input[name]}, which exceeds the limit of ${limits.readerResults}. ${remedy}.`,
    );
  }
}
