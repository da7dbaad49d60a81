import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { toJsonLines } from '../../../../test/support/files.ts';
import { readTestFile } from '../../../../test/support/reading.ts';

const EXPECTED_DOCUMENTS = [
  { id: '1', title: 'Café', text: 'A wing stalls.' },
  { id: '2', title: 'Drag', text: 'Drag rises.' },
];

describe('JSON Lines', () => {
  it.each([
    ['a byte order mark and CRLF', `\ufeff${toJsonLines(...EXPECTED_DOCUMENTS).replaceAll('\n', '\r\n')}`],
    ['CR alone', toJsonLines(...EXPECTED_DOCUMENTS).replaceAll('\n', '\r')],
    [
      'blank lines and no final line terminator',
      `\n${toJsonLines(...EXPECTED_DOCUMENTS)
        .replace('\n', '\n  \n')
        .trim()}`,
    ],
    ['gzip', gzipSync(toJsonLines(...EXPECTED_DOCUMENTS))],
    ['one array', JSON.stringify(EXPECTED_DOCUMENTS, null, 2)],
    ['BEIR keys', toJsonLines(...EXPECTED_DOCUMENTS.map(({ id, ...rest }) => ({ _id: id, ...rest })))],
    [
      'other letter case and numeric ids',
      toJsonLines(...EXPECTED_DOCUMENTS.map((d) => ({ ID: +d.id, Title: d.title, Contents: d.text }))),
    ],
  ])('reads the same documents from a file with %s', async (_, content) => {
    expect(await readTestFile('a.jsonl', content, {}, 3)).toEqual({ documents: EXPECTED_DOCUMENTS, problems: [] });
  });

  it.each(['a.jsonl', 'a.json'])('preserves every digit of a large number in %s', async (name) => {
    const { documents } = await readTestFile(name, '{"id":1234567890123456789,"text":"a","to":[9007199254740993,2.5]}');
    expect(documents).toEqual([{ id: '1234567890123456789', text: 'a', to: ['9007199254740993', 2.5] }]);
  });

  it('reports each invalid line and reads the others', async () => {
    const content = Buffer.from(
      '{"id":1,"text":"a"}\n{oops\n{"id":3,"text":"caf\xe9"}\n{"id":4,"summary":"d"}\n7\n{"id":6,"text":"f"}',
      'latin1',
    );
    const { documents, problems } = await readTestFile('a.jsonl', content);
    expect(documents.map(({ id }) => id)).toEqual(['1', '6']);
    expect(problems).toEqual([
      expect.stringMatching(/^a.jsonl, line 2: not valid JSON/),
      expect.stringMatching(/^a.jsonl, line 3: not UTF-8.*--encoding/),
      'a.jsonl, line 4: no text field (the keys are "id" and "summary"). Set --text-field.',
      expect.stringMatching(/^a.jsonl, line 5: not a record/),
    ]);
  });

  it('reports a truncated gzip file', async () => {
    const { problems } = await readTestFile(
      'a.jsonl.gz',
      gzipSync(toJsonLines(...EXPECTED_DOCUMENTS)).subarray(0, -12),
    );
    expect(problems).toEqual([expect.stringContaining('corrupt or truncated')]);
  });

  it('applies field options, including nested keys, and renames conflicting fields', async () => {
    const content = '{"id":"row","meta":{"sku":7},"text":"old","Summary":"new","marks":[[0,3]],"__proto__":{"x":1}}';
    const { documents } = await readTestFile('a.jsonl', content, { idField: 'meta.sku', textField: 'summary' });
    expect(JSON.stringify(documents)).toBe(
      '[{"id":"7","text":"new","original_id":"row","meta":{"sku":7},"original_text":"old","marks":[[0,3]],"__proto__":{"x":1}}]',
    );
  });

  it('prefers an id field that is unique', async () => {
    const readIds = async (...records) =>
      (await readTestFile('a.jsonl', toJsonLines(...records), {}, 9)).documents.map(({ id }) => id);
    expect(await readIds({ docid: 'd', pid: 1, text: 'a' }, { docid: 'd', pid: 2, text: 'b' })).toEqual(['1', '2']);
    expect(await readIds({ docid: 'd', pid: 1, text: 'a' }, { docid: 'e', pid: 1, text: 'b' })).toEqual(['d', 'e']);
  });

  it.each(['a.json', 'a.jsonl'])('joins the paragraphs of a paper in %s', async (name) => {
    const references = Object.fromEntries(Array.from({ length: 1200 }, (_, i) => [`REF${i}`, { year: i }]));
    const body = [
      { section: 'Methods', text: 'One.' },
      { section: 'Methods', text: 'Two.' },
    ];
    const paper = { paper_id: 'p', title: 'Silt', abstract: 'Summary.', body_text: body, references };
    const { documents } = await readTestFile(name, JSON.stringify(paper));
    expect(documents).toMatchObject([
      { title: 'Silt', text: 'Summary.\n\nMethods\n\nOne.\n\nTwo.', $headings: [[10, 17]] },
    ]);
    expect(documents[0].references).toHaveLength(1200);
  });

  it('generates ids that are stable under reordering', async () => {
    const first = await readTestFile('a.jsonl', toJsonLines({ text: 'a', n: 1 }, { text: 'b' }, { text: 'b' }));
    const second = await readTestFile(
      'a.jsonl',
      toJsonLines({ text: 'new' }, { text: 'b' }, { text: 'b' }, { n: 1, text: 'a' }),
    );
    expect(new Set(first.documents.map(({ id }) => id)).size).toBe(3);
    expect(second.documents).toEqual(expect.arrayContaining(first.documents));
  });

  it('decodes the specified encoding and does not guess one', async () => {
    const content = Buffer.from(toJsonLines(...EXPECTED_DOCUMENTS), 'utf16le');
    expect(await readTestFile('a.jsonl', content)).toEqual({
      documents: [],
      problems: [expect.stringContaining('not UTF-8')],
    });
    expect((await readTestFile('a.jsonl', content, { encoding: 'utf-16le' })).documents).toEqual(EXPECTED_DOCUMENTS);
    const windows = await readTestFile('a.jsonl', Buffer.from('{"id":1,"text":"\x93caf\xe9\x94"}', 'latin1'), {
      encoding: 'windows-1252',
    });
    expect(windows.documents[0].text).toBe('“café”');
    expect(await readTestFile('a.jsonl', toJsonLines(...EXPECTED_DOCUMENTS), { encoding: 'windows-1252' })).toEqual({
      documents: [],
      problems: [expect.stringContaining('is UTF-8, not windows-1252')],
    });
  });
});

