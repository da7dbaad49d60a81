/** The mean cosines that a model gives to a query and an unrelated text, and to a query and its answer. */
export interface SimilarityRange {
  unrelated: number;
  related: number;
}

/** The model that produced an index's vectors. */
export interface EmbeddingSettings {
  /** A hub name, an absolute directory, or the name of a program's own model. */
  name: string;
  revision?: string;
  /** The SHA-256 of the weights. Undefined for a program's own model. */
  checksum?: string;
  dimensions: number;
  similarityRange: SimilarityRange;
}

/** A text that has one vector: a section, or a part of a long one. */
export interface Passage {
  sectionIndex: number;
  text: string;
  /** A hexadecimal hash of `text`, by which a stored vector is reused. */
  hash: string;
}

/** Computes the vectors that one write needs. */
export interface PassageEmbedder {
  /** Counts passages that a later `embed` will receive, so that progress includes them. */
  enqueue(passages: Passage[]): void;
  /** Returns one quantized vector for each passage. */
  embed(passages: Passage[]): Promise<Int8Array[]>;
}

export interface Neighbor {
  id: string;
  sectionIndex: number;
  /** The highest cosine of the query and a passage of the section. */
  similarity: number;
}

/** Returns one relevance logit for each text. */
export type PairScorer = (query: string, texts: string[]) => Promise<ArrayLike<number>>;

/** The neural models of a search. Each is loaded on first use. */
export interface NeuralModels {
  /** Undefined if the index has no embeddings. */
  readonly embedding: EmbeddingSettings | undefined;
  /** Returns a unit vector. */
  embedQuery(text: string): Promise<Float32Array>;
  /** @param name A hub name or a directory. Default: the default cross-encoder. */
  loadCrossEncoder(name?: string): Promise<PairScorer>;
}
