import { expect, test } from 'vitest';
import { computeBurstArea } from './burstiness.ts';
import { computeIdf } from './idf.ts';
import { computeStwIdf, THESIS_BM25_PARAMETERS } from './stw-idf.ts';
import { computeTfIdf } from './tf-idf.ts';
import { computeBeta, computeClassOneProbability, computeSeparation, fitTwoPoisson } from './two-poisson.ts';

// Each expected value is either printed in a paper, or calculated from the expression in the comment above it.

const MIXTURE = { pi: 0.1, lambda1: 4, lambda2: 0.25 };

test('IDF is the natural logarithm of documentCount / documentFrequency', () => {
  // ln 100
  expect(computeIdf(1000, 10)).toBeCloseTo(4.60517, 5);
  expect(computeIdf(7, 7)).toBe(0);
});

test("TF*IDF and STW*IDF reproduce the table in Lahtinen's chapter 19", () => {
  expect(computeTfIdf(1, computeIdf(810, 1), 2.5, THESIS_BM25_PARAMETERS)).toBeCloseTo(3.827, 3);
  expect(computeStwIdf(0.037, computeIdf(810, 1), 2.5, THESIS_BM25_PARAMETERS)).toBeCloseTo(0.173, 3);
});

test('STW*IDF applies k1 and b', () => {
  // 2 · 0.5 · 2.2 / (1.2 · (0.6 + 0.4 · 3) + 0.5) = 2.2 / 2.66
  expect(computeStwIdf(0.5, 2, 3, { k1: 1.2, b: 0.4 })).toBeCloseTo(0.827068, 6);
});

test('the burst area reproduces the "Marxism" example of 18.1', () => {
  // The sorted gaps are 0, 0, 1 and 6: ln(1 + 4/50) / 2 + ln(1 + 24/50) / 4. The thesis rounds this to 0.136.
  expect(computeBurstArea([12, 13, 13, 19], 50)).toBeCloseTo(0.136491, 6);
});

test('the burst area is 0 within one paragraph, and increases with the gap', () => {
  expect(computeBurstArea([7, 7, 7], 50)).toBe(0);
  // ln(1 + 2 · 49/50) / 2
  expect(computeBurstArea([1, 50], 50)).toBeCloseTo(0.542595, 6);
});

test("words that occur once in 8 or 9 of 650 documents have the β of Harter's table 1", () => {
  expect(computeBeta(fitTwoPoisson(650, [8, 8, 8]), 1)).toBeCloseTo(1.111, 3);
  expect(computeBeta(fitTwoPoisson(650, [9, 9, 9]), 1)).toBeCloseTo(1.118, 3);
});

test('the method of moments recovers the parameters of a mixture', () => {
  // The raw moments are (4, 20, 116) for Poisson(4), in 100 documents, and (1/4, 5/16, 29/64) for Poisson(1/4), in 900.
  expect(fitTwoPoisson(1000, [625, 2281.25, 12007.8125])).toEqual({
    pi: expect.closeTo(0.1, 9),
    lambda1: expect.closeTo(4, 9),
    lambda2: expect.closeTo(0.25, 9),
  });
});

test('z, P(I|k) and β match their definitions', () => {
  // 3.75 / √4.25
  expect(computeSeparation(MIXTURE)).toBeCloseTo(1.819017, 6);
  // Bayes' rule: 0.1 · Poisson(k; 4) / (0.1 · Poisson(k; 4) + 0.9 · Poisson(k; 0.25))
  expect(computeClassOneProbability(MIXTURE, 1)).toBeCloseTo(0.040131, 5);
  expect(computeClassOneProbability(MIXTURE, 3)).toBeCloseTo(0.91455, 4);
  // 0.040131 + 1.819017
  expect(computeBeta(MIXTURE, 1)).toBeCloseTo(1.859148, 5);
});

test('P(I|k) does not overflow for large k', () => {
  expect(computeClassOneProbability(MIXTURE, 5000)).toBe(1);
});

test('a negative λ2 is clamped to 0, with λ1 = L/R', () => {
  // The frequencies are 2, 1 and 1, so R = 0.04, L = 0.02 and π = R / λ1.
  expect(fitTwoPoisson(100, [4, 6, 10])).toEqual({
    pi: expect.closeTo(0.08, 9),
    lambda1: expect.closeTo(0.5, 9),
    lambda2: 0,
  });
});
