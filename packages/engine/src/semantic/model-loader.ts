import type { OpenOptions } from '@termwise/client';
import { getErrorMessage, TermwiseError } from '@termwise/common';
import {
  type CrossEncoder,
  DEFAULT_CROSS_ENCODER,
  DEFAULT_EMBEDDING_MODEL,
  type EmbeddingModel,
  type LoadOptions,
  loadCrossEncoder,
  loadEmbeddingModel,
  type TextKind,
} from '@termwise/embeddings';
import { type EmbeddingSettings, normalizeVector } from '@termwise/query';
import { measureSimilarityRange } from './calibration.ts';

type LoadedModel = EmbeddingModel & Pick<EmbeddingSettings, 'checksum'>;

/** Models are shared by the indexes of a process, because each takes about 100 MB. */
const loadedModels = new Map<string, Promise<unknown>>();

function loadOnce<T>(key: string, load: () => Promise<T>): Promise<T> {
  if (!loadedModels.has(key)) {
    const loading = load();
    loadedModels.set(key, loading);
    loading.catch(() => loadedModels.delete(key));
  }
  return loadedModels.get(key) as Promise<T>;
}

function toLoadOptions({ onModelProgress, threads }: OpenOptions): LoadOptions {
  return {
    threads: threads === undefined ? undefined : Math.max(1, threads),
    onDownload: (progress) => onModelProgress?.({ stage: 'download', ...progress }),
  };
}

export function getCrossEncoder(name: string | undefined, options: OpenOptions): Promise<CrossEncoder> {
  const modelName = name ?? (process.env.TERMWISE_CROSS_ENCODER || DEFAULT_CROSS_ENCODER);
  return loadOnce(`cross-encoder ${modelName}`, () => loadCrossEncoder(modelName, toLoadOptions(options)));
}

function describeModel({ name, revision, dimensions }: Omit<LoadedModel, 'embed'>): string {
  return `"${name}" (${revision ? `revision ${revision.slice(0, 12)}, ` : ''}${dimensions} dimensions)`;
}

/** Equal weights are the same model, wherever they are loaded from. */
function isSameModel(model: LoadedModel, settings: EmbeddingSettings): boolean {
  if (model.checksum || settings.checksum) return model.checksum === settings.checksum;
  return (['name', 'revision', 'dimensions'] as const).every((key) => model[key] === settings[key]);
}

/**
 * Returns the model of the `embeddingModel` option, or else the one that the index records, or else the default.
 * @throws `usage` if it is not the model that the index records.
 */
export async function getEmbeddingModel(
  settings: EmbeddingSettings | undefined,
  options: OpenOptions,
): Promise<LoadedModel> {
  if (settings && !settings.checksum && !options.embeddingModel) {
    const message = `The index was embedded by a program's own model, ${describeModel(settings)}.`;
    throw new TermwiseError('usage', `${message} Pass it to openIndex as embeddingModel.`);
  }
  const requested = options.embeddingModel ?? settings?.name ?? DEFAULT_EMBEDDING_MODEL;
  const revision = requested === settings?.name ? settings.revision : undefined;
  const model: LoadedModel =
    typeof requested === 'string'
      ? await loadOnce(`${requested} ${revision}`, () =>
          loadEmbeddingModel(requested, { ...toLoadOptions(options), revision }),
        )
      : requested;
  if (settings && !isSameModel(model, settings)) {
    const mismatch =
      describeModel(model) === describeModel(settings) ? 'whose weights have changed' : `not ${describeModel(model)}`;
    throw new TermwiseError(
      'usage',
      `The index has the embedding model ${describeModel(settings)}, ${mismatch}. To change it, export the documents into a new index.`,
    );
  }
  if (typeof requested === 'string') loadOnce(`${model.name} ${model.revision}`, async () => model);
  return model;
}

/**
 * Returns a unit vector for each text.
 * @throws `failed` if `model.embed` throws or returns anything else than `dimensions` finite numbers for each text.
 */
export async function embedTexts(model: EmbeddingModel, texts: string[], kind: TextKind): Promise<Float32Array[]> {
  try {
    const vectors = await model.embed(texts, kind);
    if (vectors?.length !== texts.length) {
      throw new Error(`embed returned ${vectors?.length ?? 'no'} vectors for ${texts.length} texts`);
    }
    return Array.from(vectors, (vector) => {
      if (vector?.length !== model.dimensions) {
        throw new Error(`embed returned a vector of length ${vector?.length}, but dimensions is ${model.dimensions}`);
      }
      if (!Array.from(vector).every(Number.isFinite))
        throw new Error('embed returned a value that is not a finite number');
      return normalizeVector(vector);
    });
  } catch (error) {
    const message = `Embedding model "${model.name}" failed: ${getErrorMessage(error)}.`;
    throw new TermwiseError('failed', message, { cause: error });
  }
}

/**
 * Returns the settings that an index must have for `options`. For an index with embeddings, only the location of the
 * model can change.
 */
export async function resolveEmbeddingSettings(
  stored: EmbeddingSettings | undefined,
  options: OpenOptions,
): Promise<EmbeddingSettings> {
  if (stored && !options.embeddingModel) return stored;
  const model = await getEmbeddingModel(stored, options);
  const { name, revision, checksum, dimensions } = model;
  if (stored) return stored.name === name ? stored : { ...stored, name, revision };
  const similarityRange = await measureSimilarityRange((texts, kind) => embedTexts(model, texts, kind));
  return { name, revision, checksum, dimensions, similarityRange };
}
