import type { OpenOptions } from '@termwise/client';
import { checkOptionNames, type OptionNames, TermwiseError } from '@termwise/common';
import { ANALYSIS_VERSION, LANGUAGES, loadModels } from '@termwise/ingest';
import { checkBoosts, type IndexSettings, type IndexSetup, type Store } from '@termwise/query';
import {
  getModelIdentity,
  isModelUsable,
  loadRebuildSetup,
  type ModelIdentity,
  matchesModel,
  toStoredModelName,
} from './custom-model.ts';
import { checkEmbeddingOptions, createEmbeddingSettings } from './embedding-setup.ts';
import type { IndexModels } from './index-models.ts';

const MAX_THREADS = 64;
const MIN_CACHE_BYTES = 1_000_000;

const OPEN_OPTION_NAMES: OptionNames<OpenOptions> = {
  create: true,
  language: true,
  model: true,
  fields: true,
  threads: true,
  cacheBytes: true,
  wait: true,
  semantic: true,
  embeddingModel: true,
  onModelProgress: true,
};

export function checkOpenOptions(options: OpenOptions): void {
  checkOptionNames(options, OPEN_OPTION_NAMES);
  const { language, fields, threads, cacheBytes, wait } = options;
  if (language !== undefined && !LANGUAGES.includes(language)) {
    throwInvalidOption('language', `one of ${LANGUAGES.join(', ')}`, language);
  }
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 0 && threads <= MAX_THREADS)) {
    throwInvalidOption('threads', `an integer from 0 to ${MAX_THREADS}`, threads);
  }
  if (cacheBytes !== undefined && !(Number.isSafeInteger(cacheBytes) && cacheBytes >= MIN_CACHE_BYTES)) {
    throwInvalidOption('cacheBytes', `an integer of at least ${MIN_CACHE_BYTES}`, cacheBytes);
  }
  if (wait !== undefined && !(wait >= 0)) throwInvalidOption('wait', 'a non-negative number of milliseconds', wait);
  checkBoosts(fields);
  checkEmbeddingOptions(options);
}

function throwInvalidOption(name: string, expected: string, value: unknown): never {
  throw new TermwiseError('usage', `${name} must be ${expected}, but is ${String(value)}.`);
}

export async function createSetup(options: OpenOptions): Promise<IndexSetup> {
  const { language = 'en', model = 'general', fields } = options;
  const embedding = await createEmbeddingSettings(options);
  const settings = { language, model: toStoredModelName(model), analysisVersion: ANALYSIS_VERSION, fields, embedding };
  return { settings, models: await loadModels(model) };
}

/** Throws if an option conflicts with an immutable setting of an existing index. */
export async function checkOptionsMatchSettings(
  location: string,
  settings: { language: string } & ModelIdentity,
  { language, model }: OpenOptions,
): Promise<void> {
  const throwConflict = (name: string, stored: string, requested: string): never => {
    throw new TermwiseError(
      'usage',
      `The index in ${location} has the ${name} ${stored}, not ${requested}. To change it, export the documents into a new index.`,
    );
  };
  if (language !== undefined && language !== settings.language) throwConflict('language', settings.language, language);
  if (model === undefined || (await matchesModel(settings, model))) return;
  const { modelChecksum } = settings;
  throwConflict('model', modelChecksum ? `${settings.model} (checksum ${modelChecksum})` : settings.model, model);
}

/** Like `checkOptionsMatchSettings`, except that `model` may replace a model that a rebuild cannot use. */
export function checkOptionsMatchStore(location: string, store: Store, options: OpenOptions): Promise<void> {
  const replacesModel = store.settings.analysisVersion < ANALYSIS_VERSION && !isModelUsable(store);
  const settings = { language: store.settings.language, ...getModelIdentity(store) };
  return checkOptionsMatchSettings(location, settings, replacesModel ? { ...options, model: undefined } : options);
}

/** Rebuilds an index that has an older analysis version, and saves the `fields` option. */
export async function updateStore(
  location: string,
  store: Store,
  { fields, model }: OpenOptions,
  models: IndexModels,
): Promise<void> {
  const { settings } = store;
  if (settings.analysisVersion > ANALYSIS_VERSION) {
    throw new TermwiseError('format', `The index in ${location} was created by a newer Termwise. Upgrade Termwise.`);
  }
  if (settings.analysisVersion < ANALYSIS_VERSION) {
    const setup = await loadRebuildSetup(location, store, model);
    process.emitWarning(
      `The index in ${location} is being rebuilt from its documents, once, for this version.`,
      'Termwise',
    );
    const newSettings = { ...setup.settings, analysisVersion: ANALYSIS_VERSION };
    await models.runWithEmbedder((embedder) => store.rebuild({ ...setup, settings: newSettings }, embedder));
  }
  if (hasChangedFields(settings, fields)) {
    await store.saveSettings({ ...store.settings, fields: { ...fields } });
  }
}

export function isUpToDate({ settings }: Store, { fields }: OpenOptions): boolean {
  return settings.analysisVersion === ANALYSIS_VERSION && !hasChangedFields(settings, fields);
}

function hasChangedFields(settings: IndexSettings, fields: OpenOptions['fields']): boolean {
  return fields !== undefined && JSON.stringify(fields) !== JSON.stringify(settings.fields);
}
