import swagger from '@fastify/swagger';
import type { SearchIndex } from '@termwise/client';
import { limits, TermwiseError, version } from '@termwise/engine';
import fastify, { type FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject, validatorCompiler } from 'fastify-type-provider-zod';
import { createValidationError, handleClientError, sendError } from './errors.ts';
import { SECURITY_HEADERS } from './guards/headers.ts';
import { checkHostAndOrigin, type HostPolicy } from './guards/hosts.ts';
import { addAuthentication, type TokenPolicy } from './guards/tokens.ts';
import { ReadScheduler } from './reads/read-scheduler.ts';
import { addBodyParser } from './request-body.ts';
import { addBackupRoute } from './routes/backup.ts';
import { addDocumentRoutes } from './routes/documents.ts';
import { addHealthRoute } from './routes/health.ts';
import { addMaintenanceRoutes } from './routes/maintenance.ts';
import { addPageRoutes } from './routes/page.ts';
import { READ_ROUTES } from './routes/read-routes.ts';
import { addReadRoute } from './routes/route.ts';
import { addTransferRoutes } from './routes/transfer.ts';

interface AppSettings extends TokenPolicy {
  hosts: HostPolicy;
  secret: string;
  /** In milliseconds. */
  stallTimeout: number;
  /** In milliseconds. */
  readTimeout: number;
}

export async function createApp(index: SearchIndex, settings: AppSettings): Promise<FastifyInstance> {
  const app = fastify({
    http: { maxHeaderSize: limits.headerBytes },
    routerOptions: { maxParamLength: limits.headerBytes },
    clientErrorHandler: handleClientError,
    frameworkErrors: (error, request, reply) => sendError(error, request, reply.headers(SECURITY_HEADERS)),
    schemaErrorFormatter: createValidationError,
    return503OnClosing: false,
  });
  app.setValidatorCompiler(validatorCompiler);
  // Response schemas are checked against the library's types at compile time, so responses are not validated.
  app.setSerializerCompiler(() => (value) => JSON.stringify(value));
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request) => {
    const route = `${request.method} ${request.url.split('?')[0]}`;
    throw new TermwiseError('not-found', `There is no route ${route}. /api/openapi.json lists the routes.`);
  });

  app.addHook('onRequest', async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    checkHostAndOrigin(request, settings.hosts);
  });
  addAuthentication(app, settings);
  addBodyParser(app, settings.stallTimeout);

  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Termwise', version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  addHealthRoute(app, index, settings.secret);
  app.get('/api/openapi.json', { config: { access: 'open' }, schema: { hide: true } }, () => app.swagger());
  const scheduler = new ReadScheduler(index, settings.readTimeout);
  app.addHook('onClose', async () => scheduler.close());
  for (const route of READ_ROUTES) addReadRoute(app, route, scheduler);
  addDocumentRoutes(app, index);
  addTransferRoutes(app, index);
  addMaintenanceRoutes(app, index);
  addBackupRoute(app, index);
  addPageRoutes(app);
  return app;
}
