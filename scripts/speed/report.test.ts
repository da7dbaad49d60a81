import { expect, test } from 'vitest';
import { createLuceneRow, evaluateTarget } from './report.ts';

test('a target is met only by a measured figure within its bound', () => {
  const evaluateRate = (figures) => evaluateTarget(createLuceneRow('rate', figures, { bound: 'at least', value: 2 }));
  expect(evaluateRate({ termwise: 200, lucene: 100 })).toEqual(['2.00', 'at least 2 × Lucene', 'yes']);
  expect(evaluateRate({ termwise: 199.9, lucene: 100 })[2]).toBe('**no**');
  expect(evaluateRate({ termwise: 200 })[2]).toBe('not measured');
  const memoryRow = { measure: 'memory', figures: { termwise: 801 }, target: { bound: 'at most', value: 800 } };
  expect(evaluateTarget(memoryRow)).toEqual(['', 'at most 800', '**no**']);
});
