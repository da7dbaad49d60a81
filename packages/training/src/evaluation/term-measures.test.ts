import { expect, test } from 'vitest';
import { getGoldForms, loadPhraseStemmer } from '../learning/term-corpus.ts';
import { computeF1, computePrecisionCurve, judgeRanking } from './term-measures.ts';

test('terms match in Porter stems, and a gold term counts once', async () => {
  const stemPhrase = await loadPhraseStemmer();
  const gold = getGoldForms({ text: '', terms: ['Neural Networks', 'neural network', 'learning'] }, stemPhrase);
  expect(gold.size).toBe(2);
  expect(judgeRanking(['neural network', 'neural networks', 'network', 'learned'].map(stemPhrase), gold)).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('F1 compares the top terms with all gold terms', () => {
  // Precision 2/5 and recall 2/3.
  expect(computeF1([true, false, true, false, false, true], 5, 3)).toBeCloseTo(0.5);
  expect(computeF1([], 5, 3)).toBe(0);
});

test('the curve has the precision where each recall is first reached, and 0 beyond', () => {
  const curve = computePrecisionCurve([false, true, false, false, true, true], 4);
  expect([curve[0], curve[2], curve[5], curve[7], curve[10]]).toEqual([1 / 2, 1 / 2, 2 / 5, 3 / 6, 0]);
});
