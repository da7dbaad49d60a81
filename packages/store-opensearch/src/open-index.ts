import { TermwiseError } from '@termwise/common';
import type { IndexSetup } from '@termwise/query';
import type { ClusterClient, ClusterRequest } from './cluster/cluster-client.ts';
import { createIndexNotFoundError, createResponseError, type ErrorCause } from './cluster/errors.ts';
import { assertSupportedVersion } from './cluster/version.ts';
import { createIndexDefinition, FORMAT_VERSION, INDEX_LIMITS, MAPPINGS } from './layout/mapping.ts';
import { createSetupIfAbsent, readMetadata, type SetupRecord } from './metadata.ts';
import { addPassagesMapping, checkKnnPlugin } from './writing/passage-encoder.ts';

interface IndexDescription {
  mappings?: { _meta?: { termwise?: number }; properties?: object };
  settings?: { index?: Record<string, unknown> & { replication?: { type?: string } } };
}

/**
 * Returns the setup record of a Termwise index. An index created by another program is never modified.
 * @param createSetup Provides the settings and models of a new index. Without it, a missing index is not created.
 * @throws TermwiseError `not-found`, `format`, `damaged`, or `usage` if the URL's settings differ from the index's.
 */
export async function openOrCreateIndex(
  client: ClusterClient,
  createSetup?: () => Promise<IndexSetup>,
): Promise<SetupRecord> {
  let newSetup: IndexSetup | undefined;
  let description = await describeIndex(client);
  if (!description && createSetup) {
    newSetup = await createSetup();
    await createIndex(client, newSetup);
    description = await describeIndex(client);
  }
  if (!description) throw createIndexNotFoundError(client.location);
  validateIndex(client, description);
  // With segment replication, a replica receives a refreshed segment asynchronously, so only a primary is up to date.
  if (description.settings?.index?.replication?.type === 'SEGMENT') client.searchPreference = '_primary_first';

  let metadata = await readMetadata(client);
  if (!metadata.setup && metadata.commitId) {
    throw new TermwiseError(
      'damaged',
      `The settings of ${client.location} are missing. Restore the index from a snapshot.`,
    );
  }
  if (!metadata.setup && createSetup) {
    newSetup ??= await createSetup();
    if (newSetup.settings.embedding) await addPassagesMapping(client, newSetup.settings.embedding);
    await createSetupIfAbsent(client, newSetup);
    metadata = await readMetadata(client);
  }
  if (!metadata.setup) throw createIndexNotFoundError(client.location);
  return metadata.setup;
}

/** Adds the fields of the current format to an older index. From then on, older versions of Termwise cannot open it. */
export async function upgradeMapping(client: ClusterClient): Promise<void> {
  const format = (await describeIndex(client))?.mappings?._meta?.termwise;
  if (format === undefined || format >= FORMAT_VERSION) return;
  await client.sendWithRetry({ method: 'PUT', path: '_settings', body: { index: INDEX_LIMITS } });
  // The mapping contains the format, so an interruption before this request leaves an intact older index.
  await client.sendWithRetry({ method: 'PUT', path: '_mapping', body: MAPPINGS });
}

async function describeIndex(client: ClusterClient): Promise<IndexDescription | undefined> {
  const response = await client.sendWithRetry<{ error?: ErrorCause }>({
    method: 'GET',
    path: '',
    allowedStatuses: [404],
  });
  if (response.error?.type === 'index_not_found_exception') return undefined;
  const descriptions = Object.values(response) as (IndexDescription | null)[];
  if (!descriptions.every((description) => description?.settings)) throw createResponseError(client.location, 404);
  // An alias of several indexes is not a Termwise index.
  return (descriptions.length === 1 && descriptions[0]) || {};
}

async function createIndex(client: ClusterClient, { settings }: IndexSetup): Promise<void> {
  await assertSupportedVersion(client);
  const sendDefinition = async (maxReplicas?: number): Promise<ErrorCause | undefined> => {
    const body = createIndexDefinition(client.address, maxReplicas, settings.embedding?.dimensions);
    const request = { method: 'PUT', path: '', body, allowedStatuses: [400] } satisfies ClusterRequest;
    return (await client.sendWithRetry<{ error?: ErrorCause }>(request)).error;
  };
  let error = await sendDefinition();
  // With balanced zone awareness, the number of copies must be a multiple of the zone count, which the error states.
  const zoneCount = /total awareness attributes \[(\d+)\]/.exec(error?.reason ?? '')?.[1];
  if (zoneCount && client.address.replicas === undefined) error = await sendDefinition(Number(zoneCount) - 1);
  checkKnnPlugin(client, error);
  // Another process may have created the index concurrently.
  if (error && error.type !== 'resource_already_exists_exception')
    throw createResponseError(client.location, 400, error);
}

function validateIndex({ location, address }: ClusterClient, { mappings, settings }: IndexDescription): void {
  const format = mappings?._meta?.termwise;
  if (format === undefined) {
    const isReindexedCopy = Object.keys(mappings?.properties ?? {}).join() === 'json';
    const remedy = isReindexedCopy
      ? 'The destination of _reindex must be an empty index that Termwise created.'
      : 'Use another index name.';
    throw new TermwiseError('format', `${location} is not a Termwise index, and was not modified. ${remedy}`);
  }
  if (format > FORMAT_VERSION) {
    throw new TermwiseError(
      'format',
      `${location} has format ${format}, but this version of Termwise reads format ${FORMAT_VERSION}. Upgrade Termwise.`,
    );
  }
  for (const parameter of ['shards', 'replicas'] as const) {
    const actual = Number(settings?.index?.[`number_of_${parameter}`]);
    if (address[parameter] === undefined || address[parameter] === actual) continue;
    throw new TermwiseError(
      'usage',
      `${location} has ${parameter}=${actual}, not ${address[parameter]}. The parameter applies only to a new index: remove it from the URL, or export into a new index.`,
    );
  }
}
