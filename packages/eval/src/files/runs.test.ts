import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeTempFile } from '../testing/files.ts';
import { decodeTrecId, encodeTrecId } from './ids.ts';
import { readRun } from './read-run.ts';
import { formatRunLines, rankDocuments, toRunScores } from './runs.ts';

it('reads mixed topics, extra columns and infinite scores, and takes its name from the last line', async () => {
  const run = await readRun(writeTempFile('1 Q0 a 1 2e1 x\n\n2\tQ0\t__proto__\t1\t-inf\tx more\r\n1 Q0 b 2 .5 last'));
  expect(run.name).toBe('last');
  expect([...run.topics].map(([topic, scores]) => [topic, ...scores])).toEqual([
    ['1', ['a', 20], ['b', 0.5]],
    ['2', ['__proto__', -Infinity]],
  ]);
});

it.each(
  Object.entries({
    'MS MARCO': '1\ta\t1\n#2\tc\t1\n1\tb\t2\n',
    'ranks as floats': '1\ta\t1.0\n1\tb\t2.0\n#2\tc\t1.0',
    'a title and an unnamed index column': 'Results,,,\n,qid,docno,rank\n0,1,a,0\n1,1,b,1\n2,#2,c,0',
    'ranks from 0': '# a comment\n1 a 0\n1 b 1\n#2\tc\t0\n',
    'three columns with scores': '1\tb\t1.5\n1\ta\t2\n#2\tc\t1\n',
    'named columns': 'qid,docid,docno,rank,score,query\n1,7,a,0,9,"x, y"\n1,8,b,1,3,"x, y"\n#2,9,c,0,1,z',
    'JSON by topic': '{"1":{"b":2.25,"a":3.5},"#2":{"c":1.5}}',
    'the output of run --json':
      '{"topic":"1","hits":[{"id":"a","score":2},{"id":"b","score":1}]}\n{"topic":"#2","hits":[{"id":"c","score":1}]}',
    'TREC with comments':
      '# made by a script on 5 May\n1 Q0 b 1 1 bm25\n# 1 Q0 z 1 9 x\n1 Q0 a 1 2 bm25\n#2 Q0 c 1 1 bm25',
  }),
)('reads %s', async (_, content) => {
  const { name, topics } = await readRun(writeTempFile(content, 'bm25.txt'));
  expect(name).toBe('bm25');
  expect([...topics].map(([topic, scores]) => [topic, ...rankDocuments(scores)])).toEqual([
    ['1', 'a', 'b'],
    ['#2', 'c'],
  ]);
});

it.each([
  ['1\ta\t1\n1\tb\t1', 'they are not distinct ranks'],
  ['1\ta\t3\n1\tb\t2\n1\tc\t1', 'Add the header'],
  ['1\ta\t1\n1\tb', 'line 2: "1\\tb" does not have the 3 columns'],
  ['{"1":{"a":null}}', 'the score of document "a" of topic 1 must be a number, but is null'],
  ['1 Q0 a 1 2 x\n2 Q0 a 1 2 x\n1 Q0 a 2 1 x', 'line 3: document "a" is listed twice for topic 1'],
  ['1 Q0 a 1 NaN x', 'line 1: the score "NaN" is not a number'],
  ['1 Q0 my notes 1 2.5 x', 'line 1: the rank "notes" is not a number'],
  ['1 0 a 1', 'line 1: "1 0 a 1" has too few columns'],
  ['\n', 'contains no results'],
])('rejects %j with a specific message', async (content, message) => {
  await expect(readRun(writeTempFile(content))).rejects.toThrow(message);
});

it('counts lines correctly when a CRLF is split between two reads', async () => {
  const firstLine = `1 Q0 a 1 2 ${'x'.repeat(65_535 - 11)}\r\n`;
  await expect(readRun(writeTempFile(`${firstLine}bad`))).rejects.toThrow('line 2:');
});

it('writes strictly decreasing scores, even in single precision', () => {
  const score = fc.oneof(fc.double({ min: -1e6, max: 1e6, noNaN: true }), fc.constantFrom(0, 1, 1 + 1e-9, 16));
  fc.assert(
    fc.property(fc.array(score, { maxLength: 60, size: 'max' }), (scores) => {
      const hits = scores.sort((a, b) => b - a).map((score, i) => ({ id: `d${i}`, score }));
      const writtenScores = formatRunLines('1', toRunScores(hits), 'x').map((line) => Math.fround(line.split(' ')[4]));
      writtenScores.forEach((value, i) => {
        expect(value).toBeLessThan(writtenScores[i - 1] ?? Infinity);
        expect(Math.abs(value - scores[i])).toBeLessThan(1e-4 * (1 + Math.abs(scores[i])));
      });
    }),
    { seed: 1 },
  );
});

it('encodes any id reversibly and without whitespace', () => {
  const id = fc.string({ unit: fc.constantFrom(' ', '\t', '\u00a0', '\x1b', '%', '2', '0', 'é', 'a'), minLength: 1 });
  fc.assert(
    fc.property(id, (id) => /^\S+$/.test(encodeTrecId(id)) && decodeTrecId(encodeTrecId(id)).includes(id)),
    { seed: 1 },
  );
  expect(encodeTrecId('enwiki:Wing%20stall')).toBe('enwiki:Wing%20stall');
});

it('rejects two ids with the same encoding', () => {
  const scores = new Map(Object.entries({ 'a b': 2, 'a%20b': 1 }));
  expect(() => formatRunLines('1', scores, 'x')).toThrow('the same encoding');
});
