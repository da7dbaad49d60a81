import { TermwiseError } from '@termwise/common';
import { loadModels, readTermModel, TermModel } from '@termwise/ingest';
import {
  describeTermModel,
  LEARNERS,
  type ModelDescription,
  type TermDocument,
  Trainer,
  type TrainOptions,
} from '@termwise/training';
import { type InputDocument, type InputDocuments, readTermCorpus } from './input-documents.ts';

/** Each fold's features are computed against background frequencies from the other folds. */
const FOLD_COUNT = 5;

/**
 * Trains a term model on documents with gold `terms`. Write the result to a file and pass its path as `model`.
 * @throws TermwiseError with code `usage` for invalid options, or `input` for an empty or malformed corpus.
 * @example await writeFile('law.model', await trainModel(readDocuments('indexed.jsonl')));
 */
export async function trainModel(
  documents: InputDocuments<TermDocument | InputDocument>,
  options: TrainOptions = {},
): Promise<Uint8Array> {
  const { learner, minCount } = options;
  if (learner !== undefined && !LEARNERS.includes(learner)) {
    throw new TermwiseError('usage', `learner must be ${LEARNERS.join(' or ')}, but is "${learner}".`);
  }
  if (minCount !== undefined && !(learner === 'tree' && Number.isInteger(minCount) && minCount > 0)) {
    throw new TermwiseError(
      'usage',
      `minCount must be a positive integer and requires learner "tree", but minCount is ${minCount} and learner is "${learner ?? 'regression'}".`,
    );
  }
  const corpus = await readTermCorpus(documents);
  const foldSize = Math.ceil(corpus.length / FOLD_COUNT);
  const corpusFolds = Array.from({ length: Math.ceil(corpus.length / foldSize) }, (_, i) =>
    corpus.slice(i * foldSize, (i + 1) * foldSize),
  );
  const { tagger, terms } = await loadModels();
  const trainer = await Trainer.create(tagger, new TermModel(terms).background);
  return trainer.train(
    corpusFolds.map((fold) => ({ documents: fold, weight: fold.length, includeWords: true })),
    options,
  );
}

/**
 * Returns a model's patterns, weights and examples.
 * @param model The name of a shipped model, or a file path.
 * @example const { patterns } = await describeModel('book');
 */
export async function describeModel(model: string): Promise<ModelDescription> {
  return describeTermModel(new TermModel(await readTermModel(model)));
}
