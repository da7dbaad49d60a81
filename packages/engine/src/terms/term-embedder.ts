import { TermwiseError } from '@termwise/common';
import { type TermOptions, type TermRankingOptions, validateTermOptions } from '@termwise/ingest';
import type { SearchContext } from '@termwise/query';

/** Adds `embedText` from the default embedding model, if `options` set `semantic`. */
export async function addDefaultEmbedder<T extends Pick<TermOptions, 'semantic'>>(
  options: T,
): Promise<T & Pick<TermRankingOptions, 'embedText'>> {
  validateTermOptions({ semantic: options.semantic });
  if (!options.semantic) return options;
  const { embedTexts, getEmbeddingModel } = await import('../semantic/index.ts');
  const model = await getEmbeddingModel(undefined, {});
  return { ...options, embedText: async (text: string) => (await embedTexts(model, [text], 'document'))[0] };
}

/**
 * Adds `embedText` from the index's own model, so that no request makes a server download one.
 * @throws TermwiseError `usage` if `options` set `semantic` and the index has no embeddings.
 */
export function addIndexEmbedder({ models }: SearchContext, options: TermOptions = {}): TermRankingOptions {
  if (options.semantic === true && !models.embedding)
    throw new TermwiseError('usage', 'semantic is true, but the index has no embeddings. Index with --semantic first.');
  return { ...options, embedText: (text) => models.embedQuery(text) };
}
