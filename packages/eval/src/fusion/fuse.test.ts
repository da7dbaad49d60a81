import { expect, it, vi } from 'vitest';
import { fuseRuns } from '../index.ts';
import { toTopicMap } from '../testing/tables.ts';

const createRuns = (...tables) => tables.map((table, i) => ({ name: `run${i}`, topics: toTopicMap(table) }));
const runs = createRuns({ 1: { c: 2, a: 10, b: 6 } }, { 1: { b: 3, d: 1 } });
const STANDARD_SCORE = 4 / Math.sqrt(32 / 3);

it.each([
  [{}, { b: 1 / 62 + 1 / 61, a: 1 / 61, d: 1 / 62, c: 1 / 63 }],
  [
    { k: 0, weights: [3, 1] },
    { a: 3, b: 2.5, c: 1, d: 0.5 },
  ],
  [{ method: 'combsum' }, { b: 1.5, a: 1, d: 0, c: 0 }],
  [
    { method: 'combmnz', depth: 2 },
    { b: 3, a: 1 },
  ],
  [
    { method: 'wsum', weights: [0.8, 0.2], depth: 2 },
    { a: 0.8, b: 0.6 },
  ],
  [
    { method: 'combsum', normalization: 'max' },
    { b: 1.6, a: 1, d: 1 / 3, c: 0.2 },
  ],
  [
    { method: 'combsum', normalization: 'sum', depth: 2 },
    { b: 4 / 3, a: 2 / 3 },
  ],
  [
    { method: 'combsum', normalization: 'zmuv' },
    { a: STANDARD_SCORE, b: 1, d: -1, c: -STANDARD_SCORE },
  ],
  [
    { method: 'combsum', normalization: 'rank' },
    { b: 5 / 3, a: 1, d: 0.5, c: 1 / 3 },
  ],
  [
    { method: 'combsum', normalization: 'none' },
    { a: 10, b: 9, c: 2, d: 1 },
  ],
])('fuses with %j', (options, expected) => {
  expect([...fuseRuns(runs, options).topics.get('1')]).toEqual(
    Object.entries(expected).map(([id, score]) => [id, expect.closeTo(score, 6)]),
  );
});

it('retains a topic that one run lacks, with a warning, and matches both forms of an id', () => {
  const onWarning = vi.fn();
  const { topics } = fuseRuns(createRuns({ 1: { 'a b': 1 }, 2: { c: 1 } }, { 1: { 'a%20b': 1 } }), { k: 0, onWarning });
  expect(topics).toEqual(toTopicMap({ 1: { 'a%20b': 2 }, 2: { c: 1 } }));
  expect(onWarning.mock.calls).toEqual([['run1 lacks 1 of the 2 topics: 2.']]);
});

it('fuses an infinite score by rank, but not by score', () => {
  const infiniteRuns = createRuns({ 1: { a: 1, b: -Infinity } }, { 1: { a: 1 } });
  expect([...fuseRuns(infiniteRuns).topics.get('1').keys()]).toEqual(['a', 'b']);
  expect(() => fuseRuns(infiniteRuns, { method: 'combsum' })).toThrow('Topic 1 has an infinite score');
});

it.each([
  [{ method: 'wsum' }, 'weights must be 2 non-negative numbers'],
  [{ weights: [1] }, 'weights must be 2'],
  [{ normalization: 'max' }, 'With a normalization, method must be'],
  [{ method: 'combsum', k: 1 }, 'With k, method must be rrf'],
  [{ k: -1 }, 'k must be a non-negative number'],
  [{ norm: 'max' }, 'There is no option norm'],
])('rejects %j', (options, message) => {
  expect(() => fuseRuns(runs, options)).toThrow(message);
});
