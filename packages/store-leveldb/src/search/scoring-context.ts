import { findLastAtMost, type IndexCache } from '@termwise/index';
import { type Clause, getTermKey, type Scoring, type Term } from '@termwise/query';
import { CachedTerm } from './cached-term.ts';
import type { ScoredList, Similarity } from './max-score.ts';
import { PostingsDecoder } from './postings-decoder.ts';
import type { SectionTable } from './section-table.ts';
import { getSegmentView, type SegmentView } from './segment-view.ts';
import type { TermPostings } from './term-postings.ts';

let contextCount = 0;

/** One commit under one scoring: its length statistics, and its terms' postings from the index's cache. */
export class ScoringContext implements Similarity {
  /** Over live documents. */
  readonly totalLength: number;
  readonly averageLength: number;
  readonly normBase: number;
  readonly normPerWord: number;
  private readonly id = contextCount++;
  private readonly scoring: Scoring;
  private readonly table: SectionTable;
  private readonly cache: IndexCache;
  private readonly views: SegmentView[];
  /** Short, unlike `scoring.key`, and the same for every commit. */
  private readonly cacheKeyPrefix: string;

  constructor(scoring: Scoring, table: SectionTable) {
    const { reader, cache } = table;
    this.scoring = scoring;
    this.table = table;
    this.cache = cache;
    this.cacheKeyPrefix =
      cache.get<string>(scoring.key) ?? cache.set(scoring.key, `${cache.reserveKeys(1)}:`, 2 * scoring.key.length);
    this.views = reader.segments.map(({ segment }) => getSegmentView(segment, scoring));
    let totalLength = this.views.reduce((sum, view) => sum + view.totalLength, 0);
    for (const section of table.deletedSections) {
      const i = findLastAtMost(reader.sectionBases, section);
      totalLength -= this.views[i].lengths[section - reader.sectionBases[i]];
    }
    this.totalLength = totalLength;
    this.averageLength =
      totalLength / (scoring.unit === 'section' ? table.liveSectionCount : reader.documentCount) || 1;
    // Never 0, so that a posting of weight 0 scores 0 even if k1 is 0.
    this.normBase = Math.max(scoring.k1 * (1 - scoring.b), Number.MIN_VALUE);
    this.normPerWord = (scoring.k1 * scoring.b) / this.averageLength;
  }

  /** The result is valid until another context requests the same term, so it must not be retained across an `await`. */
  getTerm(term: Term): CachedTerm {
    const key = this.getCacheKey(term);
    const cached = this.cache.get<CachedTerm>(key) ?? new CachedTerm();
    if (cached.contextId !== this.id) {
      cached.update(new PostingsDecoder(term, this.scoring), this.views, this.table);
      cached.contextId = this.id;
    }
    // Most multi-word terms of a query are not indexed, and looking one up again costs less than caching it.
    const isCacheable = cached.postings.count > 0 || term.kind !== 'multiword';
    if (isCacheable) this.cacheTerm(key, cached);
    return cached;
  }

  /** Builds the rank table of a term's `postings`, and counts its bytes in the cache. */
  buildRanks(term: Term, postings: TermPostings): void {
    postings.buildRanks(this.table.stableEnd);
    const key = this.getCacheKey(term);
    const cached = this.cache.get<CachedTerm>(key);
    if (cached) this.cacheTerm(key, cached);
  }

  /**
   * Returns the clauses in the one order in which their scores are summed: by weight for each posting, descending. That
   * order uses only live statistics, so scores are independent of the history of the index.
   */
  createScoredLists(clauses: Clause[]): ScoredList[] {
    const lists = clauses.map(({ term, weight: clauseWeight }, clause): ScoredList => {
      const { postings, totals, counts } = this.getTerm(term);
      const weight = clauseWeight * (this.scoring.k1 + 1);
      const { maxWeight, minLengthPerWeight, minWeight } = totals;
      const maxScore =
        maxWeight > 0 ? weight / (1 + this.normBase / maxWeight + this.normPerWord * minLengthPerWeight) : 0;
      const priority = weight / (counts.documents + 1);
      return { clause, postings, weight, maxScore, priority, isAlwaysPositive: weight * minWeight > 0 };
    });
    return lists.sort((a, b) => b.priority - a.priority);
  }

  private getCacheKey(term: Term): string {
    const lemmaKey = term.lemma === undefined || this.scoring.otherLemmaFactor === 1 ? '' : `\t${term.lemma}`;
    return this.cacheKeyPrefix + getTermKey(term) + lemmaKey;
  }

  /** Does nothing if `cached` is already stored at its current size. */
  private cacheTerm(key: string, cached: CachedTerm): void {
    if (cached.byteLength === cached.cachedBytes) return;
    cached.cachedBytes = cached.byteLength;
    this.cache.set(key, cached, cached.byteLength + 4 * key.length);
  }
}
