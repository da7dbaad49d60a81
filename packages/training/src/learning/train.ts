import {
  Analyzer,
  Background,
  CollectionStatistics,
  encodeTermModel,
  type ModelParts,
  Pattern,
  Slot,
  type TermModel,
} from '@termwise/ingest';
import { BackgroundCounts } from './background-counts.ts';
import { learnRanker } from './boosted-trees.ts';
import { learnPatternTree } from './pattern-tree.ts';
import { RankerExamples } from './ranker-examples.ts';
import { learnRegression } from './regression.ts';
import { TagExamples } from './tag-examples.ts';
import { createNoGoldTermsError, loadPhraseStemmer, type TermDocument } from './term-corpus.ts';
import { compileWordForms } from './word-forms.ts';

export const LEARNERS = ['regression', 'tree'] as const;

export interface TrainOptions {
  /** How tag weights are learned: by logistic `regression` (the default), or as the thesis's `tree` of patterns. */
  learner?: (typeof LEARNERS)[number];
  /** For `tree`: the minimum number of occurrences of a pattern; 30 by default. */
  minCount?: number;
}

export interface TrainingCorpus {
  documents: readonly TermDocument[];
  /** The corpus's total weight, independent of its size. With 0 it contributes only background frequencies. */
  weight: number;
  /** Whether only the ranker learns from it, so that it has no effect on tag weights and search. */
  isRankerOnly?: boolean;
  /** Whether its words may be stored in the model, as background frequencies and examples. */
  includeWords: boolean;
}

/** How a model lists terms. */
export interface Conventions {
  /** List people by full name even if the corpora mostly index surnames. */
  preferFullNames?: boolean;
  listsNestedTerms?: boolean;
}

/** A model without its ranker. Cross-validation fits several rankers to subsets of its examples. */
export interface PreparedModel {
  parts: ModelParts;
  examples: RankerExamples;
}

/**
 * Learns the ranker, and returns the encoded model.
 * @param isIncluded Selects the training documents; all by default.
 */
export function fitRanker(
  { parts, examples: { examples, personWeights } }: PreparedModel,
  { preferFullNames, listsNestedTerms }: Conventions = {},
  isIncluded: (document: TermDocument) => boolean = () => true,
): Uint8Array {
  const ranker = learnRanker(examples.filter(({ document }) => isIncluded(document)));
  const surnames = !preferFullNames && personWeights.bySurname > 2 * personWeights.byFullName;
  return encodeTermModel({ ...parts, extras: { ...parts.extras, ranker, surnames, listsNestedTerms } });
}

/** Tag weights are learned from a sample of this size; more text does not improve their accuracy. */
const MAX_SAMPLED_CHARACTERS = 5_000_000;
/**
 * Up to its share of this many characters, each document of a corpus is used both with and without collection
 * statistics; above it, they alternate.
 */
const MAX_SMALL_CORPUS_LENGTH = 4_000_000;
/** A larger corpus is split, because most collections whose terms are ranked are small. */
const MAX_COLLECTION_SIZE = 500;

/**
 * Trains term models. Each corpus's features are computed against a background that excludes that corpus, because at
 * inference time the background has not counted the document either.
 */
export class Trainer {
  private readonly tagger: Uint8Array;
  private readonly emptyModel: ModelParts;
  private readonly counts = new Map<TrainingCorpus['documents'], BackgroundCounts>();
  private readonly baseBackground?: Background;

  private constructor(tagger: Uint8Array, emptyModel: ModelParts, baseBackground?: Background) {
    this.tagger = tagger;
    this.emptyModel = emptyModel;
    this.baseBackground = baseBackground;
  }

  /** @param baseBackground Background frequencies to which the corpora's counts are added. */
  static async create(tagger: Uint8Array, baseBackground?: Background): Promise<Trainer> {
    const emptyModel: ModelParts = {
      tagWeights: { learner: 'tree', root: { seen: 2, marked: 1 } },
      meanCoverage: 1,
      background: new Background('', { documents: 0, averageLength: 0 }),
      extras: {
        ranker: [],
        surnames: false,
        patterns: [],
        examples: [],
        ...(await compileWordForms()),
      },
    };
    return new Trainer(tagger, emptyModel, baseBackground);
  }

  /**
   * Returns the encoded model.
   * @throws TermwiseError with code `input` if no gold term occurs in the texts.
   */
  async train(corpora: readonly TrainingCorpus[], options: TrainOptions = {}): Promise<Uint8Array> {
    return fitRanker(await this.prepare(corpora, options));
  }

  /** Learns everything but the ranker, and computes the ranker's examples. */
  async prepare(corpora: readonly TrainingCorpus[], options: TrainOptions = {}): Promise<PreparedModel> {
    const backgroundCorpora = corpora.filter(({ includeWords }) => includeWords);
    const sum = BackgroundCounts.merge(
      backgroundCorpora.map((corpus) => this.getBackgroundCounts(corpus)),
      this.baseBackground,
    );
    const trainingSets = corpora
      .filter(({ weight }) => weight > 0)
      .map((corpus) => ({
        ...corpus,
        background: sum.toBackground(corpus.includeWords ? this.getBackgroundCounts(corpus) : undefined),
      }));

    const tagSets = trainingSets.filter(({ isRankerOnly }) => !isRankerOnly);
    const parts = { ...this.emptyModel, ...(await this.learnTagWeights(tagSets, options)) };
    return {
      parts: { ...parts, background: sum.toBackground(), meanCoverage: this.computeMeanCoverage(tagSets, parts) },
      examples: await this.collectRankerExamples(trainingSets, parts),
    };
  }

