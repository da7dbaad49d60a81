import { readTermModel, TermModel } from '@termwise/ingest';
import { type Conventions, fitRanker, type PreparedModel, type TermDocument, Trainer } from '@termwise/training';
import { readCorpus, TRAINING_BOOKS } from './term-corpora.ts';

interface ModelConfig extends Conventions {
  /** The total weight of the books. Only they contribute words, and they do so for every model. */
  books: number;
  others: Record<string, number>;
  /** The corpora that train only the ranker. The tag weights of `general` also rank search results. */
  rankerOnly?: string[];
  /** A shipped model, trained earlier, that supplies the tag weights and the background. */
  base?: string;
}

export const MODEL_CONFIGS: Record<string, ModelConfig> = {
  general: {
    books: 4,
    others: { inspec: 2, semeval2010: 1.5, semeval2017: 0.4, kpcrowd: 0.5, duc2001: 1 },
    rankerOnly: ['duc2001'],
    preferFullNames: true,
  },
  book: { books: 1, others: {} },
  abstract: { books: 0, others: { inspec: 1 }, listsNestedTerms: true },
  news: { books: 0, others: { duc2001: 1 }, rankerOnly: ['duc2001'], base: 'general', preferFullNames: true },
};

/** Trains the shipped term models. */
export class ShippedModelTrainer {
  private readonly dataDirectory: string;
  private readonly trainer: Trainer;
  private readonly books: Map<string, TermDocument[]>;

  private constructor(dataDirectory: string, trainer: Trainer) {
    this.dataDirectory = dataDirectory;
    this.trainer = trainer;
    this.books = new Map(Object.keys(TRAINING_BOOKS).map((name) => [name, readCorpus(dataDirectory, name, 'all')]));
  }

  static async create(dataDirectory: string, tagger: Uint8Array): Promise<ShippedModelTrainer> {
    return new ShippedModelTrainer(dataDirectory, await Trainer.create(tagger));
  }

  /**
   * Learns everything but the ranker.
   * @param isIncluded Selects the training documents, so that the others can serve as a test set.
   */
  async prepare(name: string, isIncluded: DocumentFilter = () => true): Promise<PreparedModel> {
    const { books, others, rankerOnly, base } = MODEL_CONFIGS[name];
    const corpora = [
      ...Object.entries(TRAINING_BOOKS).map(([corpus, weight]) => ({
        // The trainer caches a book's background counts by the identity of its array.
        documents: this.books.get(corpus)?.every((document) => isIncluded(corpus, document))
          ? (this.books.get(corpus) ?? [])
          : [],
        weight: books * weight,
        includeWords: true,
      })),
      ...Object.entries(others).map(([corpus, weight]) => ({
        documents: readTrainingSplit(this.dataDirectory, corpus).filter((document) => isIncluded(corpus, document)),
        weight,
        includeWords: false,
        isRankerOnly: rankerOnly?.includes(corpus),
      })),
    ];
    const included = corpora.filter(({ documents }) => documents.length);
    return base
      ? this.trainer.prepareFrom(new TermModel(await readTermModel(base)), included)
      : this.trainer.prepare(included);
  }

  async train(name: string, isIncluded?: DocumentFilter): Promise<Uint8Array> {
    return fitRanker(await this.prepare(name, isIncluded), MODEL_CONFIGS[name]);
  }
}

type DocumentFilter = (corpus: string, document: TermDocument) => boolean;

function readTrainingSplit(dataDirectory: string, corpus: string): TermDocument[] {
  const hasDevSplit = corpus === 'inspec' || corpus === 'semeval2017';
  const documents = readCorpus(dataDirectory, corpus, ...(hasDevSplit ? ['train', 'dev'] : ['train']));
  if (corpus === 'duc2001') return documents.map((document, i) => (i % 3 ? document : addHeadline(document)));
  return corpus === 'kpcrowd' ? documents.map(removeNoisyLabels) : documents;
}

/** The benchmark omits the headlines, but users' stories often have one, so a third of the training stories do. */
function addHeadline(document: TermDocument & { headline?: string }): TermDocument {
  return { ...document, title: document.headline };
}

/** Removes labels such as "yesterday": a single word is retained only if it is in the title or occurs three times. */
function removeNoisyLabels(document: TermDocument): TermDocument {
  const isReliableLabel = (word: string): boolean =>
    document.title?.includes(word) || document.text.split(word).length > 3;
  return { ...document, terms: document.terms.filter((term) => term.includes(' ') || isReliableLabel(term)) };
}
