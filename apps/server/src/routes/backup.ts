import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packBackup, type SearchIndex } from '@termwise/client';
import { z } from 'zod';
import type { Api } from './route.ts';

const TAR_TYPE = 'application/x-tar';

/** A backup is read-only, but requires the write token because it writes a temporary copy of the entire index. */
export function addBackupRoute(api: Api, index: SearchIndex): void {
  api.get(
    '/api/backup',
    {
      exposeHeadRoute: false,
      schema: {
        summary: 'Streams a copy of the index directory at its last commit, as a tar archive',
        response: { 200: { content: { [TAR_TYPE]: { schema: z.unknown() } } } },
      },
    },
    async (_request, reply) => {
      const responseClosed = once(reply.raw, 'close').catch(() => {});
      const directory = await mkdtemp(join(tmpdir(), 'termwise-backup-'));
      try {
        await index.backup(directory);
        const archive = await packBackup(directory);
        reply.type(TAR_TYPE).send(archive);
        await responseClosed;
        archive.destroy();
      } finally {
        await rm(directory, { recursive: true, force: true });
      }
    },
  );
}
