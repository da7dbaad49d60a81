import {
  CANDIDATE_KINDS,
  getCandidateKind,
  getTagCount,
  type Regression,
  SLOT_OFFSETS,
  Slot,
  WEIGHTS_PER_KIND,
} from '@termwise/ingest';
import { createPermutation, createSeededRandom } from './random.ts';
import type { TagExamples } from './tag-examples.ts';

const LEARNING_RATE = 0.08;
/** AdaGrad's initial accumulator. It damps the first updates, so the weight of a rare tag stays near 0. */
const INITIAL_ACCUMULATOR = 1;
const MIN_UPDATE_COUNT = 1_000_000;

/**
 * Logistic regression with AdaGrad. Each tag has one weight per candidate kind and one shared weight, which generalizes
 * to kinds with few examples.
 */
export function learnRegression(examples: TagExamples): Regression {
  const sharedOffset = CANDIDATE_KINDS.length * WEIGHTS_PER_KIND;
  const weights = new Float64Array(sharedOffset + WEIGHTS_PER_KIND);
  const squaredGradients = new Float64Array(weights.length).fill(INITIAL_ACCUMULATOR);
  const activeIndexes = new Int32Array(2 * SLOT_OFFSETS.length);
  const meanWeight = examples.weights.reduce((sum, weight) => sum + weight, 0) / examples.count;
  const random = createSeededRandom();
  const epochCount = Math.min(20, Math.max(3, Math.ceil(MIN_UPDATE_COUNT / examples.count)));

  for (let epoch = 0; epoch < epochCount; epoch++) {
    for (const example of createPermutation(examples.count, random)) {
      const tags = examples.getTags(example);
      const kindOffset = getCandidateKind(tags) * WEIGHTS_PER_KIND;
      const count = 2 * getTagCount(tags[Slot.Pattern]);
      let logOdds = 0;
      for (let i = 0; i < count; i++) {
        activeIndexes[i] = (i & 1 ? kindOffset : sharedOffset) + SLOT_OFFSETS[i >> 1] + tags[i >> 1];
        logOdds += weights[activeIndexes[i]];
      }
      const error = Number(examples.marked[example]) - 1 / (1 + Math.exp(-logOdds));
      const gradient = (error * examples.weights[example]) / meanWeight;
      for (let i = 0; i < count; i++) {
        squaredGradients[activeIndexes[i]] += gradient * gradient;
        weights[activeIndexes[i]] += (LEARNING_RATE * gradient) / Math.sqrt(squaredGradients[activeIndexes[i]]);
      }
    }
  }
  const summed = Array.from(
    { length: sharedOffset },
    (_, i) => weights[i] + weights[sharedOffset + (i % WEIGHTS_PER_KIND)],
  );
  return { learner: 'regression', weights: summed.map((weight) => Math.round(100 * weight)) };
}
