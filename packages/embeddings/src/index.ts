export { DEFAULT_CROSS_ENCODER, loadCrossEncoder } from './cross-encoder.ts';
export { DEFAULT_EMBEDDING_MODEL, loadEmbeddingModel } from './embedding-model.ts';
export { getCacheDirectory } from './model-files.ts';
export type { CrossEncoder, DownloadProgress, EmbeddingModel, LoadOptions, TextKind } from './types.ts';
