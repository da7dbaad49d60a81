import { Forest } from '@termwise/ingest';
import { expect, test } from 'vitest';
import { learnRanker } from './boosted-trees.ts';
import { createSeededRandom } from './random.ts';

test('the trees learn the probabilities of a conjunction of two features', () => {
  const random = createSeededRandom();
  const examples = Array.from({ length: 3000 }, () => {
    const features = Float32Array.of(0, ...Array.from({ length: 9 }, random));
    return { features, isTerm: random() < (features[1] > 0.5 && features[2] < 0.5 ? 0.9 : 0.05), weight: 1 };
  });
  const forest = new Forest(learnRanker(examples));
  const predictProbability = (a, b) => forest.predictProbability(Float32Array.of(0, a, b, ...Array(7).fill(0.5)));
  expect(predictProbability(0.8, 0.2)).toBeGreaterThan(0.7);
  expect(
    Math.max(predictProbability(0.2, 0.2), predictProbability(0.8, 0.8), predictProbability(0.2, 0.8)),
  ).toBeLessThan(0.25);
});
