/**
 * A gradient-boosted tree. The first feature plus the sum of all trees' leaves is the log odds of being an index term.
 * A leaf is its value in thousandths. A split goes left if the feature is at most the threshold.
 */
export type Tree = number | [feature: number, threshold: number, left: Tree, right: Tree];

export type Ranker = Tree[];

/** The value of a feature that doesn't apply. */
export const MISSING_VALUE = -1;

/** The trees in flat arrays, which are several times faster to traverse. */
export class Forest {
  private readonly roots: number[];
  /**
   * Indexed by node: feature (-1 for a leaf), threshold or leaf value, and right child. The left child is the next
   * node.
   */
  private readonly features: number[] = [];
  private readonly values: number[] = [];
  private readonly rightChildren: number[] = [];

  constructor(trees: Ranker) {
    this.roots = trees.map((tree) => this.flattenTree(tree));
  }

  predictProbability(featureVector: Float32Array): number {
    const { features, values, rightChildren } = this;
    let sum = 0;
    for (let node of this.roots) {
      while (features[node] >= 0) node = featureVector[features[node]] <= values[node] ? node + 1 : rightChildren[node];
      sum += values[node];
    }
    return 1 / (1 + Math.exp(-featureVector[0] - sum / 1000));
  }

  private flattenTree(tree: Tree): number {
    const node = this.features.length;
    const isLeaf = typeof tree === 'number';
    this.features.push(isLeaf ? -1 : tree[0]);
    this.values.push(isLeaf ? tree : tree[1]);
    this.rightChildren.push(0);
    if (!isLeaf) {
      this.flattenTree(tree[2]);
      this.rightChildren[node] = this.flattenTree(tree[3]);
    }
    return node;
  }
}
