/** The feature vector of the `combined` weighting. Model files refer to features by index, so new ones go last. */
import { type Background, isUsuallyCapitalized } from '../candidates/background.ts';
import { Location, Neighbor, Slot } from '../candidates/tag-set.ts';
import { computeTermhood } from '../candidates/word-traits.ts';
import { computeClassOneProbability, computeSeparation } from '../weighting/two-poisson.ts';
import { ContextFeatures } from './context-features.ts';
import { type DocumentTerm, getTag, isFullNounPhrase, type TermOccurrence } from './document-terms.ts';
import { computeGenreFeatures } from './genre-features.ts';
import { computeGrammarFeatures } from './grammar-features.ts';
import { MISSING_VALUE } from './ranker.ts';
import { RelationFeatures } from './relation-features.ts';
import type { DocumentMeasures, TermMeasures } from './term-measures.ts';
import { getCollectionDocumentRatio, MIN_COLLECTION_SIZE, WordFeatures } from './word-features.ts';
import { WordScoreFeatures } from './word-score-features.ts';

/** The number of longer candidates that contain a term, and their maximum frequency and STW. */
interface ContainerStatistics {
  count: number;
  frequency: number;
  stw: number;
}

export class TermFeatures {
  private readonly document: DocumentMeasures;
  private readonly measuresByTerm = new Map<DocumentTerm, TermMeasures>();
  private readonly wordFeatures: WordFeatures;
  private readonly wordScoreFeatures: WordScoreFeatures;
  private readonly relationFeatures: RelationFeatures;
  private readonly contextFeatures: ContextFeatures;
  private readonly genreFeatures: number[];
  private readonly containers = new Map<DocumentTerm, ContainerStatistics>();
  private readonly fullNamesBySurname: Map<DocumentTerm, DocumentTerm>;
  private readonly fullNames: Set<DocumentTerm>;
  private readonly ranks: Map<TermMeasures, number>[];
  private readonly maxima = { stwIdf: 1e-9, stw: 1e-9, frequency: 1 };

  constructor(document: DocumentMeasures, background: Background, fullNamesBySurname: Map<DocumentTerm, DocumentTerm>) {
    this.document = document;
    this.wordFeatures = new WordFeatures(document, background);
    this.fullNamesBySurname = fullNamesBySurname;
    this.fullNames = new Set(fullNamesBySurname.values());
    for (const term of document.terms) {
      this.measuresByTerm.set(term.candidate, term);
      for (const measure of ['stwIdf', 'stw', 'frequency'] as const)
        this.maxima[measure] = Math.max(this.maxima[measure], term[measure]);
      for (const nestedTerm of term.candidate.nestedTerms) {
        const { count, frequency, stw } = this.containers.get(nestedTerm) ?? { count: 0, frequency: 0, stw: 0 };
        this.containers.set(nestedTerm, {
          count: count + 1,
          frequency: Math.max(frequency, term.frequency),
          stw: Math.max(stw, term.stw),
        });
      }
    }
    this.wordScoreFeatures = new WordScoreFeatures(document);
    this.relationFeatures = new RelationFeatures(document, this.measuresByTerm);
    this.contextFeatures = new ContextFeatures(document);
    this.genreFeatures = computeGenreFeatures(document);
    this.ranks = (['stwIdf', 'tfIdf'] as const).map(
      (measure) =>
        new Map(document.terms.toSorted((a, b) => b[measure] - a[measure]).map((term, rank) => [term, rank])),
    );
  }

  /** Returns the lower of the term's zero-based ranks by STW*IDF and by TF*IDF. */
  getBestRank(term: TermMeasures): number {
    return Math.min(...this.ranks.map((ranks) => ranks.get(term) ?? 0));
  }

  computeFeatures(term: TermMeasures): Float32Array {
    return new Float32Array(
      this.computeWeightFeatures(term).concat(
        this.computePositionFeatures(term),
        this.computeNestingFeatures(term),
        this.wordFeatures.computeFeatures(term, this.maxima.frequency),
        computeGrammarFeatures(term),
        this.wordScoreFeatures.computeFeatures(term),
        this.relationFeatures.computeFeatures(term),
        this.genreFeatures,
        this.contextFeatures.computeFeatures(term),
      ),
    );
  }

