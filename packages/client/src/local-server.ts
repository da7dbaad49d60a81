import { resolve } from 'node:path';
import { isTermwiseError, TermwiseError } from '@termwise/common';
import type { SearchIndex } from './search-index.ts';
import { readServerFile, signChallenge } from './server-file.ts';

/** Connects to the `termwise serve` process that has locked `directory`. Returns undefined if there is none. */
export async function connectToLocalServer(directory: string): Promise<SearchIndex | undefined> {
  const location = resolve(directory);
  if (!(await readServerFile(location))) return undefined;
  const { RemoteIndex } = await import('./remote-index.ts');
  try {
    // Each reconnection reads server.json again, so an open index survives a server restart.
    return await RemoteIndex.open(location, async (fetchHealth) => {
      const server = await readServerFile(location);
      if (server) {
        const challenge = crypto.randomUUID();
        const { proof } = await fetchHealth(server.url, challenge);
        if (proof === signChallenge(server.secret, challenge)) return server;
      }
      throw new TermwiseError('failed', `The server of ${location} has stopped. Start it, or open the index again.`);
    });
  } catch (error) {
    if (isTermwiseError(error)) return undefined;
    throw error;
  }
}
