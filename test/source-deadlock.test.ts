import { describe, expect, test } from 'vitest';
import { connect } from '../dist/lib/index.js';
import { exportDocuments } from '../scripts/durability/collection.ts';
import { createTempDirectory } from './support/cli.ts';
import { openTestIndex } from './support/cluster.ts';
import { startTestServer } from './support/server.ts';

const createDocument = (id) => ({ id, text: 'A wing stalls.' });
const listIds = async (index) => [...(await exportDocuments(index)).keys()].sort();
const DEADLOCK_ERROR = { code: 'usage', message: expect.stringContaining('before or after add') };

async function openLocalIndex() {
  const index = await openTestIndex(createTempDirectory());
  await index.add([createDocument('old')]);
  return index;
}

async function openRemoteIndex() {
  const { url, token } = await startTestServer([createDocument('old')]);
  return connect(url, { token });
}

describe.each([
  ['local', openLocalIndex],
  ['remote', openRemoteIndex],
])('the document source of a %s add', (_, openIndex) => {
  test('cannot await a write, and neither call changes the index', async () => {
    const index = await openIndex();
    async function* generateDocuments() {
      yield createDocument('new');
      await index.delete(['old']);
    }
    await expect(index.add(generateDocuments())).rejects.toMatchObject(DEADLOCK_ERROR);
    await index.delete([]);
    expect(await listIds(index)).toEqual(['old']);
    await index.close();
  });

  test('can read, and can start a write that runs afterward', async () => {
    const index = await openIndex();
    let deletion: Promise<unknown>;
    async function* generateDocuments() {
      deletion = index.delete(['old']);
      yield { ...(await index.get('old')), id: 'new' };
    }
    await index.add(generateDocuments());
    expect(await deletion).toEqual({ deleted: 1 });
    expect(await listIds(index)).toEqual(['new']);
    await index.close();
  });
});

test('a document source cannot await close, but a write from elsewhere waits for a blocked source', async () => {
  const index = await openLocalIndex();
  async function* generateDocuments() {
    yield createDocument('new');
    await index.close();
  }
  const [addition, deletion] = await Promise.allSettled([index.add(generateDocuments()), index.delete(['old'])]);
  expect([addition.reason, deletion.value]).toMatchObject([DEADLOCK_ERROR, { deleted: 1 }]);
});
