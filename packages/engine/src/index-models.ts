import type { OpenOptions } from '@termwise/client';
import type { EmbeddingSettings, NeuralModels, PairScorer, PassageEmbedder, Store } from '@termwise/query';

export const importSemantic = () => import('./semantic/index.ts');

/** The neural models of one index handle. */
export class IndexModels implements NeuralModels {
  private readonly location: string;
  private readonly store: Store;
  private readonly options: OpenOptions;

  constructor(location: string, store: Store, options: OpenOptions) {
    this.location = location;
    this.store = store;
    this.options = options;
  }

  get embedding(): EmbeddingSettings | undefined {
    return this.store.settings.embedding;
  }

  async embedQuery(text: string): Promise<Float32Array> {
    const { embedTexts, getEmbeddingModel } = await importSemantic();
    return (await embedTexts(await getEmbeddingModel(this.embedding, this.options), [text], 'query'))[0];
  }

  async loadCrossEncoder(name?: string): Promise<PairScorer> {
    const crossEncoder = await (await importSemantic()).getCrossEncoder(name, this.options);
    return async (query, texts) => crossEncoder.score(query, texts);
  }

  /**
   * Runs `write` with an embedder, or with undefined if there are no embeddings.
   * @param embedding The settings that the index has after `write`. Default: the current ones.
   */
  async runWithEmbedder<T>(
    write: (embedder?: PassageEmbedder) => Promise<T>,
    { signal, embedding = this.embedding }: { signal?: AbortSignal; embedding?: EmbeddingSettings } = {},
  ): Promise<T> {
    if (!embedding) return write();
    return (await importSemantic()).EmbeddingJob.run(
      embedding,
      this.options,
      { location: this.location, signal },
      write,
    );
  }
}
