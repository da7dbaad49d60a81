import type { z } from 'zod';

/**
 * Creates a function that coerces each query parameter to the type in the schema, so that GET and POST share one
 * schema: `q=10` stays a string, `limit=10` becomes a number, `facets=year` an array and `fields={"title":2}` an object.
 */
export function createQueryCoercer({ shape }: z.ZodObject): (parsedQuery: unknown) => Record<string, unknown> {
  return (parsedQuery) => {
    const query: Record<string, unknown> = { ...(parsedQuery as object) };
    for (const [name, value] of Object.entries(query)) {
      if (typeof value !== 'string' || !Object.hasOwn(shape, name)) continue;
      for (const candidate of generateCoercions(value)) {
        if (!shape[name].safeParse(candidate).success) continue;
        query[name] = candidate;
        break;
      }
    }
    return query;
  };
}

function* generateCoercions(value: string): Generator<unknown> {
  yield value;
  try {
    yield JSON.parse(value);
  } catch {
    // Not JSON: the remaining candidates are a one-element array and a boolean flag.
  }
  yield [value];
  if (value === '' || value === '1' || value === '0') yield value !== '0';
}
