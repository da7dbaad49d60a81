import type { Document } from '@termwise/common';
import type { DocSet, IndexCache, IndexReader } from '@termwise/index';
import type { TermCounts } from '@termwise/ingest';
import type {
  Clause,
  ClauseScore,
  Fields,
  FieldValue,
  Matching,
  Retrieval,
  RetrievalResult,
  Scoring,
  Searcher,
  Selection,
  StoredSection,
  Term,
  VectorSearcher,
} from '@termwise/query';
import { LRUCache } from 'lru-cache';
import { getDocValues } from '../columns/field-values.ts';
import { IndexSelection } from '../columns/index-selection.ts';
import { readDocument, readSection } from '../stored-sections.ts';
import { scoreExhaustively } from './exhaustive-scorer.ts';
import { findSimilarLiveForms, getLiveFields } from './live-vocabulary.ts';
import { findMatchingDocs } from './matching.ts';
import { computeNorm, MaxScore, type ScoredSections, scorePosting } from './max-score.ts';
import { rankHits, selectBestSections } from './rank-hits.ts';
import { ScoringContext } from './scoring-context.ts';
import { SectionTable } from './section-table.ts';
import type { TermPostings } from './term-postings.ts';
import { ExhaustiveVectorSearcher } from './vector-searcher.ts';

/** Each context retains its segments' length arrays. */
const MAX_SCORING_CONTEXTS = 8;

/** Retrieval is synchronous, so all searchers of a thread share these buffers. */
const maxScore = new MaxScore();

/** Searches one commit of a LevelDB index. Every statistic is counted over its live documents. */
export class IndexSearcher implements Searcher {
  readonly reader: IndexReader;
  readonly documentCount: number;
  readonly sectionCount: number;
  readonly fields: Fields;
  private readonly table: SectionTable;
  private readonly contexts = new LRUCache<string, ScoringContext>({ max: MAX_SCORING_CONTEXTS });
  /** The documents of the last retrieval's hits. Those are usually loaded next, which then needs no lookup by id. */
  private lastHitDocs: number[] = [];

  constructor(reader: IndexReader, cache: IndexCache) {
    this.reader = reader;
    this.table = new SectionTable(reader, cache);
    this.documentCount = reader.documentCount;
    this.sectionCount = this.table.liveSectionCount;
    this.fields = getLiveFields(reader);
  }

  get vectors(): VectorSearcher {
    return new ExhaustiveVectorSearcher(this.reader, (scope) => {
      const context = this.getContext(scope.scoring);
      return findMatchingDocs(this.table, { ...scope, clauses: [] }, (term) => context.getTerm(term).postings).docs;
    });
  }

  async getTotalLength(scoring: Scoring): Promise<number> {
    return this.getContext(scoring).totalLength;
  }

  async getTermCounts(terms: Term[], scoring: Scoring): Promise<TermCounts[]> {
    const context = this.getContext(scoring);
    return terms.map((term) => context.getTerm(term).counts);
  }

  async retrieve(retrieval: Retrieval): Promise<RetrievalResult> {
    const { match, conditions, within, excludedIds, sort, depth, total } = retrieval;
    const context = this.getContext(retrieval.scoring);
    let matchingDocs: DocSet | undefined;
    const getMatchingDocs = (): DocSet => {
      matchingDocs ??= findMatchingDocs(this.table, retrieval, (term) => context.getTerm(term).postings).docs;
      return matchingDocs;
    };
    let result: RetrievalResult = { hits: [] };
    if (depth > 0) {
      const isRestricted = Boolean(match || conditions.length > 0 || within || excludedIds);
      const top = sort ? undefined : this.collectTop(retrieval, context, isRestricted ? getMatchingDocs() : undefined);
      const ranked = rankHits(top ?? this.scoreAll(retrieval, context, getMatchingDocs()), retrieval, this.table);
      result = ranked.result;
      this.lastHitDocs = ranked.docs;
    }
    if (total) result.total = getMatchingDocs().count();
    return result;
  }

