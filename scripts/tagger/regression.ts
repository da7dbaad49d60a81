import { ROW_COUNT, TAG_COUNT, WEIGHT_BIAS, WEIGHT_SCALE } from '../../packages/ingest/src/tagging/tagger-model.ts';

// The hyperparameters are tuned on the treebank's development set.
/** The weight of the loss on the context-free features, which calibrates their sum as a standalone prediction. */
const CONTEXT_FREE_LOSS_WEIGHT = 0.2;
const LEARNING_RATE = 0.07;
/** The initial sum of squared gradients, which limits the first updates of a rare feature. */
const INITIAL_ACCUMULATOR = 0.1;
/** Smaller gradients are skipped, which makes the updates sparse. */
const MIN_GRADIENT = 0.002;

/** Multinomial logistic regression over hashed features, learned by AdaGrad (Duchi, Hazan and Singer 2011). */
export class Regression {
  private readonly weights = new Float32Array(ROW_COUNT * TAG_COUNT);
  private readonly squaredGradients = new Float32Array(ROW_COUNT * TAG_COUNT).fill(INITIAL_ACCUMULATOR);
  private readonly scores = new Float64Array(TAG_COUNT);
  private readonly contextFreeProbabilities = new Float64Array(TAG_COUNT);
  private readonly contextProbabilities = new Float64Array(TAG_COUNT);

  /** Returns the predicted tag. If `gold` is not negative, also updates the weights, with and without context. */
  learn(wordRows: Int32Array, contextRows: Int32Array, gold: number): number {
    const { contextFreeProbabilities, contextProbabilities } = this;
    this.scores.fill(0);
    this.predict(wordRows, contextFreeProbabilities);
    const prediction = this.predict(contextRows, contextProbabilities);
    if (gold < 0) return prediction;
    contextFreeProbabilities[gold]--;
    contextProbabilities[gold]--;
    for (let tag = 0; tag < TAG_COUNT; tag++) {
      this.applyGradient(
        wordRows,
        tag,
        contextProbabilities[tag] + CONTEXT_FREE_LOSS_WEIGHT * contextFreeProbabilities[tag],
      );
      this.applyGradient(contextRows, tag, contextProbabilities[tag]);
    }
    return prediction;
  }

  toBytes(): Uint8ClampedArray {
    return Uint8ClampedArray.from(this.weights, (weight) => WEIGHT_BIAS + weight * WEIGHT_SCALE);
  }

  /** Adds `rows` to the accumulated scores, fills `probabilities`, and returns the most probable tag. */
  private predict(rows: Int32Array, probabilities: Float64Array): number {
    const { weights, scores } = this;
    for (let i = 0; i < rows.length; i++) {
      for (let tag = 0; tag < TAG_COUNT; tag++) scores[tag] += weights[rows[i] * TAG_COUNT + tag];
    }
    let best = 0;
    for (let tag = 1; tag < TAG_COUNT; tag++) if (scores[tag] > scores[best]) best = tag;
    let total = 0;
    for (let tag = 0; tag < TAG_COUNT; tag++) {
      probabilities[tag] = Math.exp(scores[tag] - scores[best]);
      total += probabilities[tag];
    }
    for (let tag = 0; tag < TAG_COUNT; tag++) probabilities[tag] /= total;
    return best;
  }

  private applyGradient(rows: Int32Array, tag: number, gradient: number): void {
    if (Math.abs(gradient) < MIN_GRADIENT) return;
    for (let i = 0; i < rows.length; i++) {
      const index = rows[i] * TAG_COUNT + tag;
      this.squaredGradients[index] += gradient * gradient;
      this.weights[index] -= (LEARNING_RATE * gradient) / Math.sqrt(this.squaredGradients[index]);
    }
  }
}
