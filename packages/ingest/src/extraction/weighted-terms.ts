import { TermwiseError } from '@termwise/common';
import type { Analyzer } from '../analyzer.ts';
import type { TermModel } from '../candidates/term-model.ts';
import { collectConceptTerms } from '../concepts/assign-concepts.ts';
import { loadVocabulary } from '../concepts/load-vocabulary.ts';
import { computeBeta, computeClassOneProbability, computeSeparation } from '../weighting/two-poisson.ts';
import { collectCorrectedTerms } from './apply-corrections.ts';
import { computeCitationFactors } from './cited-authors.ts';
import { type Corrections, parseCorrections } from './corrections.ts';
import { adjustBySimilarity, type TextEmbedder } from './document-similarity.ts';
import type { DocumentTerm, TermSource } from './document-terms.ts';
import { type IndexTerm, type TermOptions, type TermStatistics, WEIGHTINGS, type Weighting } from './index-term.ts';
import { mapSurnamesToFullNames } from './people.ts';
import { TermFeatures } from './term-features.ts';
import { computeTermMeasures, type DocumentMeasures, type TermMeasures } from './term-measures.ts';
import { assignTopicLabels } from './topic-label.ts';

export interface TermRankingOptions extends TermOptions {
  /** The caller supplies it for `semantic`. */
  embedText?: TextEmbedder;
}

/** An index term with its source candidate. */
export interface WeightedTerm {
  indexTerm: IndexTerm;
  /** The occurrences, with offsets, and the nested candidates. */
  candidate: DocumentTerm;
  /** For a surname or a full name: the person's full name. */
  person?: DocumentTerm;
}

/**
 * Returns all of a document's candidates, including nested ones, by descending weight.
 * @param corrections Parsed corrections, which override `options.corrections`.
 */
export async function computeWeightedTerms(
  analyzer: Analyzer,
  document: TermSource,
  options: TermRankingOptions = {},
  statistics?: TermStatistics,
  corrections?: Corrections,
): Promise<WeightedTerm[]> {
  validateTermOptions(options);
  corrections ??= parseCorrections(options.corrections);
  const extracted =
    options.vocabulary === undefined
      ? collectCorrectedTerms(analyzer, document, corrections)
      : collectConceptTerms(
          analyzer,
          document,
          corrections,
          await loadVocabulary(options.vocabulary, analyzer.language),
        );
  const measures = await computeTermMeasures(extracted, analyzer.termModel.background, statistics);
  return computeWeightsFromMeasures(measures, analyzer, document, options);
}

/** Applies the weighting and, with `semantic`, the similarity to `document`. */
export async function computeWeightsFromMeasures(
  measures: DocumentMeasures,
  analyzer: Analyzer,
  document: TermSource,
  options: TermRankingOptions,
): Promise<WeightedTerm[]> {
  const weightedTerms = applyWeighting(measures, analyzer, options);
  if (!options.semantic || !options.embedText) return weightedTerms;
  if (analyzer.language !== 'en')
    throw new TermwiseError('usage', `semantic requires the language "en", but language is "${analyzer.language}".`);
  return applyWeighting(
    measures,
    analyzer,
    options,
    await adjustBySimilarity(weightedTerms, document, options.embedText),
  );
}

