import type { FeedbackDocuments } from '../feedback/expand.ts';
import type { SearchContext } from '../search-context.ts';
import {
  MATCH_ALL,
  type Match,
  type Retrieval,
  type Searcher,
  type VectorScope,
  type VectorSearcher,
} from '../searcher.ts';
import { type Candidate, selectBestByKey } from './candidates.ts';
import { Neighborhood } from './neighborhood.ts';
import type { SemanticQuery } from './semantic-query.ts';
import { type HybridSettings, NEIGHBOR_COUNTS } from './settings.ts';
import type { EmbeddingSettings } from './types.ts';
import { averageVectors, normalizeVector, quantizeVector } from './vectors.ts';

/** The nearest unrelated section is nearer in a larger index. The threshold rises by this much per factor of e. */
const THRESHOLD_GROWTH = 0.03;
/** A model embeds unknown words near other unknown words, so such a query needs a higher similarity. */
const UNKNOWN_WORDS_MARGIN = 0.15;

/** The semantic side of one search: a vector, its nearest sections, and their fusion with the lexical hits. */
export class VectorQuery {
  readonly mode: 'hybrid' | 'semantic';
  private readonly searcher: Searcher;
  private readonly vectors: VectorSearcher;
  private readonly embedding: EmbeddingSettings;
  private readonly settings: HybridSettings;
  private readonly threshold: number;
  private readonly queryNorm: number;
  private readonly scope: VectorScope;
  /** The excluded clauses of a query whose words are all optional. Undefined for any other query. */
  private readonly exclusions?: Match[];
  /** Undefined for a query without text, until feedback supplies a vector. */
  private vector?: Float32Array;
  private semanticWeight: number;
  private neighborhood?: Neighborhood;

  constructor(
    { searcher, models }: SearchContext,
    query: SemanticQuery,
    vector: Float32Array | undefined,
    mode: VectorQuery['mode'],
    settings: HybridSettings,
    { scoring, match, conditions, within, excludedIds, clauses }: Retrieval,
  ) {
    this.mode = mode;
    this.searcher = searcher;
    this.vectors = searcher.vectors as VectorSearcher;
    this.embedding = models.embedding as EmbeddingSettings;
    this.settings = settings;
    this.vector = vector;
    this.queryNorm = query.norm;
    this.semanticWeight = settings.semanticWeight;
    this.threshold =
      settings.matchThreshold +
      THRESHOLD_GROWTH * Math.log(searcher.sectionCount || 1) +
      (query.isUnknownWordsOnly ? UNKNOWN_WORDS_MARGIN : 0);
    if (query.areTermsOptional && !match) this.exclusions = [];
    else if (query.areTermsOptional && match?.kind === 'group' && match.must.length === 0) this.exclusions = match.not;
    const vectorMatch: Match = this.exclusions
      ? { kind: 'group', must: [], should: [], not: this.exclusions }
      : (match ?? { kind: 'any', terms: clauses.map(({ term }) => term) });
    this.scope = { scoring, match: vectorMatch, conditions, within, excludedIds };
  }

  /** @param weight The documents' fraction of the new vector. */
  async applyFeedback({ hits, sectionIndexes }: FeedbackDocuments, documentWeights: number[], weight: number) {
    const ids = hits.map(({ id }) => id);
    const documents = (await this.vectors.getVectors(ids, sectionIndexes)).flatMap((vectors, i) =>
      vectors.length > 0 ? { vector: averageVectors(vectors), weight: documentWeights[i] } : [],
    );
    if (documents.length === 0) return;
    const centroid = averageVectors(
      documents.map((document) => document.vector),
      documents.map((document) => document.weight),
    );
    this.vector = this.vector ? averageVectors([this.vector, centroid], [1 - weight, weight]) : centroid;
    this.semanticWeight = this.settings.feedbackSemanticWeight;
    this.neighborhood = undefined;
  }

  async getMatchOverrides({ clauses }: Retrieval): Promise<Partial<Retrieval>> {
    const ids = (await this.getNeighborhood()).listMatchingIds();
    if (this.mode === 'semantic') return { clauses: [], match: MATCH_ALL, within: ids };
    if (!this.exclusions?.length) return { includedIds: ids };
    // A neighbor scores by every clause, so the terms from feedback must match too.
    const should: Match[] = [{ kind: 'any', terms: clauses.map(({ term }) => term) }];
    return { includedIds: ids, match: { kind: 'group', must: [], should, not: this.exclusions } };
  }

  /**
   * Returns the neighbors and the top `lexical` hits by their fused scores. No other hit can outrank these, because
   * only neighbors have a semantic score. With `sort`, returns `lexical` in its order, with fused scores.
   */
  async fuse(lexical: Candidate[], retrieval: Retrieval, getHitKey: (candidate: Candidate) => string) {
    const neighborhood = await this.getNeighborhood();
    const neighbors =
      this.mode === 'semantic'
        ? neighborhood.scoreSemantically()
        : await neighborhood.scoreHybrid(retrieval, this.getScale(retrieval), this.searcher);
    const bestNeighbors = selectBestByKey(neighbors, ({ id }) => id);
    // The store returns a document that has no query term as its first section, with a score of 0.
    const lexicalHits = lexical.map((hit) => (hit.score === 0 ? (bestNeighbors.get(hit.id) ?? hit) : hit));
    if (this.mode === 'semantic' && !retrieval.sort) return [...selectBestByKey(neighbors, getHitKey).values()];
    const bestByKey = selectBestByKey([...neighbors, ...lexicalHits], getHitKey);
    return retrieval.sort ? lexicalHits.map((hit) => bestByKey.get(getHitKey(hit)) ?? hit) : [...bestByKey.values()];
  }

  /** A query without text has only the terms from feedback. */
  private getScale({ clauses }: Retrieval): number {
    return this.semanticWeight * (this.queryNorm || Math.hypot(...clauses.map(({ weight }) => weight)) || 1);
  }

  private async getNeighborhood(): Promise<Neighborhood> {
    if (this.neighborhood) return this.neighborhood;
    const count = NEIGHBOR_COUNTS[this.mode];
    // A cluster accepts only a quantized query, and both stores must give the same scores.
    const query = this.vector && normalizeVector(quantizeVector(this.vector));
    const neighbors = query ? await this.vectors.findNearest(query, this.scope, count) : [];
    this.neighborhood = new Neighborhood(neighbors, count, this.embedding.similarityRange, this.threshold);
    return this.neighborhood;
  }
}
