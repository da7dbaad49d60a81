import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importBuiltLibrary } from '../scripts/build-output.ts';
import { withIndex } from '../scripts/durability/trial-helpers.ts';
import { createTempDirectory, runTermwise } from './support/cli.ts';

const { limits } = await importBuiltLibrary();
const createArray = (count, createElement) => Array.from({ length: count }, (_, i) => createElement(i));
const createNestedObject = (depth) => (depth === 0 ? 'deep' : { inner: createNestedObject(depth - 1) });
const createWideDocument = (id, count) => ({
  id,
  text: '',
  ...Object.fromEntries(createArray(count, (i) => [`${id}-${i}`, true])),
});
const getSortedHitIds = ({ hits }) => hits.map(({ id }) => id).sort();

test('input over a limit is rejected with a specific error, and nothing is committed', async () => {
  const circular = { id: 'a', text: '' };
  circular.self = circular;
  await withIndex(createTempDirectory(), async (index) => {
    const cases = [
      [() => index.add([{ id: 'a', text: 'x'.repeat(limits.documentLength + 1) }]), '64,000,000 characters'],
      [() => index.add([{ id: 'x'.repeat(limits.idLength + 1), text: '' }]), 'an id of more than'],
      [() => index.add([{ id: 'a', text: '', deep: createNestedObject(limits.nesting) }]), 'levels deep'],
      [() => index.add([circular]), 'levels deep'],
      [() => index.add([createWideDocument('a', limits.fields)]), 'fields, which is the limit'],
      [
        () => index.add(createArray(limits.indexFields / 500, (i) => createWideDocument(`d${i}`, 500))),
        'different fields',
      ],
      [() => index.search('x '.repeat(limits.queryLength)), 'The query has'],
    ];
    for (const [call, expectedMessage] of cases) {
      await expect(call()).rejects.toMatchObject({ code: 'limit', message: expect.stringContaining(expectedMessage) });
    }
    expect(await index.stats()).toMatchObject({ documents: 0 });
  });
});

test('large degenerate texts are indexed, searchable and stored without loss', async () => {
  const texts = {
    unspaced: 'abcdefghij'.repeat(100_000),
    dots: '.'.repeat(100_000),
    digits: '1234567890'.repeat(10_000),
    letterless: createArray(20_000, (i) => `${i} -- (4%)`).join('\n'),
    distinct: createArray(30_000, (i) => `w${i.toString(36)}`).join(' '),
  };
  const documents = Object.entries(texts).map(([id, text]) => ({ id, text: `${text} zeppelin` }));
  await withIndex(createTempDirectory(), async (index) => {
    await index.add(documents);
    const { hits } = await index.search('zeppelin');
    expect(hits.map(({ snippet }) => snippet.length < 1000 && snippet.endsWith('zeppelin'))).toEqual(
      Array(5).fill(true),
    );
    expect(getSortedHitIds(await index.search(texts.unspaced.slice(0, limits.tokenLength + 50)))).toEqual(['unspaced']);
    expect(getSortedHitIds(await index.search(texts.distinct.split(' ', 10_000).join(' ')))).toContain('distinct');
    for (const document of documents) expect(await index.get(document.id)).toEqual(document);
  });
});

describe('ids with special characters', () => {
  const ids = [
    '__proto__',
    'constructor',
    'a b',
    ' a',
    'A B',
    'é',
    'e\u0301',
    '\ud800',
    '\ud801',
    '../x',
    '\0',
    '\u001b[2J',
  ];

  test('are distinct, and can be searched, replaced and deleted', async () => {
    await withIndex(createTempDirectory(), async (index) => {
      const documents = ids.map((id) => ({ id, text: 'constructor __proto__ toString', tag: id }));
      await index.add(documents);
      expect(await index.add(documents)).toEqual({ added: 0, replaced: ids.length });
      expect(getSortedHitIds(await index.search('constructor', { limit: 20 }))).toEqual(ids.toSorted());
      const { facets } = await index.search('', { facets: ['tag'], filters: { id: '__proto__' } });
      expect(facets.tag).toEqual([{ value: '__proto__', count: 1 }]);
      for (const document of documents) {
        expect(await index.get(document.id)).toEqual(document);
        expect(await index.delete([document.id, 'toString'])).toEqual({ deleted: 1 });
      }
    });
  });

  test('are escaped in terminal output, and occupy one column of a run file', async () => {
    const cwd = createTempDirectory();
    const text = 'A wing \u001b]0;title\u0007 stalls \u009b31m.';
    const documents = ['a b', 'c\nd', '\u001b[2J'].map((id) => ({ id, title: text, text, [text]: 1 }));
    await withIndex(join(cwd, '.termwise'), (index) => index.add(documents));
    writeFileSync(join(cwd, 'topics.tsv'), '1\twing\n');
    const commands = ['run topics.tsv', 'search wing --explain', 'search wing --json', 'stats', 'export'];
    const results = await Promise.all(commands.map((command) => runTermwise(command.split(' '), { cwd })));
    for (const { code, stdout, stderr } of results) {
      expect(code).toBe(0);
      expect(stdout + stderr).not.toMatch(/(?![\n\t])\p{Cc}/u);
    }
    expect(
      results[0].stdout
        .trim()
        .split('\n')
        .map((line) => line.split(/\s+/).length),
    ).toEqual([6, 6, 6]);
  });
});

test('the guarantees page lists the current value of every limit', () => {
  const page = readFileSync(new URL('../docs/guarantees.md', import.meta.url), 'utf8');
  const findRow = (name) => page.split('\n').find((line) => line.includes(`| \`${name}\` |`));
  const mismatches = Object.entries(limits).filter(
    ([name, value]) => !findRow(name)?.includes(`| ${value.toLocaleString('en')} |`),
  );
  expect(mismatches).toEqual([]);
});
