import { TermwiseError } from '@termwise/common';
import { findBestSections } from '../best-sections.ts';
import { countDocumentsInScope } from '../filters/scope.ts';
import type { FeedbackOptions, Notice } from '../options.ts';
import { isActive, toClauses, type WeightedClause } from '../planner/clauses.ts';
import type { PlanningContext } from '../planner/planning.ts';
import { createTerm } from '../planner/query-terms.ts';
import { getTermKey, type Retrieval, type RetrievalResult } from '../searcher.ts';
import { selectTopIndexes } from '../top-k/selection.ts';
import { getDocumentVectors } from './document-vectors.ts';
import { estimateRelevanceModel } from './relevance-model.ts';
import { selectRelevantIds } from './relevant-documents.ts';

type FeedbackSettings = Required<Omit<FeedbackOptions, 'relevant'>>;

/** Tuned by experiments/tuning.yaml. */
const FEEDBACK_DEFAULTS: FeedbackSettings = {
  documents: 8,
  terms: 29,
  weight: 0.47,
  scorePower: 7.5,
  weightPower: 0.64,
};

/** The number of candidates whose collection statistics are fetched, per expansion term. */
const CANDIDATES_PER_TERM = 2;

/** Interpolates a query with expansion terms from its top-ranked or explicitly relevant documents (RM3). */
export async function expandQuery(
  queryClauses: WeightedClause[],
  retrieval: Retrieval,
  options: FeedbackOptions,
  planning: PlanningContext,
  notices: Notice[],
  ranker?: FeedbackRanker,
): Promise<WeightedClause[]> {
  const {
    documents = FEEDBACK_DEFAULTS.documents,
    terms = FEEDBACK_DEFAULTS.terms,
    weight: expansionWeight = FEEDBACK_DEFAULTS.weight,
    scorePower = FEEDBACK_DEFAULTS.scorePower,
    weightPower = FEEDBACK_DEFAULTS.weightPower,
    relevant,
  } = options;
  const feedbackDocuments = relevant?.length
    ? await findRelevantSections(
        await selectRelevantIds(relevant, retrieval, planning.searcher, notices),
        retrieval,
        planning,
      )
    : await findTopSections({ ...retrieval, depth: documents }, planning, ranker);
  const { hits } = feedbackDocuments;
  const documentWeights = hits.map(({ score }) => (score / hits[0].score) ** scorePower);
  await ranker?.applyFeedback(feedbackDocuments, documentWeights, options.weight);
  const disabledKeys = new Set(
    queryClauses.filter(({ queryWeight }) => queryWeight === 0).map(({ term }) => getTermKey(term)),
  );
  const expansionClauses = (
    await selectExpansionClauses(feedbackDocuments, documentWeights, terms, weightPower, retrieval, planning)
  ).filter(({ term }) => !disabledKeys.has(getTermKey(term)));
  const activeClauses = queryClauses.filter(isActive);
  if (expansionClauses.length === 0) return activeClauses;

  const scale = (expansionWeight * (sumWeights(activeClauses) || 1)) / sumWeights(expansionClauses);
  const clausesByKey = new Map(
    activeClauses.map((clause) => [
      getTermKey(clause.term),
      copyWithWeight(clause, (1 - expansionWeight) * clause.queryWeight),
    ]),
  );
  for (const clause of expansionClauses) {
    const existing = clausesByKey.get(getTermKey(clause.term));
    clausesByKey.set(
      getTermKey(clause.term),
      copyWithWeight(existing ?? clause, (existing?.queryWeight ?? 0) + scale * clause.queryWeight),
    );
  }
  return [...clausesByKey.values()].filter(isActive);
}

/** The feedback documents, and the section of each that represents it; undefined for the whole document. */
export interface FeedbackDocuments extends Pick<RetrievalResult, 'hits'> {
  sectionIndexes?: (number | undefined)[];
}

/** The semantic side of feedback. */
export interface FeedbackRanker {
  /** Retrieves the top documents in the search's mode. */
  retrieveForFeedback(retrieval: Retrieval): Promise<RetrievalResult>;
  /** Moves the query vector toward the documents (Rocchio). `weight` is the option `feedback.weight`. */
  applyFeedback(documents: FeedbackDocuments, documentWeights: number[], weight?: number): Promise<void>;
}

async function findTopSections(
  retrieval: Retrieval,
  { searcher }: PlanningContext,
  ranker?: FeedbackRanker,
): Promise<FeedbackDocuments> {
  const { hits, sectionIndexes } = await (ranker
    ? ranker.retrieveForFeedback(retrieval)
    : searcher.retrieve(retrieval));
  const isBySection = retrieval.scoring.unit === 'section';
  return { hits: hits.filter(({ score }) => score > 0), sectionIndexes: isBySection ? sectionIndexes : undefined };
}

async function findRelevantSections(
  ids: string[],
  { clauses, scoring }: Retrieval,
  { searcher }: PlanningContext,
): Promise<FeedbackDocuments> {
  const hits = ids.map((id) => ({ id, score: 1 }));
  return scoring.unit === 'section'
    ? { hits, sectionIndexes: await findBestSections(ids, clauses, scoring, searcher) }
    : { hits };
}

async function selectExpansionClauses(
  { hits: feedbackDocuments, sectionIndexes }: FeedbackDocuments,
  documentWeights: number[],
  limit: number,
  weightPower: number,
  { scoring, conditions }: Retrieval,
  { searcher, analyzer, model }: PlanningContext,
): Promise<WeightedClause[]> {
  const ids = feedbackDocuments.map(({ id }) => id);
  const documents = (await getDocumentVectors(ids, sectionIndexes, searcher, analyzer)).map((words, i) => {
    if (!words) throw createDocumentNotFoundError(ids[i]);
    return words;
  });
  const words = estimateRelevanceModel(documents, documentWeights, CANDIDATES_PER_TERM * limit);
  const terms = words.map(({ stem, form, weight }) => ({ term: createTerm('word', stem), label: form, weight }));
  const candidates = await toClauses(terms, searcher, scoring, model);
  const counts =
    conditions.length > 0
      ? await countDocumentsInScope(
          searcher,
          candidates.map(({ term }) => term),
          scoring,
          { conditions },
        )
      : candidates.map(({ documentFrequency }) => documentFrequency);
  // A term that occurs in only one document cannot retrieve another.
  const clauses = candidates.filter(({ weight }, i) => counts[i] > 1 && weight > 0);
  const topIndexes = selectTopIndexes(
    clauses.map(({ weight }) => weight),
    limit,
  );
  return topIndexes.map((index) => copyWithWeight(clauses[index], clauses[index].weight ** weightPower));
}

function sumWeights(clauses: WeightedClause[]): number {
  return clauses.reduce((sum, { queryWeight }) => sum + queryWeight, 0);
}

function copyWithWeight({ term, label, idf, documentFrequency }: WeightedClause, queryWeight: number): WeightedClause {
  return { term, weight: queryWeight * idf, label, queryWeight, idf, documentFrequency };
}

export function createDocumentNotFoundError(id: string): TermwiseError {
  return new TermwiseError('not-found', `The index has no document with the id ${JSON.stringify(id)}.`);
}
