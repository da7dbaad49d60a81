import type { Analyzer, TermStatistics } from '@termwise/ingest';
import {
  collectDocumentTerms,
  computeTermMeasures,
  type DocumentTerm,
  getTag,
  mapSurnamesToFullNames,
  Slot,
  TermFeatures,
} from '@termwise/ingest';
import type { RankerExample } from './boosted-trees.ts';
import { createSeededRandom } from './random.ts';
import { createGoldTermPredicate, type PhraseStemmer, type TermDocument } from './term-corpus.ts';

/** Non-terms beyond this rank by both STW*IDF and TF*IDF are subsampled, with inverse-probability weights. */
const MAX_UNSAMPLED_RANK = 30;
/** A document with at most this many candidates, such as an abstract, is not subsampled. */
const MAX_UNSAMPLED_CANDIDATE_COUNT = 150;

/** The terms and non-terms of training documents, with their features. */
export class RankerExamples {
  readonly examples: (RankerExample & { document: TermDocument })[] = [];
  /** The total weight of people indexed by surname and by full name, among those named in full in the text. */
  readonly personWeights = { bySurname: 0, byFullName: 0 };
  private readonly random = createSeededRandom();
  private readonly stemPhrase: PhraseStemmer;

  constructor(stemPhrase: PhraseStemmer) {
    this.stemPhrase = stemPhrase;
  }

  /** Adds a document once per element of `collections`; `undefined` means no collection statistics. */
  async add(
    analyzer: Analyzer,
    document: TermDocument,
    collections: (TermStatistics | undefined)[],
    weight: number,
  ): Promise<void> {
    const { model } = analyzer.weigher;
    const extracted = collectDocumentTerms(analyzer, document);
    const isGoldTerm = createGoldTermPredicate(document, this.stemPhrase);
    const goldTerms = new Set<DocumentTerm>(
      extracted.terms.filter(({ term, occurrences }) =>
        occurrences.some((occurrence) => isGoldTerm(term, getTag(occurrence, Slot.Pattern))),
      ),
    );
    const fullNamesBySurname = mapSurnamesToFullNames(extracted.terms, model);
    for (const [surname, person] of fullNamesBySurname) {
      if (goldTerms.has(person)) this.personWeights.byFullName += weight;
      else if (goldTerms.has(surname)) this.personWeights.bySurname += weight;
    }

    for (const statistics of collections) {
      const measures = await computeTermMeasures(extracted, model.background, statistics);
      const features = new TermFeatures(measures, model.background, fullNamesBySurname);
      for (const term of measures.terms) {
        const isTerm = goldTerms.has(term.candidate);
        const samplingProbability =
          isTerm || measures.terms.length <= MAX_UNSAMPLED_CANDIDATE_COUNT
            ? 1
            : Math.min(1, MAX_UNSAMPLED_RANK / features.getBestRank(term));
        if (this.random() < samplingProbability)
          this.examples.push({
            features: features.computeFeatures(term),
            document,
            isTerm,
            weight: weight / samplingProbability / collections.length,
          });
      }
    }
  }
}
