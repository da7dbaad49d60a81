/**
 * Compares indexing with embeddings against ONNX Runtime alone, which runs a published ONNX export of the default model
 * on the same passages, already tokenized, in length-sorted batches. Both use one thread.
 */
import { join } from 'node:path';
import { listPassages } from '@termwise/query';
import { program } from 'commander';
import { resolveHubModel } from '../../packages/embeddings/src/hub.ts';
import { DEFAULT_EMBEDDING_MODEL } from '../../packages/embeddings/src/index.ts';
import { CONFIG_FILES, readJsonFile } from '../../packages/embeddings/src/model-files.ts';
import { loadRuntime } from '../../packages/embeddings/src/runtime.ts';
import { importBuiltLibrary } from '../build-output.ts';
import { formatMarkdownTable } from '../markdown.ts';
import { createTempDirectory, readPassages } from '../peers/corpus.ts';
import { getCpuMs } from './cpu-time.ts';

const BATCH_SIZE = 32;
const ROUND_COUNT = 2;

const flags = program
  .argument('<corpus>', 'a corpus.jsonl')
  .argument('<onnx...>', 'ONNX files of the default model, such as onnx/model.onnx of Xenova/all-MiniLM-L6-v2')
  .option('--documents <count>', 'the number of documents in each round', Number, 200)
  .parse()
  .opts<{ documents: number }>();
const [corpusPath, ...onnxPaths] = program.args;

const { onnx, Tokenizer } = await loadRuntime();
const { directory } = await resolveHubModel(DEFAULT_EMBEDDING_MODEL, {});
const tokenizer = new Tokenizer(
  await readJsonFile(directory, CONFIG_FILES.tokenizer),
  await readJsonFile(directory, CONFIG_FILES.tokenizerConfig),
);

/** Returns the padded input tensors of each batch. */
function createBatches(texts: string[]) {
  const sequences = texts.map((text) => tokenizer.encode(text, { truncation: true, max_length: 512 }).ids);
  sequences.sort((a, b) => b.length - a.length);
  return Array.from({ length: Math.ceil(sequences.length / BATCH_SIZE) }, (_, batchIndex) => {
    const batch = sequences.slice(batchIndex * BATCH_SIZE, (batchIndex + 1) * BATCH_SIZE);
    const createTensor = (getValue: (id: number | undefined) => number) => {
      const values = batch.flatMap((ids) => batch[0].map((_, i) => BigInt(getValue(ids[i]))));
      return new onnx.Tensor('int64', BigInt64Array.from(values), [batch.length, batch[0].length]);
    };
    return {
      input_ids: createTensor((id) => id ?? 0),
      attention_mask: createTensor((id) => Number(id !== undefined)),
      token_type_ids: createTensor(() => 0),
    };
  });
}

const documents = [];
for await (const passage of readPassages(corpusPath)) {
  if (documents.push({ ...passage }) === (ROUND_COUNT + 0.25) * flags.documents) break;
}
const index = await (await importBuiltLibrary()).openIndex(join(createTempDirectory(), 'index'), {
  semantic: true,
  threads: 0,
});
const sessions = await Promise.all(
  onnxPaths.map((path) => onnx.InferenceSession.create(path, { intraOpNumThreads: 1 })),
);
await index.add(documents.splice(ROUND_COUNT * flags.documents));

const totalsMs = new Array<number>(1 + sessions.length).fill(0);
let passageCount = 0;
for (let round = 0; round < ROUND_COUNT; round++) {
  const sample = documents.splice(0, flags.documents);
  const texts = [...new Set(sample.flatMap(listPassages).map(({ text }) => text))];
  const batches = createBatches(texts);
  passageCount += texts.length;
  for (const i of totalsMs.keys()) {
    const startMs = getCpuMs();
    if (i === 0) await index.add(sample);
    else for (const batch of batches) await sessions[i - 1].run(batch);
    totalsMs[i] += getCpuMs() - startMs;
  }
}
await index.close();
const rows = ['Termwise', ...onnxPaths].map((name, i) => [
  name,
  ((1000 * passageCount) / totalsMs[i]).toFixed(1),
  (totalsMs[i] / totalsMs[0]).toFixed(2),
]);
console.log(formatMarkdownTable(['System', 'Passages per CPU second', 'Termwise relative to it'], rows));
