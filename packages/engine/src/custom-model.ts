/** An index stores a copy of its term model. A model from a file is identified by the checksum of that copy. */
import { basename } from 'node:path';
import { isTermwiseError, TermwiseError } from '@termwise/common';
import { checkTermModel, getModelChecksum, loadModels, readTermModel, SHIPPED_MODELS } from '@termwise/ingest';
import type { IndexSetup } from '@termwise/query';

/** How an index names its model. `modelChecksum` is undefined for a bundled model. */
export interface ModelIdentity {
  model: string;
  modelChecksum?: string;
}

/** A model file gets the prefix `./`, which distinguishes a file named `book` from the bundled model. */
export function toStoredModelName(model: string): string {
  return isBundledModel(model) ? model : `./${basename(model)}`;
}

export function getModelIdentity({ settings: { model }, models }: IndexSetup): ModelIdentity {
  return isBundledModel(model) ? { model } : { model, modelChecksum: getModelChecksum(models.terms) };
}

/** A file matches by its contents. One that no longer exists matches by name, since the index has a copy. */
export async function matchesModel({ model, modelChecksum }: ModelIdentity, requested: string): Promise<boolean> {
  if (!modelChecksum || isBundledModel(requested)) return toStoredModelName(requested) === model;
  try {
    return getModelChecksum(await readTermModel(requested)) === modelChecksum;
  } catch (error) {
    if (isTermwiseError(error) && error.code === 'not-found') return toStoredModelName(requested) === model;
    throw error;
  }
}

/** Tests whether this version can use the index's copy of its model, or has a bundled replacement for it. */
export function isModelUsable({ settings, models }: IndexSetup): boolean {
  if (isBundledModel(settings.model)) return true;
  try {
    checkTermModel(models.terms, settings.model);
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns the setup with which to rebuild an index: the current bundled models, and its own custom model.
 * @param replacement The model to use if the custom one is from another version.
 * @throws `format` if a replacement is needed but undefined.
 */
export async function loadRebuildSetup(location: string, setup: IndexSetup, replacement?: string): Promise<IndexSetup> {
  const { settings, models } = setup;
  if (isBundledModel(settings.model)) return { settings, models: await loadModels(settings.model) };
  if (isModelUsable(setup)) return { settings, models: { ...(await loadModels()), terms: models.terms } };
  if (replacement) {
    return { settings: { ...settings, model: toStoredModelName(replacement) }, models: await loadModels(replacement) };
  }
  throw new TermwiseError(
    'format',
    `The index in ${location} must be rebuilt, but its model ${settings.model} is from another version of Termwise. Train it again, then set model (index --model) to the new file, or to a bundled model.`,
  );
}

function isBundledModel(model: string): boolean {
  return (SHIPPED_MODELS as readonly string[]).includes(model);
}
