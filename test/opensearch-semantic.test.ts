import { describe, expect, test } from 'vitest';
import { openIndex } from '../dist/lib/index.js';
import { createTempDirectory } from './support/cli.ts';
import { clusterUrl, createIndexUrlFactory, hasKnnPlugin, openTestIndex, sendRequest } from './support/cluster.ts';
import { createConceptModel } from './support/concept-model.ts';

const DOCUMENTS = [
  { id: 'car', text: 'The car is red.' },
  { id: 'doctor', title: 'Visits', text: 'A doctor came by car, with a cat.' },
  { id: 'plain', text: 'Nothing that the model knows.' },
];
const createIndexUrl = createIndexUrlFactory();
const hasPlugin = await hasKnnPlugin();

async function searchIds(index, query) {
  return (await index.search(query)).hits.map(({ id }) => id);
}

test.runIf(clusterUrl && !hasPlugin)(
  'without the k-NN plugin, embeddings are rejected and nothing changes',
  async () => {
    const url = createIndexUrl();
    const options = { embeddingModel: createConceptModel() };
    await expect(openIndex(url, options)).rejects.toMatchObject({ code: 'unsupported' });
    expect((await sendRequest('GET', url)).status).toBe(404);
    const index = await openTestIndex(url);
    await index.add(DOCUMENTS);
    await expect(openIndex(url, options)).rejects.toMatchObject({ code: 'unsupported' });
    expect(await searchIds(index, 'red')).toEqual(['car']);
  },
);

describe.runIf(hasPlugin)('with the k-NN plugin', () => {
  test('an existing index gets embeddings, embeds no text twice, and scores as a directory does', async () => {
    const url = createIndexUrl();
    const lexicalIndex = await openTestIndex(url);
    await lexicalIndex.add(DOCUMENTS);
    const model = createConceptModel();
    const index = await openTestIndex(url, { embeddingModel: model });
    await expect(lexicalIndex.add([{ id: 'late', text: 'A cat.' }])).rejects.toThrow('Open it again');
    model.texts.length = 0;
    await index.add(DOCUMENTS);
    await index.update([{ id: 'car', year: 2020 }]);
    const directory = `${createTempDirectory()}/backup`;
    await index.backup(directory);
    expect(model.texts).toEqual([]);
    expect(await index.verify()).toEqual({ documents: 3 });

    const localIndex = await openTestIndex(directory, { embeddingModel: model });
    for (const options of [{}, { feedback: true }, { mode: 'semantic' }]) {
      const { hits } = await localIndex.search('red automobile kitten', options);
      expect(hits).toHaveLength(2);
      expect((await index.search('red automobile kitten', options)).hits).toEqual(
        hits.map((hit) => ({ ...hit, score: expect.closeTo(hit.score, 2) })),
      );
    }
  });

  test('vectors that _update_by_query drops are restored', async () => {
    const url = createIndexUrl();
    const index = await openTestIndex(url, { embeddingModel: createConceptModel() });
    await index.add(DOCUMENTS);
    await sendRequest('POST', `${url}/_update_by_query?refresh=true`, { query: { exists: { field: 'id' } } });
    expect(await searchIds(index, 'automobile')).toEqual(['car', 'doctor']);
  });
});
