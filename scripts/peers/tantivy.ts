import { fileURLToPath } from 'node:url';
import { createExternalPeer } from './external-peer.ts';
import type { Peer } from './peer.ts';
import { runProcess } from './processes.ts';

/** @param python An interpreter that can import Tantivy's own package, `tantivy`. */
export async function createTantivyPeer(python: string): Promise<Peer> {
  const command = [python, fileURLToPath(new URL('tantivy_peer.py', import.meta.url))];
  return createExternalPeer(`Tantivy ${(await runProcess([...command, 'version'])).trim()}`, command);
}
