import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../dist/lib/server.js';
import { IndexDirectory } from '../packages/index/src/index.ts';
import { withIndex } from '../scripts/durability/trial-helpers.ts';
import { createTempDirectory } from './support/cli.ts';

const getStats = (index) => index.stats();

/** Copies a bundled model to `name` in a new directory, and returns the path. */
function createModelFile(bundledName, name = 'custom.model') {
  const path = join(createTempDirectory(), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, readFileSync(new URL(`../dist/models/${bundledName}.model`, import.meta.url)));
  return path;
}

async function createIndex(model) {
  const directory = createTempDirectory();
  await withIndex(directory, (index) => index.add([{ id: 'a', text: 'A wing stalls.' }]), { model });
  return directory;
}

/** Makes the index look like that of an earlier version, whose models have the signature `signature`. */
async function downgradeIndex(path, signature) {
  const directory = await IndexDirectory.open(path);
  const [tagger, model] = ['tagger', 'terms'].map((name) => Buffer.from(directory.readAttachment(name)));
  const body = model.subarray(model.indexOf('\n') + 1);
  const header = `${signature} ${createHash('sha256').update(body).digest('hex').slice(0, 16)}\n`;
  const terms = signature ? Buffer.concat([Buffer.from(header), body]) : model;
  await directory.commitData({
    settings: { ...directory.settings, analysisVersion: 0 },
    attachments: { tagger, terms },
  });
  await directory.close();
  const warningSpy = vi.spyOn(process, 'emitWarning').mockReturnValue();
  onTestFinished(() => warningSpy.mockRestore());
}

test('a model file is compared by its contents, also through a server', async () => {
  const model = createModelFile('book');
  const directory = await createIndex(model);
  const [renamedModel, otherModel] = [createModelFile('book', 'renamed.model'), createModelFile('general')];
  const expectComparisonByContents = async (location) => {
    expect(await withIndex(location, getStats, { model: renamedModel })).toMatchObject({ model: './custom.model' });
    await expect(withIndex(location, getStats, { model: otherModel })).rejects.toThrow(/has the model .*checksum/);
  };
  await expectComparisonByContents(directory);
  await withIndex(directory, async (index) => {
    const server = await serve(index, { port: 0, public: true });
    await expectComparisonByContents(server.url).finally(server.close);
  });
  rmSync(model);
  expect(await withIndex(directory, getStats, { model })).toMatchObject({ documents: 1 });
});

test('a rebuild retains a custom model of this version', async () => {
  const directory = await createIndex(createModelFile('book'));
  const { modelChecksum } = await withIndex(directory, getStats);
  await downgradeIndex(directory);
  expect(await withIndex(directory, getStats)).toMatchObject({ modelChecksum: expect.stringMatching(modelChecksum) });
});

test('a rebuild rejects a custom model of another version, until a replacement is given', async () => {
  const directory = await createIndex(createModelFile('book'));
  await downgradeIndex(directory, 'termwise term model 0');
  await expect(withIndex(directory, getStats)).rejects.toMatchObject({
    code: 'format',
    message: expect.stringContaining('--model'),
  });
  const model = createModelFile('general', 'retrained.model');
  expect(await withIndex(directory, getStats, { model })).toMatchObject({ documents: 1, model: './retrained.model' });
});
