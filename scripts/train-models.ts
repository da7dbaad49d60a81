/** Retrains all shipped models, deterministically: `tsx scripts/train-models.ts <data directory>`. */
import { writeFile } from 'node:fs/promises';
import { trainTagger } from './tagger/train-tagger.ts';
import { MODEL_CONFIGS, ShippedModelTrainer } from './train-term-models.ts';

const [dataDirectory] = process.argv.slice(2);
if (!dataDirectory) throw new Error('Usage: tsx scripts/train-models.ts <data directory with treebank/ and terms/>');

async function saveModel(fileName: string, bytes: Uint8Array): Promise<void> {
  await writeFile(new URL(`../packages/ingest/models/${fileName}`, import.meta.url), bytes);
  console.log(`${fileName}: ${bytes.length.toLocaleString('en')} bytes`);
}

const tagger = trainTagger(dataDirectory);
await saveModel('tagger.model', tagger);
const trainer = await ShippedModelTrainer.create(dataDirectory, tagger);
for (const name of Object.keys(MODEL_CONFIGS)) await saveModel(`${name}.model`, await trainer.train(name));
