/** Runs the default models, which are downloaded from the hub unless they are cached. */
import { cp, mkdtemp, rm, truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { resolveHubModel } from './hub.ts';
import { DEFAULT_CROSS_ENCODER, DEFAULT_EMBEDDING_MODEL, loadCrossEncoder, loadEmbeddingModel } from './index.ts';

let model: Awaited<ReturnType<typeof loadEmbeddingModel>>;
beforeAll(async () => {
  model = await loadEmbeddingModel(DEFAULT_EMBEDDING_MODEL, { threads: 1 });
}, 600_000);

function computeCosine(a, b) {
  return a.reduce((sum, value, i) => sum + value * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
}

test('the compiled graph reproduces the similarities that Sentence Transformers documents', async () => {
  const texts = ['The weather is lovely today.', "It's so sunny outside!", 'He drove to the stadium.'];
  const [weather, sunny, stadium] = await model.embed(texts, 'document');
  expect(model.dimensions).toBe(384);
  expect(computeCosine(weather, sunny)).toBeCloseTo(0.666, 1);
  expect(computeCosine(weather, stadium)).toBeCloseTo(0.1046, 1);
  expect(computeCosine(sunny, stadium)).toBeCloseTo(0.1411, 1);
});

test('a vector does not depend on the other texts of the call, and overlong text is truncated', async () => {
  const [alone] = await model.embed(['wing'], 'document');
  const [together, long] = await model.embed(['wing', 'wing '.repeat(100_000)], 'document');
  expect(together).toEqual(alone);
  expect(long.every(Number.isFinite)).toBe(true);
});

test('a directory has the checksum of the hub model, and truncated weights are an input error', async () => {
  const directory = await mkdtemp(join(tmpdir(), 'termwise-model-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  await cp((await resolveHubModel(DEFAULT_EMBEDDING_MODEL, {})).directory, directory, { recursive: true });
  expect(await loadEmbeddingModel(directory)).toMatchObject({ name: directory, checksum: model.checksum });
  await truncate(join(directory, 'model.safetensors'), 100_000);
  await expect(loadEmbeddingModel(directory)).rejects.toMatchObject({
    code: 'input',
    message: expect.stringContaining(`The model in ${directory} cannot be loaded: model.safetensors has no complete`),
  });
});

test('the cross-encoder scores an answer above a non-answer, and each loader rejects the other kind', async () => {
  const crossEncoder = await loadCrossEncoder(DEFAULT_CROSS_ENCODER, { threads: 1 });
  const [answer, nonAnswer] = await crossEncoder.score('How many people live in Berlin?', [
    'Berlin has about 3.7 million inhabitants.',
    'Berlin is well known for its museums.',
  ]);
  expect(answer).toBeGreaterThan(5);
  expect(nonAnswer).toBeLessThan(0);
  await expect(loadCrossEncoder(DEFAULT_EMBEDDING_MODEL)).rejects.toThrow('is not a cross-encoder');
  await expect(loadEmbeddingModel(DEFAULT_CROSS_ENCODER)).rejects.toThrow('is not an embedding model');
}, 600_000);
