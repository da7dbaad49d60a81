import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type BaseDocument,
  connectToLocalServer,
  connectWithEnvironmentToken,
  type FieldStats,
  type OpenOptions,
  rejectIfDeadlocked,
  type SearchIndex,
} from '@termwise/client';
import { type Document, isTermwiseError, MEMORY_LOCATION, TermwiseError } from '@termwise/common';
import type { IndexSetup, Store } from '@termwise/query';
import { LevelDbStore } from '@termwise/store-leveldb';
import { checkServedEmbedding, isEmbeddingRequested, updateEmbedding } from './embedding-setup.ts';
import { Engine } from './engine.ts';
import { IndexModels } from './index-models.ts';
import {
  checkOpenOptions,
  checkOptionsMatchSettings,
  checkOptionsMatchStore,
  createSetup,
  isUpToDate,
  updateStore,
} from './setup.ts';
import { acquireStore } from './shared-store.ts';

const DEFAULT_WAIT_MS = 30_000;
/** Polls every 20 to 40 ms. The jitter keeps competing processes from retrying simultaneously. */
const LOCK_RETRY_OPTIONS = { retries: Infinity, factor: 1, minTimeout: 20, randomize: true };

/**
 * Opens an index, and by default creates it if it does not exist.
 *
 * @param location A directory, `:memory:`, the URL of an OpenSearch index, or the URL of a Termwise server. A directory
 *   that `termwise serve` has locked is accessed through that server.
 * @throws `not-found` if there is no index and `create` is false; `locked` if another process still has the lock
 *   after `wait`; `format` for a newer index, or a directory with other contents; `damaged`; `usage`.
 * @example
 * const index = await openIndex('./my-index');
 * await index.add([{ id: 'a', title: 'Stalls', text: 'A wing stalls when the airflow separates from it.' }]);
 * const { hits } = await index.search('how do wings stall?');
 * await index.close();
 */
export function openIndex<T extends BaseDocument = Document>(
  location: string | URL,
  options: OpenOptions = {},
): Promise<SearchIndex<T>> {
  // The stored documents are not checked against `T`.
  return openLocation(location, options) as Promise<unknown> as Promise<SearchIndex<T>>;
}

