import { isTermwiseError, TermwiseError } from '@termwise/common';
import type { FeedbackDocuments, FeedbackRanker } from '../feedback/expand.ts';
import type { Hit, SearchOptions, SearchResult } from '../options.ts';
import type { PreparedQuery } from '../planner/prepare-query.ts';
import type { SearchContext } from '../search-context.ts';
import type { Retrieval, RetrievalResult, Searcher } from '../searcher.ts';
import { type Candidate, getSectionKey, toCandidates } from './candidates.ts';
import { promoteExactMatch } from './exact-match.ts';
import { rerankCandidates } from './rerank.ts';
import { createSemanticQuery, type SemanticQuery } from './semantic-query.ts';
import { HYBRID_DEFAULTS, type HybridSettings, RERANK_DEPTH } from './settings.ts';
import type { PairScorer } from './types.ts';
import { VectorQuery } from './vector-query.ts';

/** Ranks one search's hits with embeddings, a cross-encoder or both, in place of `Searcher.retrieve`. */
export class NeuralRanker implements FeedbackRanker {
  private readonly searcher: Searcher;
  private readonly settings: HybridSettings;
  private readonly query: SemanticQuery;
  /** Undefined in lexical mode. */
  private vectorQuery?: VectorQuery;
  private scorePairs?: PairScorer;
  private candidates: Candidate[] = [];

  private constructor(context: SearchContext, prepared: PreparedQuery, options: SearchOptions) {
    this.searcher = context.searcher;
    this.settings = { ...HYBRID_DEFAULTS, ...options.hybrid };
    this.query = createSemanticQuery(prepared, context, options);
  }

  /**
   * Selects the mode, sets it in `result`, and embeds the query.
   * @param retrieval The lexical retrieval, whose scope and match expression also bind the vector search.
   * @throws `usage` if `options.mode` requires embeddings and the index has none.
   */
  static async create(
    context: SearchContext,
    prepared: PreparedQuery,
    options: SearchOptions,
    retrieval: Retrieval,
    result: SearchResult,
  ): Promise<NeuralRanker> {
    const ranker = new NeuralRanker(context, prepared, options);
    const { models } = context;
    const { text, isCodesOnly } = ranker.query;
    const isTextSearched = retrieval.scoring.fields.some(([name]) => name === 'text');
    const mode = options.mode ?? (models.embedding && isTextSearched ? 'hybrid' : 'lexical');
    if (mode !== 'lexical' && !models.embedding) {
      const remedy = 'Add them with `termwise index --semantic`, or with the open option semantic.';
      throw new TermwiseError('usage', `mode is ${mode}, but the index has no embeddings. ${remedy}`);
    }
    const hasRelevantDocuments = typeof options.feedback === 'object' && Boolean(options.feedback.relevant?.length);
    if (mode !== 'lexical' && (text ? mode === 'semantic' || !isCodesOnly : hasRelevantDocuments)) {
      try {
        const vector = text ? await models.embedQuery(text) : undefined;
        ranker.vectorQuery = new VectorQuery(context, ranker.query, vector, mode, ranker.settings, retrieval);
      } catch (error) {
        // An index stays searchable where its model is unavailable, unless the caller set `mode`.
        if (options.mode || !isTermwiseError(error)) throw error;
        result.notices.push({ code: 'lexical-only', message: `Searched without embeddings. ${error.message}` });
      }
    }
    if (models.embedding) result.mode = ranker.vectorQuery ? mode : 'lexical';
    if (options.crossEncoder && text) {
      ranker.scorePairs = await models.loadCrossEncoder(
        options.crossEncoder === true ? undefined : options.crossEncoder,
      );
    }
    return ranker;
  }

  retrieveForFeedback(retrieval: Retrieval): Promise<RetrievalResult> {
    return this.rank(retrieval, false);
  }

  async applyFeedback(documents: FeedbackDocuments, documentWeights: number[], weight?: number): Promise<void> {
    await this.vectorQuery?.applyFeedback(documents, documentWeights, weight ?? this.settings.feedbackVectorWeight);
  }

  /** Returns the properties that make `retrieval` match what this search matches, for totals, facets and sorting. */
  async getMatchOverrides(retrieval: Retrieval): Promise<Partial<Retrieval>> {
    return (await this.vectorQuery?.getMatchOverrides(retrieval)) ?? {};
  }

  /** @param retrieval Has the result of `getMatchOverrides`. */
  retrieve(retrieval: Retrieval): Promise<RetrievalResult> {
    return this.rank(retrieval, true);
  }

  /** @param hits The hits of `retrieve`, from `offset` on. */
  addScoreParts(hits: Hit[], offset: number): void {
    for (const [i, hit] of hits.entries()) {
      hit.scoreParts = this.candidates[offset + i].parts;
      if (hit.scoreParts.lexical === 0) hit.explanation = [];
    }
  }

  private async rank(retrieval: Retrieval, isFinal: boolean): Promise<RetrievalResult> {
    const { searcher, vectorQuery } = this;
    const { sort, depth } = retrieval;
    if (depth === 0) return searcher.retrieve(retrieval);
    const scorePairs = isFinal && !sort ? this.scorePairs : undefined;
    const getHitKey = retrieval.sections ? getSectionKey : ({ id }: Candidate): string => id;
    const result = await searcher.retrieve({ ...retrieval, depth: Math.max(depth, scorePairs ? RERANK_DEPTH : 0) });
    const lexical = toCandidates(result);
    let candidates = lexical;
    if (vectorQuery) candidates = await vectorQuery.fuse(lexical, retrieval, getHitKey);
    if (scorePairs)
      candidates = await rerankCandidates(
        candidates,
        this.query.text,
        scorePairs,
        this.settings.crossEncoderWeight,
        searcher,
      );
    if (!sort && lexical[0]?.score > 0 && vectorQuery?.mode !== 'semantic') {
      const lexicalTop = candidates.find((candidate) => getHitKey(candidate) === getHitKey(lexical[0])) as Candidate;
      candidates = await promoteExactMatch(candidates, lexicalTop, this.query.exactTerms, retrieval, searcher);
    }
    this.candidates = candidates.slice(0, depth);
    const hits = this.candidates.map(({ id, score }) => ({ id, score }));
    return { ...result, hits, sectionIndexes: this.candidates.map(({ sectionIndex }) => sectionIndex) };
  }
}
