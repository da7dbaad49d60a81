import type { Ranker, Tree } from '@termwise/ingest';
import { createPermutation, createSeededRandom } from './random.ts';

/** A candidate from a training document. Its first feature is the initial log odds. */
export interface RankerExample {
  features: Float32Array;
  isTerm: boolean;
  weight: number;
}

/** More and deeper trees gain only on a corpus with at least this many positive examples. */
const MIN_LARGE_CORPUS_TERM_COUNT = 10_000;
const SMALL_FOREST = { treeCount: 300, maxDepth: 5 };
const LARGE_FOREST = { treeCount: 450, maxDepth: 6 };
const LEARNING_RATE = 0.055;
/** The fraction of features sampled for each tree. */
const FEATURE_FRACTION = 0.2;
/** Shrinks the values of leaves with few examples toward 0. */
const L2_PENALTY = 20;
const MIN_CHILD_HESSIAN = 3;
const MIN_SPLIT_GAIN = 1;
const BIN_COUNT = 32;

/** Gradient boosting with logistic loss, on histograms of the features. */
export function learnRanker(examples: readonly RankerExample[]): Ranker {
  const termCount = examples.filter(({ isTerm }) => isTerm).length;
  const { treeCount, maxDepth } = termCount < MIN_LARGE_CORPUS_TERM_COUNT ? SMALL_FOREST : LARGE_FOREST;
  const builder = new TreeBuilder(examples, maxDepth);
  const logOdds = Float64Array.from(examples, ({ features }) => features[0]);
  const meanWeight = examples.reduce((sum, { weight }) => sum + weight, 0) / examples.length;
  const weights = Float64Array.from(examples, ({ weight }) => weight / meanWeight);
  const labels = Uint8Array.from(examples, ({ isTerm }) => Number(isTerm));
  const trees: Tree[] = [];
  for (let round = 0; round < treeCount; round++) {
    for (let i = 0; i < logOdds.length; i++) {
      const probability = 1 / (1 + Math.exp(-logOdds[i]));
      builder.derivatives[2 * i] = weights[i] * (labels[i] - probability);
      builder.derivatives[2 * i + 1] = weights[i] * probability * (1 - probability);
    }
    trees.push(builder.buildTree(logOdds));
  }
  return trees;
}

class TreeBuilder {
  /** For each example, the loss's gradient and its second derivative. */
  readonly derivatives: Float64Array;
  private readonly thresholds: number[][];
  /** For each example, each feature's bin. */
  private readonly bins: Uint8Array;
  private readonly featureCount: number;
  /** Example indexes, ordered so that each node's examples are contiguous. */
  private readonly order: Int32Array;
  private readonly partitionBuffer: Int32Array;
  private readonly maxDepth: number;
  private readonly random = createSeededRandom();
  private features = new Int32Array();

  constructor(examples: readonly RankerExample[], maxDepth: number) {
    this.maxDepth = maxDepth;
    this.derivatives = new Float64Array(2 * examples.length);
    this.order = new Int32Array(examples.length);
    this.partitionBuffer = new Int32Array(examples.length);
    // Positive examples are rare, so they are oversampled to give them finer bins.
    const step = Math.ceil(examples.length / 10_000);
    const sample = examples.filter(({ isTerm }, i) => i % (isTerm ? Math.ceil(step / 10) : step) === 0);
    this.thresholds = Array.from(examples[0].features, (_, feature) =>
      computeThresholds(sample.map(({ features }) => features[feature])),
    );
    this.featureCount = this.thresholds.length;
    this.bins = new Uint8Array(examples.length * this.featureCount);
    examples.forEach(({ features }, i) => {
      for (let feature = 0; feature < features.length; feature++)
        this.bins[i * this.featureCount + feature] = findBin(features[feature], this.thresholds[feature]);
    });
  }

  /** Fits a tree to `derivatives` on a random subset of the features, and adds its leaf values to `logOdds`. */
  buildTree(logOdds: Float64Array): Tree {
    const { order, featureCount } = this;
    this.features = createPermutation(featureCount, this.random).slice(0, Math.ceil(featureCount * FEATURE_FRACTION));
    for (let i = 0; i < order.length; i++) order[i] = i;
    return this.buildNode(0, order.length, this.buildHistogram(0, order.length), 0, logOdds);
  }

