/**
 * Measures the shipped term models on the test sets: `tsx scripts/evaluate-terms.ts <data directory>`.
 * `--leave-out <corpus>` instead trains a general model without that corpus, and measures it there.
 * `--news <model>` cross-validates `news` or `general` on DUC-2001, by topic.
 */
import { parseArgs } from 'node:util';
import { Analyzer, loadModels } from '@termwise/ingest';
import { evaluateWeightings, fitRanker, type TermDocument } from '@termwise/training';
import { formatMarkdownTable } from './markdown.ts';
import { getNewsTopic } from './news-topics.ts';
import { readCorpus } from './term-corpora.ts';
import { MODEL_CONFIGS, ShippedModelTrainer } from './train-term-models.ts';

const { values, positionals } = parseArgs({
  options: { 'leave-out': { type: 'string' }, news: { type: 'string' } },
  allowPositionals: true,
});
const [dataDirectory] = positionals;
if (!dataDirectory)
  throw new Error(
    'Usage: tsx scripts/evaluate-terms.ts <data directory with terms/> [--leave-out <corpus> | --news <model>]',
  );

const TEST_SETS = [
  { corpus: 'inspec', part: 'test', model: 'abstract' },
  { corpus: 'inspec', part: 'test', model: 'general' },
  { corpus: 'semeval2010', part: 'test', model: 'general' },
  { corpus: 'book-sociology', part: 'all', model: 'book' },
];
const HEADER = ['Test set', 'Model', 'F1@10', 'F1@10, each document alone', 'STW\\*IDF', 'TF\\*IDF'];

function formatPercent(ratio: number): string {
  return (100 * ratio).toFixed(1);
}

async function evaluateModel(analyzer: Analyzer, documents: TermDocument[]): Promise<string[]> {
  return (await computeScores(analyzer, documents)).map(formatPercent);
}

async function computeScores(analyzer: Analyzer, documents: TermDocument[]): Promise<number[]> {
  const withCollection = await evaluateWeightings(analyzer, documents, { by: ['combined', 'stw-idf', 'tf-idf'] });
  const withoutCollection = await evaluateWeightings(analyzer, documents, { by: ['combined'], alone: true });
  return withCollection.weightings.toSpliced(1, 0, ...withoutCollection.weightings).map(({ f1At10 }) => f1At10);
}

async function printTestScores(): Promise<void> {
  const rows: string[][] = [];
  for (const { corpus, part, model } of TEST_SETS) {
    const analyzer = new Analyzer(await loadModels(model), 'en');
    rows.push([corpus, model, ...(await evaluateModel(analyzer, readCorpus(dataDirectory, corpus, part)))]);
  }
  console.log(formatMarkdownTable(HEADER, rows));

  const halfRecallRows: string[][] = [];
  for (const model of ['abstract', 'general']) {
    const analyzer = new Analyzer(await loadModels(model), 'en');
    const result = await evaluateWeightings(analyzer, readCorpus(dataDirectory, 'inspec', 'test'), {
      by: ['stw-idf', 'tf-idf'],
    });
    const precisions = result.weightings.map(({ precisionAtHalfRecall }) => precisionAtHalfRecall.toFixed(3));
    halfRecallRows.push([model, ...precisions, `${formatPercent(result.candidateShare)} %`]);
  }
  console.log('\nPrecision at half recall on Inspec (the thesis has 0.561 and 0.239 on its own corpus):\n');
  console.log(
    formatMarkdownTable(['Model', 'STW\\*IDF', 'TF\\*IDF', 'Gold terms that are candidates'], halfRecallRows),
  );
}

async function printHeldOutScores(corpus: string): Promise<void> {
  const documents = readCorpus(dataDirectory, corpus, corpus.startsWith('book-') ? 'all' : 'train');
  const { tagger } = await loadModels();
  const trainer = await ShippedModelTrainer.create(dataDirectory, tagger);
  const terms = await trainer.train('general', (name) => name !== corpus);
  const scoreCells = await evaluateModel(new Analyzer({ tagger, terms }, 'en'), documents);
  console.log(formatMarkdownTable(HEADER, [[corpus, 'general, without it', ...scoreCells]]));
}

/** A fold has only even topics, which were used in development, or only odd ones, which were not. */
const NEWS_FOLD_COUNT = 4;

async function printNewsScores(model: string): Promise<void> {
  const { tagger } = await loadModels();
  const trainer = await ShippedModelTrainer.create(dataDirectory, tagger);
  const config = MODEL_CONFIGS[model];
  // The stories train only the ranker, so the folds share the rest of the model.
  const prepared = await trainer.prepare(model);
  const stories = readCorpus(dataDirectory, 'duc2001', 'train');
  const folds: { count: number; scores: number[] }[] = [];
  for (let fold = 0; fold < NEWS_FOLD_COUNT; fold++) {
    const testStories = stories.filter((story) => getNewsTopic(story) % NEWS_FOLD_COUNT === fold);
    const testTexts = new Set(testStories.map(({ text }) => text));
    const isTrainingDocument = ({ text }: TermDocument): boolean => !testTexts.has(text);
    const analyzer = new Analyzer({ tagger, terms: fitRanker(prepared, config, isTrainingDocument) }, 'en');
    folds.push({ count: testStories.length, scores: await computeScores(analyzer, testStories) });
  }
  const formatRow = (name: string, selected: typeof folds): string[] => {
    const count = selected.reduce((sum, fold) => sum + fold.count, 0);
    const getMean = (column: number): number =>
      selected.reduce((sum, fold) => sum + fold.count * fold.scores[column], 0) / count;
    return [
      `${name} (${count} stories)`,
      model,
      ...selected[0].scores.map((_, column) => formatPercent(getMean(column))),
    ];
  };
  const heldOutFolds = folds.filter((_, fold) => fold % 2);
  console.log(formatMarkdownTable(HEADER, [formatRow('duc2001', folds), formatRow('held-out topics', heldOutFolds)]));
}

if (values.news) await printNewsScores(values.news);
else await (values['leave-out'] ? printHeldOutScores(values['leave-out']) : printTestScores());
