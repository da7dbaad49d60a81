import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { createQueryCoercer } from '../query-string.ts';
import type { ReadRoute } from '../reads/read-route.ts';
import type { ReadScheduler } from '../reads/read-scheduler.ts';
import { errorBodySchema } from '../schemas/results.ts';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export function createResponseSchemas<Output>(output: Output): { 200: Output; default: typeof errorBodySchema } {
  return { 200: output, default: errorBodySchema };
}

/** Registers a read operation as GET with a query string, and as POST with the same parameters in a JSON body. */
export function addReadRoute(app: FastifyInstance, route: ReadRoute, scheduler: ReadScheduler): void {
  const { url, summary, input, output } = route;
  const response = createResponseSchemas(output);
  const coerceQuery = createQueryCoercer(input);
  const options = {
    config: { access: 'read', defersLargeBody: true } as const,
    // The scheduler validates the parameters, in the process that runs the request.
    validatorCompiler: () => () => true,
  };
  const createHandler =
    (part: 'body' | 'querystring') =>
    async ({ body, query, canWrite }: FastifyRequest, reply: FastifyReply): Promise<string | Buffer> => {
      const parameters = part === 'body' ? body : coerceQuery(query);
      const json = await scheduler.runRead(route, { parameters, part, canWrite }, reply.raw);
      reply.type('application/json; charset=utf-8');
      return json;
    };
  app.get(url, { ...options, schema: { summary, querystring: input, response } }, createHandler('querystring'));
  app.post(url, { ...options, schema: { summary, body: input, response } }, createHandler('body'));
}
