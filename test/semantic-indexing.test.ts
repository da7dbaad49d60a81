import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { createTempDirectory } from './support/cli.ts';
import { openTestIndex } from './support/cluster.ts';
import { createConceptModel } from './support/concept-model.ts';

const DOCUMENTS = [
  { id: 'car', text: 'The car is red.' },
  { id: 'doctor', title: 'Visits', text: 'A doctor came.' },
  { id: 'empty', text: '' },
];
const MANY_DOCUMENTS = Array.from({ length: 100 }, (_, i) => ({ id: `d${i}`, text: `The car number ${i}.` }));

async function searchIds(index, query) {
  return (await index.search(query)).hits.map(({ id }) => id);
}

/** Opens an index, and discards the recorded texts that calibrate a new one. */
async function openWithModel(directory, options = {}) {
  const model = createConceptModel();
  const index = await openTestIndex(directory, { embeddingModel: model, ...options });
  model.texts.length = 0;
  return { index, model };
}

describe('unchanged text', () => {
  test('is embedded once, across duplicates, replacements, updates, merges and processes', async () => {
    const directory = createTempDirectory();
    const { index, model } = await openWithModel(directory);
    await index.add([...DOCUMENTS, { id: 'copy', text: 'The  car is red.' }]);
    await index.add(DOCUMENTS);
    await index.update([{ id: 'car', year: 2020 }]);
    await index.compact();
    await index.close();
    expect(model.texts).toEqual(['The car is red.', 'Visits. A doctor came.']);

    const reopened = await openWithModel(directory);
    await reopened.index.add([{ ...DOCUMENTS[1], id: 'renamed' }]);
    await reopened.index.update([{ id: 'car', text: 'The cat is red.' }]);
    expect(reopened.model.texts).toEqual(['The cat is red.']);
    expect(await searchIds(reopened.index, 'feline')).toEqual(['car']);
    expect(await searchIds(reopened.index, 'automobile')).toEqual(['copy']);
  });

  test('includes the other sections of an edited document', async () => {
    const { index, model } = await openWithModel(createTempDirectory());
    const createDocument = (ending) => {
      const first = `Cars\n${'A car is here. '.repeat(70)}\n`;
      const $headings = [
        [0, 4],
        [first.length, first.length + 4],
      ];
      return { id: 'manual', text: `${first}Pets\n${ending}`, $headings };
    };
    await index.add([createDocument('None.')]);
    model.texts.length = 0;
    await index.add([createDocument('A cat.')]);
    expect(model.texts).toEqual(['Pets A cat.']);
    expect((await index.search('feline')).hits[0].section.headings).toEqual(['Pets']);
  });
});

test('the end of a section that exceeds the model input is embedded too', async () => {
  const { index, model } = await openWithModel(createTempDirectory());
  await index.add([
    { id: 'long', title: 'Notes', text: `${'It is a car. '.repeat(120)}${'It is a cat. '.repeat(120)}` },
  ]);
  expect(model.texts.every((text) => text.startsWith('Notes. It is') && text.split(' ').length < 400)).toBe(true);
  expect(await searchIds(index, 'feline')).toEqual(['long']);
  expect(await searchIds(index, 'automobile')).toEqual(['long']);
});

test('of two documents with one id in a call, the last keeps its vector', async () => {
  const { index } = await openWithModel(createTempDirectory());
  await index.add([DOCUMENTS[0], DOCUMENTS[1], { id: 'car', text: 'A cat.' }]);
  expect(await searchIds(index, 'automobile')).toEqual([]);
  expect(await searchIds(index, 'feline')).toEqual(['car']);
});

test('an existing index gets embeddings, and a handle without the model can no longer write new text', async () => {
  const directory = createTempDirectory();
  const lexical = await openTestIndex(directory);
  await lexical.add(DOCUMENTS);
  expect(await searchIds(lexical, 'automobile')).toEqual([]);
  const { index } = await openWithModel(directory);
  expect(await searchIds(index, 'automobile')).toEqual(['car']);
  expect(await index.stats()).toMatchObject({ documents: 3, embeddingModel: { name: 'concepts', dimensions: 6 } });
  await expect(lexical.add([{ id: 'new', text: 'A cat.' }])).rejects.toThrow('Pass it to openIndex as embeddingModel');
  expect(await index.verify()).toEqual({ documents: 3 });
});

