import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { limits, readStream } from '../dist/lib/index.js';
import { sendRequest, startTestServer } from './support/server.ts';

const DEFAULT_LIMITS = { ...limits };
const MAX_VALUES = 1_000;
const createRecord = (valueCount) => ({ id: 'many', text: '', numbers: Array(valueCount - 3).fill(1) });
const PUNCTUATED_RECORD = { id: 'next', text: '\\", [{'.repeat(MAX_VALUES) };

beforeEach(() => void Object.assign(limits, { documentValues: MAX_VALUES, wholeFileValues: 2 * MAX_VALUES }));
afterEach(() => void Object.assign(limits, DEFAULT_LIMITS));

async function readContent(name, content) {
  const [ids, problems] = [[], []];
  const onProblem = ({ message }) => problems.push(message);
  const bytes = (async function* () {
    yield gzipSync(content);
  })();
  for await (const { id } of readStream(bytes, { name, onProblem })) ids.push(id);
  return { ids, problems };
}

test.each([
  ['a.jsonl', [createRecord(MAX_VALUES + 1), PUNCTUATED_RECORD].map((record) => JSON.stringify(record)).join('\n')],
  ['a.json', JSON.stringify([PUNCTUATED_RECORD, createRecord(MAX_VALUES + 2)])],
  ['b.json', JSON.stringify(PUNCTUATED_RECORD) + JSON.stringify(createRecord(2 * MAX_VALUES + 1))],
  ['a.csv', `id,text\nmany${',1'.repeat(MAX_VALUES)}\nnext,wing\n`],
])('a record with too many values in %s is reported, and the other one is read', async (name, content) => {
  expect(await readContent(name, content)).toEqual({
    ids: ['next'],
    problems: [expect.stringMatching(/line \d: the (record|row) exceeds the limit of [12],000 values/)],
  });
});

test('the library and the server accept a document at the limit, and reject a larger one', async () => {
  const server = await startTestServer([createRecord(MAX_VALUES)]);
  const largerRecord = createRecord(MAX_VALUES + 1);
  await expect(server.index.add([largerRecord])).rejects.toMatchObject({ code: 'limit' });
  for (const [method, path] of [
    ['POST', '/api/import'],
    ['POST', '/api/documents'],
    ['PUT', '/api/documents/many'],
  ]) {
    const sendRecord = (record) => sendRequest(server, method, path, record, server.writeHeaders);
    expect((await sendRecord(createRecord(MAX_VALUES))).status).toBe(200);
    expect((await sendRecord(largerRecord)).body.error.message).toMatch(/exceeds the limit of 1,?000 values/);
  }
});

test('the default limit counts toward the paging depth', async () => {
  const { index } = await startTestServer([]);
  await expect(index.search('wing', { offset: limits.depth })).rejects.toMatchObject({ code: 'limit' });
  expect((await index.search('wing', { offset: limits.depth - 10 })).hits).toEqual([]);
});
