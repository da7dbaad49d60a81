import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Api } from './route.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The static assets contain no index data, so they require no token. The page prompts for one after a 401. */
export function addPageRoutes(api: Api): void {
  let files: Promise<Map<string, Buffer>> | undefined;

  // Assets are looked up in a map, which rules out path traversal.
  const sendAsset = async (reply: FastifyReply, name: string): Promise<unknown> => {
    files ??= loadAssets(new URL('../web/', import.meta.url));
    const file = (await files).get(name);
    if (!file) return reply.callNotFound();
    // Font file names contain a content hash.
    if (name.endsWith('.woff2')) reply.header('cache-control', 'max-age=31536000, immutable');
    return reply.type(CONTENT_TYPES[extname(name)]).send(file);
  };

  const config = { access: 'open' } as const;
  api.get('/', { config, schema: { hide: true } }, (_request, reply) => sendAsset(reply, 'index.html'));
  api.get(
    '/assets/:name',
    { config, schema: { hide: true, params: z.object({ name: z.string() }) } },
    ({ params }, reply) => sendAsset(reply, params.name),
  );
}

async function loadAssets(directory: URL): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const name of await readdir(directory)) {
    if (extname(name) in CONTENT_TYPES) files.set(name, await readFile(new URL(name, directory)));
  }
  return files;
}
