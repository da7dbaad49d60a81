import { createHmac, hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { TermwiseError } from '@termwise/engine';
import type { FastifyInstance } from 'fastify';
import { HttpError } from '../errors.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route's access level. By default, a route requires the write token. */
    access?: 'open' | 'read';
  }
  interface FastifyRequest {
    canWrite: boolean;
  }
}

interface Tokens {
  token: string;
  readToken: string;
}

export interface TokenPolicy extends Tokens {
  readsNeedToken: boolean;
}

export function generateToken(): string {
  return randomBytes(24).toString('hex');
}

/** Derives the read token from the write token, so that configuring one determines both. */
export function deriveTokens(token: string): Tokens {
  if (!/^[!-~]{16,}$/.test(token)) {
    throw new TermwiseError(
      'usage',
      'token must have at least 16 printable ASCII characters and no spaces. Generate one with "openssl rand -hex 24".',
    );
  }
  return { token, readToken: createHmac('sha256', token).update('read').digest('hex').slice(0, 48) };
}

export function addAuthentication(app: FastifyInstance, { token, readToken, readsNeedToken }: TokenPolicy): void {
  const [writeTokenHash, readTokenHash] = [token, readToken].map(hashToken);
  app.decorateRequest('canWrite', false);

  app.addHook('onRoute', ({ config, schema }) => {
    const needsToken = !config?.access || (config.access === 'read' && readsNeedToken);
    if (schema && needsToken) schema.security = [{ token: [] }];
  });

  app.addHook('onRequest', async (request) => {
    const { access } = request.routeOptions.config;
    if (access === 'open' || request.is404) return;
    const bearerToken = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const bearerTokenHash = bearerToken === undefined ? undefined : hashToken(bearerToken);
    const matchesToken = (expected: Buffer): boolean => !!bearerTokenHash && timingSafeEqual(bearerTokenHash, expected);
    request.canWrite = matchesToken(writeTokenHash);
    if (request.canWrite || (access === 'read' && (!readsNeedToken || matchesToken(readTokenHash)))) return;
    if (matchesToken(readTokenHash))
      throw new HttpError(403, 'unauthorized', 'This token is read-only. Send the write token.');
    throw new TermwiseError(
      'unauthorized',
      `${bearerToken ? 'The token is invalid' : 'This request requires a token'}. Open the link that "termwise serve" printed, or use a token from server.json in the index directory. Send one as "Authorization: Bearer <token>", or for a command set TERMWISE_TOKEN.`,
    );
  });
}

/** Hashes have equal length, which a constant-time comparison requires. */
function hashToken(token: string): Buffer {
  return hash('sha256', token, 'buffer');
}