  /** Like `prepare`, but takes the tag weights and the background from `baseModel`, for a corpus too small to learn them. */
  async prepareFrom(baseModel: TermModel, corpora: readonly TrainingCorpus[]): Promise<PreparedModel> {
    const { tagWeights, meanCoverage, background, extras } = baseModel;
    const parts = { tagWeights, meanCoverage, background, extras };
    const trainingSets = corpora.filter(({ weight }) => weight > 0).map((corpus) => ({ ...corpus, background }));
    return { parts, examples: await this.collectRankerExamples(trainingSets, parts) };
  }

  private async learnTagWeights(
    trainingSets: TrainingSet[],
    { learner, minCount = 30 }: TrainOptions,
  ): Promise<Pick<ModelParts, 'tagWeights' | 'extras'>> {
    const examples = new TagExamples(await loadPhraseStemmer());
    const totalWeight = trainingSets.reduce((sum, { weight }) => sum + weight, 0);
    for (const { documents, weight, includeWords, background } of trainingSets) {
      const analyzer = this.createAnalyzer({ ...this.emptyModel, background });
      const characterCount = documents.reduce((sum, { text }) => sum + text.length, 1);
      const samplingRate = Math.min(1, (MAX_SAMPLED_CHARACTERS * weight) / totalWeight / characterCount);
      for (const document of documents)
        examples.add(analyzer, document, {
          samplingRate,
          weight: weight / (samplingRate * characterCount),
          includeWords,
        });
    }
    if (!examples.marked.includes(true)) throw createNoGoldTermsError();

    const byPattern = examples.groupByTag(examples.marked.keys(), Slot.Pattern);
    const extras = {
      ...this.emptyModel.extras,
      patterns: byPattern.map((group, i) => ({ pattern: Pattern[i], ...examples.summarizeExamples(group) })),
    };
    if (learner !== 'tree') return { tagWeights: learnRegression(examples), extras };
    const { tree, patternExamples } = learnPatternTree(examples, minCount);
    return { tagWeights: tree, extras: { ...extras, examples: patternExamples } };
  }

  private async collectRankerExamples(trainingSets: TrainingSet[], parts: ModelParts): Promise<RankerExamples> {
    const examples = new RankerExamples(await loadPhraseStemmer());
    const totalWeight = trainingSets.reduce((sum, { weight }) => sum + weight, 0);
    for (const { documents, weight, background } of trainingSets) {
      const analyzer = this.createAnalyzer({ ...parts, background });
      const collectionCount = Math.ceil(documents.length / MAX_COLLECTION_SIZE);
      const collectionSize = Math.ceil(documents.length / collectionCount);
      const isSmall =
        documents.reduce((sum, { text }) => sum + text.length, 0) <= (MAX_SMALL_CORPUS_LENGTH * weight) / totalWeight;
      for (let start = 0; start < documents.length; start += collectionSize) {
        const collection = documents.slice(start, start + collectionSize);
        const statistics = [CollectionStatistics.fromDocuments(analyzer, collection), undefined];
        for (const [i, document] of collection.entries()) {
          const documentWeight = weight / documents.length / (10 + document.terms.length);
          await examples.add(analyzer, document, isSmall ? statistics : [statistics[i % 2]], documentWeight);
        }
      }
    }
    return examples;
  }

  /** Returns the mean coverage of a content word, over the first 2,000 characters of 50 documents per corpus. */
  private computeMeanCoverage(trainingSets: TrainingSet[], parts: ModelParts): number {
    let sum = 0;
    let wordCount = 0;
    for (const { documents, background } of trainingSets) {
      const analyzer = this.createAnalyzer({ ...parts, background });
      for (const { text } of documents.slice(0, 50)) {
        const { coverage, tokens } = analyzer.analyze(text.slice(0, 2000));
        for (const value of coverage.subarray(0, tokens.count)) {
          sum += value;
          if (value) wordCount++;
        }
      }
    }
    return wordCount ? Number((sum / wordCount).toPrecision(3)) : 0.1;
  }

  private getBackgroundCounts({ documents }: TrainingCorpus): BackgroundCounts {
    const counts =
      this.counts.get(documents) ?? BackgroundCounts.fromDocuments(this.createAnalyzer(this.emptyModel), documents);
    this.counts.set(documents, counts);
    return counts;
  }

  private createAnalyzer(parts: ModelParts): Analyzer {
    return new Analyzer({ tagger: this.tagger, terms: encodeTermModel(parts) }, 'en');
  }
}

/** A corpus with the background used to compute its features. */
interface TrainingSet extends TrainingCorpus {
  background: Background;
}
