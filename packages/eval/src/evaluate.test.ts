import { expect, it } from 'vitest';
import { evaluate, formatEvaluation } from './index.ts';
import { toTopicMap } from './testing/tables.ts';

const evaluateTables = (grades, scores, options = {}) =>
  evaluate(toTopicMap(grades), { name: 'r', topics: toTopicMap(scores) }, options);

const grades = { 1: { a: 2, b: 0, c: 1, d: 1, e: -1 }, 2: { a: 1 } };
const scores = { 1: { x: 5, a: 4, b: 3, e: 2, c: 1 } };

it('matches independently calculated values', () => {
  const { summary, topics } = evaluateTables(grades, scores, { measures: ['all_trec'] });
  expect(summary).toMatchObject({
    num_q: 1,
    num_ret: 5,
    num_rel: 3,
    num_rel_ret: 2,
    recip_rank: 0.5,
    P_5: 0.4,
    utility: -1,
  });
  expect(summary.map).toBeCloseTo((1 / 2 + 2 / 5) / 3, 12);
  expect(summary.bpref).toBeCloseTo(1 / 3, 12);
  expect(summary.ndcg).toBeCloseTo((2 / Math.log2(3) + 1 / Math.log2(6)) / (2 + 1 / Math.log2(3) + 1 / 2), 12);
  expect(topics.get('1').relstring).toBe('-20.1');
});

it.each([
  [{ complete: true }, 0.15],
  [{ relevanceLevel: 2 }, 0.5],
  [{ depth: 2 }, 1 / 6],
  [{ judgedOnly: true }, (1 + 2 / 3) / 3],
])('applies the option %j', (options, map) => {
  expect(evaluateTables(grades, scores, options).summary.map).toBeCloseTo(map, 12);
});

it('breaks ties, in single precision, by id descending', () => {
  expect(evaluateTables({ 1: { a: 1 } }, { 1: { a: 1 + 1e-9, b: 1 } }).summary.recip_rank).toBe(0.5);
});

it('matches ids with spaces whether or not they are percent-encoded', () => {
  expect(evaluateTables({ 'q 1': { 'a b': 1, 'c%20d': 1 } }, { 'q%201': { 'a%20b': 2, 'c d': 1 } }).summary.map).toBe(
    1,
  );
});

it('accepts printed names, and merges the parameters of a repeated measure', () => {
  const { summary } = evaluateTables(grades, scores, {
    measures: ['ndcg_cut_10', 'P.10', 'P.2', '11pt_avg', 'set_F.0.5'],
  });
  expect(Object.keys(summary)).toEqual(['P_2', 'P_10', '11pt_avg', 'ndcg_cut_10', 'set_F_0.5']);
});

it.each(['nDCG@x', 'P.0', 'P.x', 'map.5', 'ndcg.10', 'utility.1,2', 'constructor'])(
  'rejects the measure %s',
  (name) => {
    expect(() => evaluateTables(grades, scores, { measures: [name] })).toThrow(
      expect.objectContaining({ code: 'usage' }),
    );
  },
);

it("rounds an exact half to even, as C's printf does", () => {
  const lines = formatEvaluation(evaluateTables({ 1: { a: 1 } }, { 1: { a: 1 } }, { measures: ['P.32'] }));
  expect(lines).toEqual(['P_32                  \tall\t0.0312']);
});

const createTopics = (...numbers) => Object.fromEntries(numbers.map((n) => [n, { a: 1 }]));

it.each([
  [[1, 2, 3], [1, 2, 3, 4], []],
  [[1, 2, 3], [1, 3], ['lacks 1 of the 3 judged topics: 2.']],
  [[1, 2, 3], [1], ['lacks 2']],
  [
    [1, 2, 3, 4],
    [1, 2, 4, 8],
    ['lacks 1', '--renumber'],
  ],
  [
    [5, 6, 7, 8],
    [8, 9, 10],
    ['lacks 3', "Only 1 of the run's 3"],
  ],
])('reports mismatches between the judged topics %j and the run topics %j', (judgedTopics, runTopics, messages) => {
  const { warnings } = evaluateTables(createTopics(...judgedTopics), createTopics(...runTopics));
  expect(warnings).toEqual(messages.map((message) => expect.stringContaining(message)));
});

it('reports disjoint topic ids and disjoint document ids', () => {
  expect(() => evaluateTables({ 51: { a: 1 } }, { '051': { a: 1 } })).toThrow('the run has 051; the judgments have 51');
  expect(evaluateTables({ 1: { a: 1 } }, { 1: { 'a.txt': 1 } }).warnings).toEqual([
    expect.stringContaining('the same ids'),
  ]);
});
