import { TermwiseError } from '@termwise/common';
import { loadTransformer } from './transformer.ts';
import type { CrossEncoder, LoadOptions } from './types.ts';

export const DEFAULT_CROSS_ENCODER = 'cross-encoder/ms-marco-MiniLM-L6-v2';

/**
 * Loads a cross-encoder: a sequence classifier with one output. Throws as `loadEmbeddingModel` does.
 * @param name A hub name (`owner/name`) or a directory.
 */
export async function loadCrossEncoder(name: string, options: LoadOptions = {}): Promise<CrossEncoder> {
  const { run } = await loadTransformer(name, 'logits', options);
  const { data, shape } = await run('');
  if (data.length !== 1) {
    throw new TermwiseError('input', `Model "${name}" is not a cross-encoder: its output has shape [${shape}].`);
  }
  return {
    async score(query, texts) {
      const logits: number[] = [];
      for (const text of texts) logits.push((await run(query, text)).data[0]);
      return logits;
    },
  };
}
