import type { SearchIndex } from '@termwise/client';
import { z } from 'zod';
import { type Api, createResponseSchemas } from './route.ts';

export function addMaintenanceRoutes(api: Api, index: SearchIndex): void {
  // Verification is read-only, but requires the write token because it scans the entire index.
  api.post(
    '/api/verify',
    {
      schema: {
        summary: 'Checks all stored data',
        response: createResponseSchemas(z.object({ documents: z.number() })),
      },
    },
    () => index.verify(),
  );

  api.post(
    '/api/compact',
    {
      schema: {
        summary: 'Reclaims the disk space of deleted documents',
        response: createResponseSchemas(z.object({ bytesBefore: z.number(), bytesAfter: z.number() })),
      },
    },
    () => index.compact(),
  );
}