/** @param adjustedWeights The candidates' weights, if they are already known. */
export function applyWeighting(
  measures: DocumentMeasures,
  { termModel, language }: Analyzer,
  { by = 'combined', alpha, vocabulary }: TermOptions,
  adjustedWeights?: ReadonlyMap<DocumentTerm, number>,
): WeightedTerm[] {
  const fullNamesBySurname = mapSurnamesToFullNames(
    measures.terms.map(({ candidate }) => candidate),
    termModel,
  );
  const fullNameTerms = new Set(fullNamesBySurname.values());
  // The learned ranker supports only English.
  const getWeight = createWeightFunction(
    by === 'combined' && language !== 'en' ? 'stw-idf' : by,
    measures,
    termModel,
    fullNamesBySurname,
  );
  const isIncluded = ({ candidate, frequency, twoPoisson }: TermMeasures): boolean => {
    if (candidate.isPinned) return true;
    if (vocabulary !== undefined && !candidate.concept) return false;
    if (by === 'burst') return frequency > 1;
    return alpha === undefined || computeClassOneProbability(twoPoisson, frequency) > alpha;
  };

  const included = measures.terms.filter(isIncluded);
  const weights = included.map((term) => adjustedWeights?.get(term.candidate) ?? getWeight(term));
  // The other weightings do not measure topicality, so their labels are based on STW*IDF.
  const topicWeights = by === 'combined' ? weights : included.map(({ stwIdf }) => stwIdf);
  const topics = assignTopicLabels(included, topicWeights, measures.paragraphCount);
  const weightedTerms = included.map((term, i): WeightedTerm => {
    const { candidate, frequency, twoPoisson } = term;
    const indexTerm: IndexTerm = {
      term: candidate.concept?.preferredLabel ?? candidate.term,
      weight: weights[i],
      topic: topics[i],
      frequency,
      key: candidate.key,
    };
    if (candidate.concept?.uri) indexTerm.uri = candidate.concept.uri;
    if (by === 'beta') {
      indexTerm.harter = {
        ...twoPoisson,
        z: computeSeparation(twoPoisson),
        probability: computeClassOneProbability(twoPoisson, frequency),
      };
    }
    if (candidate.concept) return { indexTerm, candidate };
    return {
      indexTerm,
      candidate,
      person: fullNameTerms.has(candidate) ? candidate : fullNamesBySurname.get(candidate),
    };
  });
  return weightedTerms.sort(
    (a, b) => b.indexTerm.weight - a.indexTerm.weight || b.indexTerm.frequency - a.indexTerm.frequency,
  );
}

function createWeightFunction(
  by: Weighting,
  measures: DocumentMeasures,
  model: TermModel,
  fullNamesBySurname: Map<DocumentTerm, DocumentTerm>,
): (term: TermMeasures) => number {
  switch (by) {
    case 'stw-idf':
      return ({ stwIdf }) => stwIdf;
    case 'tf-idf':
      return ({ tfIdf }) => tfIdf;
    case 'max-tw':
      return ({ maxTagWeight }) => maxTagWeight;
    case 'burst':
      return ({ burstArea }) => 1 / (1 + burstArea);
    case 'beta':
      return ({ twoPoisson, frequency }) => computeBeta(twoPoisson, frequency);
    case 'combined': {
      const features = new TermFeatures(measures, model.background, fullNamesBySurname);
      // A model that lists surnames was trained on book indexes, which include cited authors.
      const citationFactors = model.extras.surnames ? undefined : computeCitationFactors(fullNamesBySurname);
      return (term) =>
        model.forest.predictProbability(features.computeFeatures(term)) * (citationFactors?.get(term.candidate) ?? 1);
    }
  }
}

/** @throws TermwiseError with code `usage` if an option has an invalid value. */
export function validateTermOptions({ by, limit, alpha, corrections, vocabulary, semantic }: TermOptions): void {
  const throwUsageError = (message: string): never => {
    throw new TermwiseError('usage', message);
  };
  if (by !== undefined && !WEIGHTINGS.includes(by))
    throwUsageError(`by must be one of ${WEIGHTINGS.join(', ')}, but is "${by}".`);
  if (limit !== undefined && !(limit >= 0 && (Number.isInteger(limit) || limit === Infinity))) {
    throwUsageError(`limit must be a non-negative integer, but is ${limit}.`);
  }
  if (alpha !== undefined && by !== 'beta')
    throwUsageError(
      `alpha requires the "beta" weighting, but by is "${by ?? 'combined'}". Set by to "beta", or omit alpha.`,
    );
  if (alpha !== undefined && !(typeof alpha === 'number' && alpha >= 0 && alpha <= 1))
    throwUsageError(`alpha must be a number from 0 to 1, but is ${alpha}.`);
  if (semantic !== undefined && typeof semantic !== 'boolean')
    throwUsageError(`semantic must be true or false, but has type ${typeof semantic}.`);
  if (semantic && by !== undefined && by !== 'combined')
    throwUsageError(`semantic requires the "combined" weighting, but by is "${by}". Omit one of them.`);
  for (const [name, contents] of Object.entries({ corrections, vocabulary })) {
    if (contents !== undefined && typeof contents !== 'string')
      throwUsageError(`${name} must be a string with the file's contents, but has type ${typeof contents}.`);
  }
}