  async select(matching: Matching): Promise<Selection> {
    const getPostings = (term: Term): TermPostings => this.getContext(matching.scoring).getTerm(term).postings;
    const { docs, evaluator } = findMatchingDocs(this.table, matching, getPostings);
    return new IndexSelection(docs, evaluator);
  }

  async explain(
    clauses: Clause[],
    scoring: Scoring,
    ids: string[],
    sectionIndexes?: number[],
  ): Promise<ClauseScore[][]> {
    const context = this.getContext(scoring);
    const lists = context.createScoredLists(clauses);
    return ids.map((id, i) => {
      const section = this.reader.getFirstSection(this.reader.find(id)) + (sectionIndexes?.[i] ?? 0);
      return lists.flatMap(({ clause, postings, weight }) => {
        const index = postings.findIndex(section);
        if (index < 0) return [];
        const stw = postings.weights[index];
        const score = scorePosting(weight, stw, computeNorm(context, postings.lengths[index]));
        const length = postings.lengths[index] / context.averageLength;
        return { clause, frequency: postings.frequencies[index], stw, length, score };
      });
    });
  }

  async findSimilarForms(form: string, distance: number): Promise<{ form: string; distance: number }[]> {
    return findSimilarLiveForms(this.reader, form, distance);
  }

  async get(ids: string[]): Promise<(Document | undefined)[]> {
    return this.mapDocs(ids, (doc) => readDocument(this.reader, doc));
  }

  async getSections(ids: string[], sectionIndexes?: number[]): Promise<(StoredSection | undefined)[]> {
    return this.mapDocs(ids, (doc, i) => readSection(this.reader, doc, sectionIndexes?.[i] ?? 0));
  }

  async getFieldValues(field: string, ids: string[]): Promise<(FieldValue[] | undefined)[]> {
    return this.mapDocs(ids, (doc) => getDocValues(this.reader, field, doc));
  }

  private mapDocs<T>(ids: string[], read: (doc: number, index: number) => T): (T | undefined)[] {
    const { reader, lastHitDocs } = this;
    return ids.map((id, index) => {
      const isLastHit = index < lastHitDocs.length && reader.getId(lastHitDocs[index]) === id;
      const doc = isLastHit ? lastHitDocs[index] : reader.find(id);
      return doc < 0 ? undefined : read(doc, index);
    });
  }

  /** Returns undefined if matches that score 0, which MaxScore skips, may be among the top hits. */
  private collectTop(retrieval: Retrieval, context: ScoringContext, docs?: DocSet): ScoredSections | undefined {
    const { table } = this;
    const lists = context.createScoredLists(retrieval.clauses);
    const groups = this.getGroups(retrieval);
    const candidates = maxScore.collectTop({
      lists,
      similarity: context,
      k: retrieval.depth,
      sectionCount: this.reader.sectionSize,
      allowedDocs: docs ?? (table.deletedSections.length > 0 ? this.reader.live : undefined),
      docs: table.docs,
      groups,
      buildRanks: ({ clause, postings }) => context.buildRanks(retrieval.clauses[clause].term, postings),
    });
    const top = groups ? selectBestSections(candidates, groups) : candidates;
    const isComplete =
      top.sections.length >= retrieval.depth || (!retrieval.match && lists.every((list) => list.isAlwaysPositive));
    return isComplete ? top : undefined;
  }

  private scoreAll(retrieval: Retrieval, context: ScoringContext, docs: DocSet): ScoredSections {
    const scored = scoreExhaustively(context.createScoredLists(retrieval.clauses), context, docs, this.table);
    const groups = this.getGroups(retrieval);
    return groups ? selectBestSections(scored, groups) : scored;
  }

  /** Returns the document of each section, if several scored sections can belong to one hit. */
  private getGroups({ sections, scoring }: Retrieval): Int32Array | undefined {
    return sections || scoring.unit === 'document' ? undefined : this.table.docs;
  }

  private getContext(scoring: Scoring): ScoringContext {
    let context = this.contexts.get(scoring.key);
    if (!context) {
      context = new ScoringContext(scoring, this.table);
      this.contexts.set(scoring.key, context);
    }
    return context;
  }
}
