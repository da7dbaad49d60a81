/** Imported dynamically, so that an index without embeddings never loads this directory. */
export { EmbeddingJob } from './embedding-job.ts';
export { embedTexts, getCrossEncoder, getEmbeddingModel, resolveEmbeddingSettings } from './model-loader.ts';
