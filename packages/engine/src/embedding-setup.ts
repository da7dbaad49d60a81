/** Applies the open options `semantic` and `embeddingModel`. */
import { resolve } from 'node:path';
import { inspect } from 'node:util';
import { type IndexStats, type OpenOptions, rejectIfDeadlocked } from '@termwise/client';
import { TermwiseError } from '@termwise/common';
import { type EmbeddingSettings, listPassages, type Store } from '@termwise/query';
import { type IndexModels, importSemantic } from './index-models.ts';
import type { SharedStore } from './shared-store.ts';

const MAX_DIMENSIONS = 8192;

export function isEmbeddingRequested({ semantic, embeddingModel }: OpenOptions): boolean {
  return semantic === true || embeddingModel !== undefined;
}

function isValidModel(model: NonNullable<OpenOptions['embeddingModel']>): boolean {
  if (typeof model === 'string') return model !== '';
  const { name, revision = '', dimensions, embed } = model ?? {};
  const hasValidDimensions = Number.isInteger(dimensions) && dimensions >= 1 && dimensions <= MAX_DIMENSIONS;
  return typeof name === 'string' && typeof revision === 'string' && hasValidDimensions && typeof embed === 'function';
}

export function checkEmbeddingOptions({ semantic, embeddingModel, onModelProgress }: OpenOptions): void {
  const throwInvalid = (name: string, expected: string, value: unknown): never => {
    throw new TermwiseError('usage', `${name} must be ${expected}, but is ${inspect(value, { depth: 0 })}.`);
  };
  if (semantic !== undefined && typeof semantic !== 'boolean') throwInvalid('semantic', 'true or false', semantic);
  if (onModelProgress !== undefined && typeof onModelProgress !== 'function') {
    throwInvalid('onModelProgress', 'a function', onModelProgress);
  }
  if (embeddingModel === undefined) return;
  if (semantic === false) throwInvalid('semantic', 'true or undefined if embeddingModel is set', semantic);
  if (!isValidModel(embeddingModel)) {
    const expected = `a hub name, a directory or { name, dimensions, embed } with 1 to ${MAX_DIMENSIONS} dimensions`;
    throwInvalid('embeddingModel', expected, embeddingModel);
  }
}

/** Returns the embedding settings of a new index. Loading the model first means that a failure creates nothing. */
export async function createEmbeddingSettings(options: OpenOptions): Promise<EmbeddingSettings | undefined> {
  return isEmbeddingRequested(options)
    ? (await importSemantic()).resolveEmbeddingSettings(undefined, options)
    : undefined;
}

/**
 * Embeds all documents of an index that has no embeddings, in one commit. Otherwise checks the model, and saves its
 * new location if it has moved.
 */
export async function updateEmbedding(sharedStore: SharedStore, options: OpenOptions, models: IndexModels) {
  const { resolveEmbeddingSettings } = await importSemantic();
  const stored = sharedStore.store.settings.embedding;
  if (stored && (await resolveEmbeddingSettings(stored, options)) === stored) return;
  const writeEmbeddingSettings = async (store: Store): Promise<void> => {
    // Another handle may have added embeddings while this write was queued.
    const embedding = await resolveEmbeddingSettings(store.settings.embedding, options);
    const settings = { ...store.settings, embedding };
    if (store.settings.embedding) return store.saveSettings(settings);
    await models.runWithEmbedder(
      async (embedder) => {
        // Counted in advance, so that the remaining time covers the whole index.
        if (options.onModelProgress)
          for await (const document of store.export()) embedder?.enqueue(listPassages(document));
        await store.rebuild({ settings, models: store.models }, embedder);
      },
      { embedding },
    );
  };
  await rejectIfDeadlocked(sharedStore.store, (signal) => sharedStore.enqueueWrite(writeEmbeddingSettings, signal));
}

/** A server embeds with the model that it has opened the index with. */
export function checkServedEmbedding(location: string, { embeddingModel }: IndexStats, options: OpenOptions): void {
  const requestedName =
    typeof options.embeddingModel === 'object' ? options.embeddingModel.name : options.embeddingModel;
  if (!isEmbeddingRequested(options)) return;
  if (!embeddingModel) {
    throw new TermwiseError(
      'usage',
      `Embeddings cannot be added to ${location} while it is served. Stop the server first.`,
    );
  }
  if (requestedName !== undefined && ![requestedName, resolve(requestedName)].includes(embeddingModel.name)) {
    const mismatch = `is served with the embedding model "${embeddingModel.name}", not "${requestedName}"`;
    throw new TermwiseError('usage', `${location} ${mismatch}. Omit embeddingModel.`);
  }
}