async function openLocation(location: string | URL, options: OpenOptions): Promise<SearchIndex> {
  checkOpenOptions(options);
  if (!location || !(typeof location === 'string' || location instanceof URL)) {
    const received = location === '' ? 'empty' : String(location);
    throw new TermwiseError('usage', `The index location must be a directory or a URL, but is ${received}.`);
  }
  const pathOrUrl = String(location);
  if (pathOrUrl === MEMORY_LOCATION) return openInMemory(options);
  if (!/^https?:\/\//i.test(pathOrUrl)) {
    return openDirectory(resolve(pathOrUrl.startsWith('file:') ? fileURLToPath(pathOrUrl) : pathOrUrl), options);
  }
  if (/^https?:\/\/[^/]*\/+[^/?#]/i.test(pathOrUrl)) return openCluster(pathOrUrl, options);
  return checkRemoteSettings(await connectWithEnvironmentToken(pathOrUrl), options);
}

/** Retries while another process has the directory lock. */
async function openDirectory(directory: string, options: OpenOptions): Promise<SearchIndex> {
  const tryOpen = (): Promise<SearchIndex> => openLocalOrServed(directory, options);
  return tryOpen().catch(async (error: unknown) => {
    if (!isLockError(error) || options.wait === 0) throw error;
    const { default: retry } = await import('p-retry');
    return retry(tryOpen, {
      ...LOCK_RETRY_OPTIONS,
      maxRetryTime: options.wait ?? DEFAULT_WAIT_MS,
      shouldRetry: (attempt) => isLockError(attempt.error),
    });
  });
}

async function openLocalOrServed(directory: string, options: OpenOptions): Promise<SearchIndex> {
  const openStore = (): Promise<Store> => LevelDbStore.open(directory, getSetupFactory(options), options);
  try {
    return await createEngine(directory, toCanonicalPath(directory), openStore, options);
  } catch (error) {
    const remoteIndex = isLockError(error) && (await connectToLocalServer(directory));
    if (!remoteIndex) throw error;
    return checkRemoteSettings(remoteIndex, options);
  }
}

function isLockError(error: unknown): boolean {
  return isTermwiseError(error) && error.code === 'locked';
}

/** Each call creates a separate index, so the registry key is unique. */
function openInMemory(options: OpenOptions): Promise<SearchIndex> {
  const openStore = (): Promise<Store> => LevelDbStore.open(MEMORY_LOCATION, getSetupFactory(options), options);
  return createEngine(MEMORY_LOCATION, crypto.randomUUID(), openStore, options);
}

/** A cluster needs no lock, so each handle gets a separate store under a unique registry key. */
async function openCluster(url: string, options: OpenOptions): Promise<SearchIndex> {
  const { OpenSearchStore, parseAddress } = await import('@termwise/store-opensearch');
  const address = parseAddress(url);
  const openStore = (): Promise<Store> =>
    OpenSearchStore.open(address, options.wait ?? DEFAULT_WAIT_MS, getSetupFactory(options));
  return createEngine(address.location, crypto.randomUUID(), openStore, options, url);
}

/** Returns undefined if a missing index must not be created. */
function getSetupFactory(options: OpenOptions): (() => Promise<IndexSetup>) | undefined {
  return options.create === false ? undefined : () => createSetup(options);
}

/** @param fullLocation `location` with its credentials and parameters. */
export async function createEngine(
  location: string,
  registryKey: string,
  openStore: () => Promise<Store>,
  options: OpenOptions,
  fullLocation = location,
): Promise<Engine> {
  const lease = await acquireStore(registryKey, openStore);
  try {
    const { sharedStore } = lease;
    await checkOptionsMatchStore(location, sharedStore.store, options);
    const models = new IndexModels(location, sharedStore.store, options);
    sharedStore.store.runWithEmbedder = (write) => models.runWithEmbedder(write);
    if (!isUpToDate(sharedStore.store, options)) {
      await rejectIfDeadlocked(sharedStore.store, (signal) =>
        sharedStore.enqueueWrite((store) => updateStore(location, store, options, models), signal),
      );
    }
    if (isEmbeddingRequested(options)) await updateEmbedding(sharedStore, options, models);
    return new Engine(location, { location: fullLocation, options }, lease, models);
  } catch (error) {
    await lease.release();
    throw error;
  }
}

/** A server's index is already open, so conflicting options cannot be applied and must be rejected. */
async function checkRemoteSettings(index: SearchIndex, options: OpenOptions): Promise<SearchIndex> {
  if (!options.language && !options.model && !options.fields && !isEmbeddingRequested(options)) return index;
  try {
    const stats = await index.stats();
    await checkOptionsMatchSettings(index.location, stats, options);
    checkServedEmbedding(index.location, stats, options);
    if (!options.fields || hasSameBoosts(stats.fields, options.fields)) return index;
    throw new TermwiseError(
      'usage',
      `The searched fields of ${index.location} cannot be changed while it is served. Stop the server, or pass fields with each search.`,
    );
  } catch (error) {
    await index.close();
    throw error;
  }
}

function hasSameBoosts(fields: FieldStats[], requested: Record<string, number>): boolean {
  const boosts = new Map(Object.entries(requested).map(([name, boost]) => [name.toLowerCase(), boost]));
  return fields.every(({ name, boost }) => Math.abs(boost - (boosts.get(name.toLowerCase()) ?? 0)) < 0.01);
}

/** Like `realpath`, but also for a path that does not exist yet. */
function toCanonicalPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(toCanonicalPath(dirname(path)), basename(path));
}
