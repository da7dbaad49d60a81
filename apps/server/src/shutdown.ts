import type { ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** How long an upload or download may continue after shutdown begins. */
const GRACE_PERIOD_MS = 10_000;

/**
 * Returns a function that shuts the app down. Every fully received request gets its response, however long its
 * commit takes. Other transfers get the grace period, and idle connections are closed immediately.
 */
export function createGracefulShutdown(app: FastifyInstance): () => Promise<void> {
  const pendingResponses = new Set<ServerResponse>();
  app.server.on('request', (_request, response: ServerResponse) => {
    pendingResponses.add(response.once('close', () => pendingResponses.delete(response)));
  });
  return async () => {
    const pendingClose = app.close();
    const deadline = Date.now() + GRACE_PERIOD_MS;
    const shouldWait = (response: ServerResponse): boolean =>
      Date.now() < deadline || (response.req.complete && !response.headersSent);
    do await setTimeout(20);
    while ([...pendingResponses].some(shouldWait));
    app.server.closeAllConnections();
    await pendingClose;
  };
}
