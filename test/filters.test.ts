import { describe, expect, it } from 'vitest';
import { parseFilter } from '../dist/lib/index.js';
import { createValueDocuments, filterIds, listBackends } from './support/backends.ts';

const DAYS = ['2023-12-31T23:59:59Z', '2024-01-01', '2024-01-31 18:00', '1 Feb 2024', '2025-01-01'];
const LONG_TEXT = 'Long '.repeat(200);
const SOURCES = ['notes/a.md', 'notes/old/b.md', 'notes2/c.md', 'Notes/d.md', 'notes.md'];

/** A filter expression without its field, the values of the field, and the values that match. */
const EXPRESSION_CASES = [
  ['=creme', ['Crème', 'cream'], ['Crème']],
  ['=a,b', ['a', 'B', 'c'], ['a', 'B']],
  ['=Okafor, Ines|Berg, Tom', ['Okafor, Ines', 'Ines', 'Berg, Tom'], ['Okafor, Ines', 'Berg, Tom']],
  ['="a,b"', ['a', 'a,b'], ['a,b']],
  ['=../notes', ['../notes'], ['../notes']],
  ['=true', [true, 'TRUE', false], [true, 'TRUE']],
  ['=5', [5, '5.0', '50'], [5, '5.0']],
  ['=00501', ['00501', 501], ['00501']],
  ['=9007199254740993', ['9007199254740992', '9007199254740993'], ['9007199254740993']],
  ['=2024', [2024, 20240325], [2024]],
  ['>9', [9, '9.001', '10', 'many'], ['9.001', '10']],
  ['<0', [0, -1e-9], [-1e-9]],
  ['<-1', [-1, -1.5], [-1.5]],
  [' = 2..10', [1, 2, '10', 11], [2, '10']],
  ['=..2', [1, 3], [1]],
  ['>1000', ['１２５０．５０', '12.75'], ['１２５０．５０']],
  ['=2024', DAYS, DAYS.slice(1, 4)],
  ['=Jan 2024', DAYS, DAYS.slice(1, 3)],
  ['=2024-01-31', DAYS, [DAYS[2]]],
  ['<=2024-01-31', DAYS, DAYS.slice(0, 3)],
  ['<2024', DAYS, [DAYS[0]]],
  ['>2024', DAYS, [DAYS[4]]],
  ['=2024-02..2025', DAYS, DAYS.slice(3)],
  ['>=1989-06', [1989, 1990], [1990]],
  ['==bob', ['bob', 'Bob', 'bób', 'bob ', ['Bob', 'bob']], ['bob', ['Bob', 'bob']]],
  ['==1000', [1000, '1000', '1e3', '1,000'], [1000, '1000']],
  ['^=ab', ['Abc', 'àb', 'cab', 'a'], ['Abc', 'àb']],
  ['^="new "', ['New York', 'Newark'], ['New York']],
  ['^=.*', ['.*a', 'a'], ['.*a']],
  ['!=a', ['A', 'b', ['a', 'b'], null], ['b', null]],
  ['!=1..2', [1, 3, 'x'], [3, 'x']],
  ['=*', [0, false, 'a', '', [], null], [0, false, 'a']],
  ['!=*', [0, '', [], null], ['', [], null]],
  [`=${LONG_TEXT}x`, [`${LONG_TEXT}x`, `${LONG_TEXT}X`, `${LONG_TEXT}y`], [`${LONG_TEXT}x`, `${LONG_TEXT}X`]],
  [`==${LONG_TEXT}x`, [`${LONG_TEXT}x`, `${LONG_TEXT}X`], [`${LONG_TEXT}x`]],
];