describe('JSON', () => {
  it.each([
    ['an array', `\ufeff${JSON.stringify(EXPECTED_DOCUMENTS)}`],
    ['an array inside an object', JSON.stringify({ name: 'Notes', description: 'Mine', notes: EXPECTED_DOCUMENTS })],
    ['a map from ids', JSON.stringify(Object.fromEntries(EXPECTED_DOCUMENTS.map(({ id, ...rest }) => [id, rest])))],
    ['JSON Lines', toJsonLines(...EXPECTED_DOCUMENTS)],
    ['concatenated objects', EXPECTED_DOCUMENTS.map((d) => JSON.stringify(d, null, 2)).join('\n')],
  ])('reads %s', async (_, content) => {
    expect(await readTestFile('a.json', content, {}, 5)).toEqual({ documents: EXPECTED_DOCUMENTS, problems: [] });
  });

  it('reads a record with a nested array as one document', async () => {
    const record = { id: 'p', text: 'Post', comments: [{ text: 'Reply' }] };
    expect((await readTestFile('a.json', JSON.stringify(record))).documents).toEqual([record]);
  });

  it('reports the line of an invalid record and of a syntax error, and yields earlier records', async () => {
    const { documents, problems } = await readTestFile(
      'a.json',
      '[\n{"id":1,"text":"a"},\n{"id":2,\n"x":1},\n{"id":3 "text"}]',
    );
    expect(documents).toHaveLength(1);
    expect(problems).toEqual([
      expect.stringMatching(/line 3: no text/),
      expect.stringMatching(/line 5: not valid JSON/),
    ]);
  });

  it('reports a truncated file', async () => {
    expect((await readTestFile('a.json', '[{"id":1,"text":"a"},')).problems).toEqual([
      expect.stringContaining('unexpected end of input'),
    ]);
  });
});
