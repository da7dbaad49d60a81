import { expect, it } from 'vitest';
import { evaluate, formatEvaluation } from '../index.ts';
import { toTopicMap } from '../testing/tables.ts';

const judgments = toTopicMap({ 1: { a: 2, b: 0, c: 1, d: 1, e: -1 } });
// The grades by rank: unlisted, 2, 0, -1, 1.
const run = { name: 'r', topics: toTopicMap({ 1: { x: 5, a: 4, b: 3, e: 2, c: 1 } }) };
const evaluateMeasures = (...measures) => evaluate(judgments, run, { measures });
const LOG2_3 = Math.log2(3);

it.each(
  Object.entries({
    'nDCG@2': 2 / LOG2_3 / (2 + 1 / LOG2_3),
    "nDCG(dcg='exp-log2')@2": 3 / LOG2_3 / (3 + 1 / LOG2_3),
    'nDCG(gains={1:2,2:5})@2': 5 / LOG2_3 / (5 + 2 / LOG2_3),
    'ndcg_burges@2': 3 / LOG2_3 / (3 + 1 / LOG2_3),
    'ndcg@5-l2': 1 / LOG2_3,
    'dcg@2': 2 / LOG2_3,
    AP: (1 / 2 + 2 / 5) / 3,
    'map@2': 1 / 2 / 3,
    'AP(rel=2)': 1 / 2,
    'RR@1': 0,
    'MRR@10': 1 / 2,
    'RR(judged_only=True)@1': 1,
    'P@10': 0.2,
    'P(rel=2)@5': 0.2,
    precision: 0.4,
    'R@1000': 2 / 3,
    'recall@2': 1 / 3,
    'f1@10': (2 * 0.2 * (2 / 3)) / (0.2 + 2 / 3),
    'r-precision': 1 / 3,
    'hits@5': 2,
    'Success@1': 0,
    'IPrec@0.5': 0.4,
    'Judged@2': 0.5,
    'Judged@10': 0.8,
    RBP: 0.2 * (0.8 + 0.8 ** 4),
    'RBP(p=0.5)@2': 0.25,
    'rbp.50': 0.5 * (2 * 0.5 + 0.5 ** 4),
    'ERR@20': 3 / 16 / 2 + (13 / 16) * (1 / 16 / 5),
    'ERR(max_grade=2)@2': 3 / 4 / 2,
  }),
)('computes %s', (name, expected) => {
  expect(evaluateMeasures(name).summary).toEqual({ [name]: expect.closeTo(expected, 12) });
});

it("prints the names as typed, after trec_eval's, and counts as integers", () => {
  const lines = formatEvaluation(evaluateMeasures('RR@10', 'NumRet', 'map', 'RR@10'));
  expect(lines.map((line) => line.replace(/\s+all\s+/, '='))).toEqual(['map=0.3000', 'RR@10=0.5000', 'NumRet=5']);
});

it.each([
  ['nDCG@0', 'expects cutoff to be a positive integer, but received "0"'],
  ['RBP(p=1.5)', 'expects p to be a number between 0 and 1'],
  ['AP(p=0.5)', 'has no parameter "p"'],
  ['IPrec', 'requires recall'],
  ['ERR(max_grade=1)', 'expects grades up to 1, but one is 2'],
  ['alpha_nDCG@10', 'Unknown measure'],
])('rejects %s', (name, message) => {
  expect(() => evaluateMeasures(name)).toThrow(message);
});
