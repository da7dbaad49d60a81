/** The options by which the scripts choose their systems. */
import { InvalidArgumentError, Option, program } from 'commander';
import { createLucenePeer, hasLucene } from './lucene.ts';
import { createInMemoryPeer } from './node-peers.ts';
import type { Peer } from './peer.ts';

const LIBRARIES = { flexsearch: 'FlexSearch', minisearch: 'MiniSearch', orama: 'Orama' };

export const PEERS = ['lucene', ...Object.keys(LIBRARIES)];

export function createListOption(flag: string, choices: string[], defaults = choices): Option {
  return new Option(`${flag} <list>`, `some of ${choices.join(',')}`)
    .default(defaults, defaults === choices ? 'all' : defaults.join(','))
    .argParser((list) => {
      const selected = list.split(',');
      if (selected.every((name) => choices.includes(name))) return selected;
      throw new InvalidArgumentError(`Choose from ${choices.join(',')}.`);
    });
}

export function createLucenePrefixOption(): Option {
  return new Option('--lucene <prefix>', 'a conda prefix that holds OpenSearch').env('LUCENE_PREFIX');
}

export function createPeer(key: string, lucenePrefix: string | undefined): Promise<Peer> {
  if (key !== 'lucene') {
    const library = key as keyof typeof LIBRARIES;
    return createInMemoryPeer(LIBRARIES[library], library);
  }
  if (lucenePrefix && hasLucene(lucenePrefix)) return createLucenePeer(lucenePrefix);
  return program.error(
    'Lucene was not found. Run "micromamba create -y -p DIR -c conda-forge opensearch=3.5.0" and set LUCENE_PREFIX=DIR, ' +
      'or omit the Lucene peer.',
  );
}
