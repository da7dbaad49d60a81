import { getTagCount, Pattern, Slot, TAG_TYPES } from './tag-set.ts';

/** A logistic regression: for each candidate kind, the coefficient of each tag, in hundredths of log odds. */
export interface Regression {
  learner: 'regression';
  weights: number[];
}

/** Lahtinen (2000), ch. 17: a tag combination, its occurrence count, its count as an index term, and its children. */
export interface PatternNode {
  seen: number;
  marked: number;
  /** The index in `TAG_TYPES` of the tag on which this node splits. */
  slot?: number;
  /** Keyed by that tag's value. An infrequent value has no branch, and uses this node's weight. */
  branches?: Record<number, PatternNode>;
}

export interface PatternTree {
  learner: 'tree';
  root: PatternNode;
}

export type TagWeights = Regression | PatternTree;

/** The regression has separate coefficients for each of these kinds. */
export const CANDIDATE_KINDS = ['noun', 'nested noun', 'name', 'other word', 'phrase', 'nested phrase'] as const;

export function getCandidateKind(tags: Uint8Array, offset = 0): number {
  const pattern = tags[offset + Slot.Pattern];
  const nestedOffset = tags[offset + Slot.Nesting] ? 1 : 0;
  if (pattern === Pattern.N) return nestedOffset;
  if (pattern === Pattern.prop) return 2;
  return pattern <= Pattern.other ? 3 : 4 + nestedOffset;
}

/** The offset of each tag's values within one kind's weights. The last element is the number of those weights. */
export const SLOT_OFFSETS = Int32Array.from({ length: TAG_TYPES.length + 1 }, (_, slot) =>
  TAG_TYPES.slice(0, slot).reduce((sum, { values }) => sum + values.length, 0),
);
export const WEIGHTS_PER_KIND = SLOT_OFFSETS[TAG_TYPES.length];

/** The lower end of the log scale on which an index stores tag weights. Every candidate has a positive weight. */
const MIN_TAG_WEIGHT = 0.001;
const MAX_TAG_WEIGHT = 0.99;
/** The magnitude of log odds, in hundredths, beyond which the weight is clamped. */
const MAX_LOG_ODDS = 700;

/** Returns a function that maps a candidate's tags to its tag weight, TW. */
export function createTagWeightFunction(model: TagWeights): (tags: Uint8Array) => number {
  if (model.learner === 'tree') return (tags) => getPatternWeight(findLeaf(model.root, tags));

  const weights = Int16Array.from(model.weights);
  const logistic = new Float32Array(2 * MAX_LOG_ODDS + 1);
  for (let i = 0; i < logistic.length; i++) logistic[i] = clampTagWeight(1 / (1 + Math.exp((MAX_LOG_ODDS - i) / 100)));
  return (tags) => {
    const base = getCandidateKind(tags) * WEIGHTS_PER_KIND;
    let sum = MAX_LOG_ODDS;
    for (let slot = getTagCount(tags[Slot.Pattern]) - 1; slot >= 0; slot--)
      sum += weights[base + SLOT_OFFSETS[slot] + tags[slot]];
    return logistic[Math.max(0, Math.min(2 * MAX_LOG_ODDS, sum))];
  };
}

/** Returns the deepest node under `root` that matches `tags`. */
export function findLeaf(root: PatternNode, tags: Uint8Array): PatternNode {
  let node = root;
  for (;;) {
    const branch = node.branches?.[tags[node.slot ?? 0]];
    if (!branch) return node;
    node = branch;
  }
}

export function getPatternWeight({ marked, seen }: PatternNode): number {
  return clampTagWeight(marked / seen);
}

function clampTagWeight(weight: number): number {
  return Math.min(MAX_TAG_WEIGHT, Math.max(MIN_TAG_WEIGHT, weight));
}
