/** Retrieval models may encode queries and documents differently. */
export type TextKind = 'query' | 'document';

/** Maps texts to vectors whose cosine similarity reflects similarity of meaning. */
export interface EmbeddingModel {
  /** Recorded in the index, which rejects a model with another name, revision or number of dimensions. */
  name: string;
  revision?: string;
  dimensions: number;
  /** Returns one vector of `dimensions` numbers for each text, in order. The vectors need not be normalized. */
  embed(texts: string[], kind: TextKind): Promise<ArrayLike<number>[]> | ArrayLike<number>[];
}

/** Scores texts against a query by reading both together. */
export interface CrossEncoder {
  /** Returns one relevance logit for each text, in order. Higher is more relevant. */
  score(query: string, texts: string[]): Promise<ArrayLike<number>> | ArrayLike<number>;
}

export interface DownloadProgress {
  model: string;
  receivedBytes: number;
  totalBytes: number;
}

export interface LoadOptions {
  /** A commit of the hub repository. Default: a cached revision, or else the head of the main branch. */
  revision?: string;
  /** The number of inference threads. Default: one for each core, at most 8. */
  threads?: number;
  onDownload?: (progress: DownloadProgress) => void;
}