test.each([{ name: 'other' }, { revision: '2' }, { dimensions: 7 }])(
  'another model is rejected: %o',
  async (change) => {
    const directory = createTempDirectory();
    await openWithModel(directory);
    await expect(openIndex(directory, { embeddingModel: createConceptModel(change) })).rejects.toMatchObject({
      code: 'usage',
      message: expect.stringContaining('The index has the embedding model "concepts" (6 dimensions), not'),
    });
  },
);

test('without its model, an index is searched lexically with a notice, unless a mode is requested', async () => {
  const directory = createTempDirectory();
  await (await openWithModel(directory)).index.add(DOCUMENTS);
  const index = await openTestIndex(directory);
  expect(await index.search('car')).toMatchObject({
    hits: [{ id: 'car' }],
    mode: 'lexical',
    notices: [{ code: 'lexical-only' }],
  });
  await expect(index.search('car', { mode: 'hybrid' })).rejects.toMatchObject({ code: 'usage' });
});

test('an interrupted write commits nothing and resumes, even after a partial journal record', async () => {
  const directory = createTempDirectory();
  const controller = new AbortController();
  const onModelProgress = vi.fn(({ embeddedCount }) => embeddedCount === 64 && controller.abort());
  const { index, model } = await openWithModel(directory, { onModelProgress });
  await expect(index.add(MANY_DOCUMENTS, { signal: controller.signal })).rejects.toThrow('aborted');
  expect((await index.stats()).documents).toBe(0);
  expect(onModelProgress.mock.calls[0][0]).toMatchObject({ stage: 'embed', embeddedCount: 32, totalCount: 100 });
  expect(onModelProgress.mock.calls[0][0].remainingSeconds).toBeGreaterThan(0);

  const journalPath = join(directory, 'embeddings.journal');
  appendFileSync(journalPath, 'partial');
  await index.add(MANY_DOCUMENTS);
  expect(model.texts).toEqual(MANY_DOCUMENTS.map(({ text }) => text));
  expect(onModelProgress.mock.lastCall[0]).toMatchObject({ embeddedCount: 36, totalCount: 36, remainingSeconds: 0 });
  expect((await index.search('automobile', { total: true })).total).toBe(100);
  expect(existsSync(journalPath)).toBe(false);
});

test.each([
  [() => [], 'embed returned 0 vectors for 1 texts'],
  [() => [[1, 2]], 'embed returned a vector of length 2, but dimensions is 6'],
  [() => [[1, 2, 3, 4, 5, Number.NaN]], 'not a finite number'],
  [() => Promise.reject(new Error('quota exceeded')), 'Embedding model "concepts" failed: quota exceeded.'],
])('a faulty embed function fails the write and loses nothing: %#', async (embed, message) => {
  const { index, model } = await openWithModel(createTempDirectory());
  await index.add(DOCUMENTS);
  model.embed = embed;
  await expect(index.add([{ id: 'car', text: 'Other.' }])).rejects.toThrow(message);
  expect(await index.get('car')).toEqual(DOCUMENTS[0]);
});

test.each([
  [{ semantic: 'yes' }, 'semantic must be true or false'],
  [{ semantic: false, embeddingModel: 'a/b' }, 'semantic must be true or undefined'],
  [{ embeddingModel: { name: 'x', embed() {} } }, 'embeddingModel must be a hub name'],
  [{ embeddingModel: './no-such-directory/model' }, 'is neither a directory nor a hub name'],
])('invalid options create no index: %o', async (options, message) => {
  const directory = join(createTempDirectory(), 'index');
  await expect(openIndex(directory, options)).rejects.toThrow(message);
  expect(existsSync(directory)).toBe(false);
});
