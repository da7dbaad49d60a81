/** The metadata records of an index. They are stored beside its documents, so a snapshot includes them. */
import { createHash, randomUUID } from 'node:crypto';
import { TermwiseError } from '@termwise/common';
import type { Models } from '@termwise/ingest';
import type { IndexSettings, IndexSetup } from '@termwise/query';
import type { ClusterClient } from './cluster/cluster-client.ts';
import { fetchLatest } from './cluster/search.ts';
import { FORMAT_VERSION } from './layout/mapping.ts';
import { computeDigest } from './layout/tokens.ts';

export interface SetupRecord {
  settings: IndexSettings;
  /** The id of the models record, which contains the hash of the models. */
  models: string;
}

export interface IndexMetadata {
  setup?: SetupRecord;
  /** Changes with every commit by any process. */
  commitId?: string;
}

export function isMetadataRecordId(recordId: string): boolean {
  return /^(setup|commit|models-[0-9a-f]{64})$/.test(recordId);
}

export async function readMetadata(client: ClusterClient): Promise<IndexMetadata> {
  const [setup, commitId] = await readRecords(client, ['setup', 'commit']);
  return { setup, commitId } as IndexMetadata;
}

/** @throws TermwiseError `damaged` if the record is missing or does not match the hash in `modelsId`. */
export async function readModels(client: ClusterClient, modelsId: string): Promise<Models> {
  const [record] = (await readRecords(client, [modelsId])) as (Record<keyof Models, string> | undefined)[];
  const models = record && { tagger: Buffer.from(record.tagger, 'base64'), terms: Buffer.from(record.terms, 'base64') };
  if (models && computeModelsId(models) === modelsId) return models;
  throw new TermwiseError(
    'damaged',
    `The models of ${client.location} are missing or modified. Restore the index from a snapshot.`,
  );
}

/** Returns the id of the models record. */
export async function writeModels(client: ClusterClient, models: Models): Promise<string> {
  const [tagger, terms] = [models.tagger, models.terms].map((bytes) => Buffer.from(bytes).toString('base64'));
  const modelsId = computeModelsId(models);
  await writeRecord(client, modelsId, { tagger, terms }, '_create');
  return modelsId;
}

/** When several processes create an index concurrently, the first write wins and the others use its setup. */
export async function createSetupIfAbsent(client: ClusterClient, { settings, models }: IndexSetup): Promise<void> {
  await writeRecord(client, 'setup', { settings, models: await writeModels(client, models) }, '_create');
}

export function writeSetup(client: ClusterClient, setup: SetupRecord): Promise<void> {
  return writeRecord(client, 'setup', setup, '_doc');
}

export function writeCommitId(client: ClusterClient): Promise<void> {
  return writeRecord(client, 'commit', randomUUID(), '_doc');
}

/** Identifies everything that determines the indexed fields of a document. */
export function computeEncodingId({ settings, models }: IndexSetup): string {
  const { fields, embedding, ...analysisSettings } = settings;
  // The name of a model with a checksum is only its location, which can change.
  const embeddingId = embedding && (embedding.checksum ?? [embedding.name, embedding.revision]);
  return computeDigest(JSON.stringify([FORMAT_VERSION, { ...analysisSettings, embeddingId }, computeModelsId(models)]));
}

function computeModelsId({ tagger, terms }: Models): string {
  return `models-${createHash('sha256').update(tagger).update(terms).digest('hex')}`;
}

async function readRecords(client: ClusterClient, ids: string[]): Promise<unknown[]> {
  return (await fetchLatest(client, ids)).map((hit) => hit && JSON.parse(hit._source.json));
}

/** @param endpoint `_doc` overwrites an existing record; `_create` does not. */
async function writeRecord(
  client: ClusterClient,
  id: string,
  value: unknown,
  endpoint: '_create' | '_doc',
): Promise<void> {
  const body = { json: JSON.stringify(value) };
  await client.sendWithRetry({ method: 'PUT', path: `${endpoint}/${id}`, body, allowedStatuses: [409] });
}
