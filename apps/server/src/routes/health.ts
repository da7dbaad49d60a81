import { setTimeout } from 'node:timers/promises';
import {
  type HealthResponse,
  INDEX_STATUSES,
  type IndexStatus,
  type SearchIndex,
  signChallenge,
} from '@termwise/client';
import { getIndexStatus, isTermwiseError, version } from '@termwise/engine';
import { z } from 'zod';
import { memoizeWithTtl } from '../memoize.ts';
import type { ShapeOf } from '../schemas/options.ts';
import { type Api, createResponseSchemas } from './route.ts';

/** The route requires no token, so the index is checked at a bounded rate. */
const STATUS_TTL_MS = 250;
const STATUS_TIMEOUT_MS = 5_000;

const healthSchema = z.object({
  name: z.literal('termwise'),
  version: z.string(),
  status: z.enum(INDEX_STATUSES).optional(),
  proof: z.string().optional(),
} satisfies ShapeOf<HealthResponse>);

/** Call this before the other routes are added, so that it sees their errors. */
export function addHealthRoute(api: Api, index: SearchIndex, secret: string): void {
  let isDamaged = false;
  api.addHook('onError', (_request, _reply, error, done) => {
    isDamaged ||= isTermwiseError(error) && error.code === 'damaged';
    done();
  });
  const getMemoizedStatus = memoizeWithTtl(STATUS_TTL_MS, () => getIndexStatus(index));
  const getStatus = (): Promise<IndexStatus> =>
    Promise.race([getMemoizedStatus(), setTimeout(STATUS_TIMEOUT_MS, 'unavailable' as const, { ref: false })]);

  api.get(
    '/api/health',
    {
      config: { access: 'open' },
      schema: {
        summary: 'Reports whether the index can be read and written',
        querystring: z.object({
          challenge: z.string().optional().describe("Requests proof of the server's identity instead of the status."),
        }),
        response: { ...createResponseSchemas(healthSchema), 503: healthSchema },
      },
    },
    async ({ query: { challenge } }, reply): Promise<HealthResponse> => {
      if (challenge) return { name: 'termwise', version, proof: signChallenge(secret, challenge) };
      const status = isDamaged ? 'damaged' : await getStatus();
      // Serving a read-only directory is a configuration, not a failure.
      reply.code(status === 'ok' || status === 'read-only' ? 200 : 503);
      return { name: 'termwise', version, status };
    },
  );
}
