import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TermwiseError } from '@termwise/common';
import { CONFIG_FILES, readJsonFile } from './model-files.ts';
import { loadTransformer, type ModelSource } from './transformer.ts';
import type { EmbeddingModel, LoadOptions, TextKind } from './types.ts';

export const DEFAULT_EMBEDDING_MODEL = 'sentence-transformers/all-MiniLM-L6-v2';

const SUPPORTED_MODULE_PATTERN = /\.(Transformer|Pooling|Normalize)$/;

interface PoolingConfig {
  pooling_mode_cls_token?: boolean;
  pooling_mode_mean_tokens?: boolean;
}

/** Reads how Sentence Transformers pools token vectors and prefixes texts. Without its files: the mean, and no prefix. */
async function readSentenceConfig(directory: string) {
  const readOptionalFile = async <T>(file: string) =>
    existsSync(join(directory, file)) ? readJsonFile<T>(directory, file) : undefined;
  const modules = (await readOptionalFile<{ type: string }[]>(CONFIG_FILES.modules)) ?? [];
  const pooling = (await readOptionalFile<PoolingConfig>(CONFIG_FILES.pooling)) ?? { pooling_mode_mean_tokens: true };
  const { prompts } = (await readOptionalFile<{ prompts?: Record<string, string> }>(CONFIG_FILES.prompts)) ?? {};
  const isPoolingSupported = pooling.pooling_mode_cls_token || pooling.pooling_mode_mean_tokens;
  if (!isPoolingSupported || !modules.every(({ type }) => SUPPORTED_MODULE_PATTERN.test(type))) {
    throw new TermwiseError(
      'unsupported',
      `The model in ${directory} requires more than mean or CLS pooling. Choose another model, or supply an embed function.`,
    );
  }
  const prefixes: Record<TextKind, string> = {
    query: prompts?.query ?? '',
    document: prompts?.document || prompts?.passage || '',
  };
  return { usesFirstToken: pooling.pooling_mode_cls_token === true, prefixes };
}

/** Returns the sum of the token vectors, which has the direction of their mean. */
function sumTokenVectors(data: Float32Array, dimensions: number): Float32Array {
  const sum = new Float32Array(dimensions);
  for (let offset = 0; offset < data.length; offset += dimensions) {
    for (let i = 0; i < dimensions; i++) sum[i] += data[offset + i];
  }
  return sum;
}

/**
 * Loads a sentence embedding model.
 * @param name A hub name (`owner/name`) or a directory.
 * @throws `unsupported` without the runtime, `not-found` or `failed` if the model cannot be fetched, and `input` if its
 * files are invalid.
 */
export async function loadEmbeddingModel(
  name: string,
  options: LoadOptions = {},
): Promise<EmbeddingModel & ModelSource> {
  const { source, directory, run } = await loadTransformer(name, 'last_hidden_state', options);
  const { usesFirstToken, prefixes } = await readSentenceConfig(directory);
  const { shape } = await run('');
  if (shape.length !== 3) {
    throw new TermwiseError('input', `Model "${name}" is not an embedding model: its output has shape [${shape}].`);
  }
  const dimensions = shape[2];
  return {
    ...source,
    dimensions,
    async embed(texts, kind) {
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        const { data } = await run(prefixes[kind] + text);
        vectors.push(usesFirstToken ? data.slice(0, dimensions) : sumTokenVectors(data, dimensions));
      }
      return vectors;
    },
  };
}