  private buildNode(start: number, end: number, histogram: Float64Array, depth: number, logOdds: Float64Array): Tree {
    let gradient = 0;
    let hessian = 0;
    for (let bin = 0; bin < BIN_COUNT; bin++) {
      gradient += histogram[2 * bin];
      hessian += histogram[2 * bin + 1];
    }
    const split = depth < this.maxDepth ? this.findBestSplit(histogram, gradient, hessian) : undefined;
    if (!split) {
      const thousandths = Math.round((1000 * LEARNING_RATE * gradient) / (hessian + L2_PENALTY));
      for (let i = start; i < end; i++) logOdds[this.order[i]] += thousandths / 1000;
      return thousandths;
    }
    const middle = this.partitionExamples(start, end, split);
    // Histogram subtraction: only the smaller child is counted.
    const leftIsSmaller = middle - start < end - middle;
    const smallerHistogram = leftIsSmaller ? this.buildHistogram(start, middle) : this.buildHistogram(middle, end);
    const largerHistogram = histogram.map((sum, i) => sum - smallerHistogram[i]);
    return [
      split.feature,
      this.thresholds[split.feature][split.bin],
      this.buildNode(start, middle, leftIsSmaller ? smallerHistogram : largerHistogram, depth + 1, logOdds),
      this.buildNode(middle, end, leftIsSmaller ? largerHistogram : smallerHistogram, depth + 1, logOdds),
    ];
  }

  private buildHistogram(start: number, end: number): Float64Array {
    const { order, derivatives, features, bins, featureCount } = this;
    const sums = new Float64Array(features.length * BIN_COUNT * 2);
    for (let i = start; i < end; i++) {
      const example = order[i];
      const row = example * featureCount;
      const gradient = derivatives[2 * example];
      const hessian = derivatives[2 * example + 1];
      for (let f = 0; f < features.length; f++) {
        const offset = 2 * (f * BIN_COUNT + bins[row + features[f]]);
        sums[offset] += gradient;
        sums[offset + 1] += hessian;
      }
    }
    return sums;
  }

  private findBestSplit(histogram: Float64Array, gradient: number, hessian: number): Split | undefined {
    let best: Split | undefined;
    let bestScore = gradient ** 2 / (hessian + L2_PENALTY) + MIN_SPLIT_GAIN;
    this.features.forEach((feature, f) => {
      let leftGradient = 0;
      let leftHessian = 0;
      for (let bin = 0; bin < this.thresholds[feature].length; bin++) {
        leftGradient += histogram[(f * BIN_COUNT + bin) * 2];
        leftHessian += histogram[(f * BIN_COUNT + bin) * 2 + 1];
        if (leftHessian < MIN_CHILD_HESSIAN || hessian - leftHessian < MIN_CHILD_HESSIAN) continue;
        const score =
          leftGradient ** 2 / (leftHessian + L2_PENALTY) +
          (gradient - leftGradient) ** 2 / (hessian - leftHessian + L2_PENALTY);
        if (score > bestScore) [best, bestScore] = [{ feature, bin }, score];
      }
    });
    return best;
  }

  /** Stably partitions `order[start, end)` by the split, and returns the index of the first right-hand example. */
  private partitionExamples(start: number, end: number, { feature, bin }: Split): number {
    const { order, partitionBuffer, bins, featureCount } = this;
    let left = start;
    let right = 0;
    for (let i = start; i < end; i++) {
      if (bins[order[i] * featureCount + feature] <= bin) order[left++] = order[i];
      else partitionBuffer[right++] = order[i];
    }
    order.set(partitionBuffer.subarray(0, right), left);
    return left;
  }
}

interface Split {
  feature: number;
  /** The last bin that goes left. */
  bin: number;
}

/** Returns the midpoints after each quantile, rounded to three significant digits to keep the model small. */
function computeThresholds(values: number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  const distinct = [...new Set(sorted)];
  const quantiles =
    distinct.length <= BIN_COUNT
      ? distinct
      : Array.from({ length: BIN_COUNT - 1 }, (_, i) => sorted[Math.floor(((i + 1) * sorted.length) / BIN_COUNT)]);
  const midpoints = quantiles.flatMap((value) => {
    const next = distinct[distinct.indexOf(value) + 1];
    return next === undefined ? [] : [Number(((value + next) / 2).toPrecision(3))];
  });
  return [...new Set(midpoints)];
}

function findBin(value: number, thresholds: number[]): number {
  let bin = 0;
  while (bin < thresholds.length && value > thresholds[bin]) bin++;
  return bin;
}
