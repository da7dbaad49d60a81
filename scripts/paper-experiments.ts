/**
 * Repeats the experiments of Lahtinen (2000) and Harter (1975) on an index term corpus:
 * `tsx scripts/paper-experiments.ts <corpus.jsonl> [model]`.
 */
import { Analyzer, loadModels } from '@termwise/ingest';
import { readDocuments } from '@termwise/readers';
import { readTermCorpus } from '../packages/engine/src/terms/input-documents.ts';
import { loadPhraseStemmer } from '../packages/training/src/learning/term-corpus.ts';
import { compareBetaWithFrequency } from './experiments/beta-vs-frequency.ts';
import { comparePatternsWithBigrams } from './experiments/patterns-vs-bigrams.ts';
import { formatTermProportions } from './experiments/term-proportions.ts';

const [path, model] = process.argv.slice(2);
if (!path) throw new Error('Usage: tsx scripts/paper-experiments.ts <corpus.jsonl> [model]');

const documents = await readTermCorpus(readDocuments(path));
const analyzer = new Analyzer(await loadModels(model), 'en');
const stemPhrase = await loadPhraseStemmer();

console.log(formatTermProportions(analyzer, documents, stemPhrase));
console.log(`\n${await comparePatternsWithBigrams(analyzer, documents, stemPhrase)}`);
console.log(`\n${compareBetaWithFrequency(analyzer, documents)}`);