  /** STW*IDF and its components, both kinds of burstiness, and Harter's measures. */
  private computeWeightFeatures(term: TermMeasures): number[] {
    const { maxima, document } = this;
    const { frequency, stw, background } = term;
    const counts = document.documentCount >= MIN_COLLECTION_SIZE ? document.counts.get(term.candidate.key) : undefined;
    return [
      // The initial log odds, so that an empty forest ranks by STW*IDF.
      Math.log(0.001 + (0.5 * term.stwIdf) / maxima.stwIdf),
      document.length,
      frequency,
      (1000 * frequency) / document.length,
      frequency / maxima.frequency,
      stw,
      stw / maxima.stw,
      stw / frequency,
      term.maxTagWeight,
      ...this.ranks.map((ranks) => ranks.get(term) ?? 0),
      frequency > 1 ? term.burstArea : MISSING_VALUE,
      computeSeparation(term.twoPoisson),
      computeClassOneProbability(term.twoPoisson, frequency),
      background?.documents ?? 0,
      background ? computeTermhood(background) : MISSING_VALUE,
      background ? background.moments[0] / background.documents : MISSING_VALUE,
      background ? Number(isUsuallyCapitalized(background)) : MISSING_VALUE,
      getCollectionDocumentRatio(document, term.candidate.key),
      counts ? frequency / Math.max(frequency, counts.moments[0]) : MISSING_VALUE,
      counts && counts.documents > 1
        ? Math.max(1, (counts.moments[0] - frequency) / (counts.documents - 1))
        : MISSING_VALUE,
    ];
  }

  private computePositionFeatures({ candidate: { occurrences } }: TermMeasures): number[] {
    const { length, paragraphCount } = this.document;
    const firstInText = occurrences.find(({ field }) => field === 'text') ?? occurrences[0];
    const last = occurrences[occurrences.length - 1];
    const filterByLocation = (location: number): TermOccurrence[] =>
      occurrences.filter((occurrence) => getTag(occurrence, Slot.Location) === location);
    const title = filterByLocation(Location.title);
    const headings = filterByLocation(Location.heading);
    const paragraphFrequency = new Set(occurrences.map(({ paragraph }) => paragraph)).size;
    return [
      occurrences[0].position,
      firstInText.position,
      firstInText.position / length,
      last.position / length,
      (last.position - firstInText.position) / length,
      paragraphFrequency / paragraphCount,
      occurrences.length / paragraphFrequency,
      title.length + title.filter(isFullNounPhrase).length,
      headings.length,
      headings.filter(
        (occurrence) =>
          getTag(occurrence, Slot.Before) === Neighbor.edge && getTag(occurrence, Slot.After) === Neighbor.edge,
      ).length,
      occurrences.filter(({ position }) => position < 250).length,
      occurrences.filter(({ position }) => position < 1000).length,
      filterByLocation(Location['first sentence']).length / occurrences.length,
    ];
  }

  private computeNestingFeatures({ candidate, frequency, stw }: TermMeasures): number[] {
    const { occurrences, nestedTerms } = candidate;
    const containers = this.containers.get(candidate);
    const fullPhraseCount = occurrences.filter(isFullNounPhrase).length;
    const phrases = nestedTerms
      .filter((nestedTerm) => nestedTerm.nestedTerms.length)
      .flatMap((nestedTerm) => this.measuresByTerm.get(nestedTerm) ?? []);
    return [
      fullPhraseCount,
      fullPhraseCount / frequency,
      occurrences.filter((occurrence) => getTag(occurrence, Slot.Nesting) & 2).length / frequency,
      containers?.count ?? 0,
      (containers?.frequency ?? 0) / frequency,
      (containers?.stw ?? 0) / stw,
      Math.max(0, ...phrases.map((nestedTerm) => nestedTerm.frequency)) / frequency,
      Math.max(0, ...phrases.map((nestedTerm) => nestedTerm.stw)) / stw,
      this.fullNamesBySurname.has(candidate) ? 2 : Number(this.fullNames.has(candidate)),
    ];
  }
}