describe.each(listBackends('filters'))('filters on $name', ({ createIndex }) => {
  it('compares text, numbers and dates with each operator', async () => {
    const index = await createIndex(
      EXPRESSION_CASES.flatMap(([, values], testCase) =>
        values.map((value, i) => ({ id: `${testCase}:${i}`, text: '', testCase, [`x${testCase}`]: value })),
      ),
    );
    for (const [testCase, [expression, values, expected]] of EXPRESSION_CASES.entries()) {
      const ids = await filterIds(index, { ...parseFilter(`x${testCase}${expression}`), testCase });
      expect(
        ids.map((id) => values[id.split(':')[1]]),
        expression,
      ).toEqual(expected);
    }
  });

  it('combines filters with $or and $and', async () => {
    const index = await createIndex(createValueDocuments('tag', [['a', 'b'], 'a', 'b', 'c']));
    expect(await filterIds(index, { $or: [{ tag: 'c' }, { $and: [{ tag: 'a' }, { tag: 'b' }] }] })).toEqual(['0', '3']);
    expect(await filterIds(index, parseFilter(['tag=a OR tag=c', 'tag!=b']))).toEqual(['1', '3']);
    expect(await filterIds(index, { $or: [] })).toEqual([]);
    expect(await filterIds(index, { tag: [] })).toEqual([]);
    expect(await filterIds(index, { tag: { prefix: '\u200b' } })).toEqual([]);
  });

  it('selects a source file or directory', async () => {
    const index = await createIndex(createValueDocuments('$source', SOURCES));
    for (const path of ['notes', 'notes/', './notes']) {
      expect(await filterIds(index, parseFilter(`source=${path}`))).toEqual(['0', '1']);
    }
    expect(await filterIds(index, { $source: ['notes.md', 'notes/old', ''] })).toEqual(['1', '4']);
    expect(await filterIds(index, { $source: { not: 'notes', prefix: 'no' } })).toEqual(['2', '4']);
    expect(await index.idsFrom(['notes'])).toEqual([]);
  });

  it('rejects a filter that could match more than intended, in every method', async () => {
    const index = await createIndex(createValueDocuments('group', ['hr']));
    const invalidFilters = [
      [{ group: undefined }, /filters.group must be .* but is undefined/],
      [{ group: { exact: undefined } }, /filters.group.exact .* undefined/],
      [{ group: { not: undefined } }, /filters.group.not/],
      [{ group: { gte: 0, lte: undefined } }, /filters.group.lte/],
      [{ $or: [{ group: ['a', undefined] }] }, /filters.\$or\[0\].group\[1\]/],
      [{ $or: undefined }, /filters.\$or must be a list/],
      [{ group: null }, /exists: false/],
      [{ group: Number.NaN }, /NaN/],
      [{ group: {} }, /an object of exact/],
      [{ group: { equals: 'a' } }, /an object of exact/],
      [{ group: { prefix: '' } }, /filters.group.prefix/],
      [{ group: new Date(0) }, /pass a date as a string/],
      [{ group: { gt: 'soon' } }, /"soon". Use numbers, or dates/],
      [{ $mentions: { exists: true } }, /a term, a list of terms/],
      [Promise.resolve({ group: 'a' }), /plain object/],
      [new Map([['group', 'a']]), /plain object/],
      [null, /filters must be an object/],
    ];
    const calls = [
      (options) => index.search('wing', options),
      (options) => index.similar('0', options),
      (options) => index.suggest('w', options),
      (options) => index.browse(options),
      (options) => index.related('wing', options),
    ];
    for (const call of calls) {
      for (const [filters, message] of invalidFilters) {
        await expect(call({ filters })).rejects.toMatchObject({
          code: 'usage',
          message: expect.stringMatching(message),
        });
      }
    }
    const filters = { $or: Array.from({ length: 1001 }, (_, group) => ({ group })) };
    await expect(index.search('', { filters })).rejects.toMatchObject({ code: 'limit' });
  });

  it('matches nothing, with a notice, in a field that no document has', async () => {
    const index = await createIndex();
    const options = { filters: { owner: { exact: 'bob' } }, facets: ['tag'], sort: 'price', fields: { name: 1 } };
    for (const documents of [[], createValueDocuments('other', ['a'])]) {
      await index.add(documents);
      const { hits, facets, notices } = await index.search('wing', options);
      expect({ hits, facets }).toEqual({ hits: [], facets: { tag: [] } });
      expect(
        notices.filter(({ code }) => code === 'missing-field').map(({ message }) => message.split('"')[1]),
      ).toEqual(['name', 'owner', 'price', 'tag']);
      expect(await index.suggest('w', { filters: options.filters })).toEqual([]);
    }
    expect(await filterIds(index, { owner: { not: 'bob' } })).toEqual(['0']);
  });

  it('filters by long lists of numbers, but not by an embedding', async () => {
    const createList = (getValue) => Array.from({ length: 2000 }, (_, i) => getValue(i));
    const index = await createIndex([
      { id: 'a', text: '', readers: createList((i) => i), prices: createList((i) => i + 0.99) },
      { id: 'b', text: '', readers: [2500], vector: createList(Math.sin) },
    ]);
    expect(await filterIds(index, { readers: 1999, prices: 150.99 })).toEqual(['a']);
    expect(await filterIds(index, { readers: createList((i) => 1000 + i) })).toEqual(['a', 'b']);
    expect(await filterIds(index, { vector: { exists: true } })).toEqual([]);
  });

  it('searches a field whose name only ends like metadata', async () => {
    const index = await createIndex([{ id: 'a', text: '', programming_language: 'Haskell', language: 'Welsh' }]);
    expect((await index.search('haskell')).hits).toHaveLength(1);
    expect((await index.search('welsh')).hits).toHaveLength(0);
  });

  it("reads ambiguous dates in the order of the field's other dates", async () => {
    const index = await createIndex(
      createValueDocuments('born', ['2/8/1970', '1970-05-01', ['3/1/1970', '1971-01-01']]),
    );
    const sortIds = async (sort) => {
      const { hits, notices } = await index.search('', { sort, within: ['0', '1', '2'] });
      return [hits.map(({ id }) => id).join(''), ...notices.map(({ code }) => code)];
    };
    expect(await sortIds('born')).toEqual(['021', 'ambiguous-dates']);
    await index.add([{ id: 'evidence', text: '', born: '25/3/1980' }]);
    expect([await sortIds('born'), await sortIds('-born')]).toEqual([['210'], ['201']]);
    expect(await filterIds(index, { born: { gte: '1970-08', lt: '1971' } })).toEqual(['0']);
    expect(await filterIds(index, { born: '1/5/1970' })).toEqual(['1']);
    await index.update([{ id: 'evidence', born: '3/25/1980' }]);
    expect(await sortIds('born')).toEqual(['021']);
    expect(await filterIds(index, { born: '1970-02-08' })).toEqual(['0']);
    await index.delete(['0', '2', 'evidence']);
    await expect(filterIds(index, { born: '1/5/1970' })).rejects.toThrow('Write 1970-01-05 or 1970-05-01');
  });

  it('reads serial dates and Unix times in a date field, and explains why not elsewhere', async () => {
    const values = ['43549', 44391, '2020-06-01', 1701302400, 20220101];
    const index = await createIndex(
      values.map((date, i) => ({ id: String(i), text: '', date, code: date, size: 'n/a' })),
    );
    expect(await filterIds(index, { date: '2019-03-25' })).toEqual(['0']);
    expect(await filterIds(index, { date: { gte: 2022 } })).toEqual(['3', '4']);
    expect(await filterIds(index, { date: { gt: 0 } })).toEqual(['0', '1', '3', '4']);
    expect((await index.search('', { sort: 'date' })).hits.map(({ id }) => id).join('')).toBe('02143');
    const { notices } = await index.search('', { filters: { code: { gte: '2019-03-25' }, size: { gt: 1 } } });
    expect(notices).toEqual([
      { code: 'incomparable-values', message: expect.stringMatching(/"code" has numbers .* named like "date"/) },
      { code: 'incomparable-values', message: expect.stringMatching(/"size" has values that are neither/) },
    ]);
  });

  it('sorts numbers and dates by value, and then text in natural order', async () => {
    const sorted = [
      '-2',
      9,
      '20.5',
      '1,000',
      'Dec 1989',
      1990,
      '2 Feb 1990',
      '1991',
      'apple',
      'Éclair',
      'part 2',
      'Part 10',
    ];
    const index = await createIndex(createValueDocuments('x', [...sorted.toReversed(), null]));
    const sortValues = async (sort) => (await index.search('', { sort, limit: 20 })).hits.map(({ fields }) => fields.x);
    expect(await sortValues('x')).toEqual([...sorted, null]);
    expect(await sortValues('-x')).toEqual([...sorted.toReversed(), null]);
  });
});
