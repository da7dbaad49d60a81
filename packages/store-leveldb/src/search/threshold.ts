const BUCKET_COUNT = 512;

/** Whether no other section has the group of `section`. The sections of a group are consecutive. */
export function isOnlyMember(groups: Int32Array, section: number): boolean {
  const group = groups[section];
  return (
    (section === 0 || groups[section - 1] !== group) && (section + 1 === groups.length || groups[section + 1] !== group)
  );
}

/**
 * A lower bound of the k-th highest score so far. It counts scores in a histogram, so that an increase costs two
 * additions, where a heap would have to find and move its entry.
 */
export class ScoreThreshold {
  /** The lower edge of the bucket `level`, and never 0. */
  value = Number.MIN_VALUE;
  private readonly counts = new Int32Array(BUCKET_COUNT + 1);
  private level = 0;
  /** The number of scores in the bucket `level` and above. */
  private competitiveCount = 0;
  private k = 0;
  private scale = 0;
  private groups: Int32Array | undefined;
  private readonly scoreByGroup = new Map<number, number>();

  /**
   * @param maxScore An upper bound of all scores.
   * @param groups The group of each section. If set, only the highest score of each group counts.
   */
  reset(k: number, maxScore: number, groups: Int32Array | undefined): void {
    this.counts.fill(0);
    this.level = this.competitiveCount = 0;
    this.value = Number.MIN_VALUE;
    this.k = k;
    this.scale = Math.min(BUCKET_COUNT / maxScore, Number.MAX_VALUE);
    this.groups = groups;
    if (this.scoreByGroup.size > 0) this.scoreByGroup.clear();
  }

  /** Records that the score of `section` rose from `previous`. Scores below `value` need not be recorded. */
  recordIncrease(section: number, previous: number, score: number): void {
    if (this.groups === undefined || isOnlyMember(this.groups, section)) {
      this.moveScore(previous, score);
      return;
    }
    const groupScore = this.scoreByGroup.get(this.groups[section]) ?? 0;
    if (score <= groupScore) return;
    this.scoreByGroup.set(this.groups[section], score);
    this.moveScore(groupScore, score);
  }

  private moveScore(previous: number, score: number): void {
    const { counts, scale } = this;
    const bucket = (score * scale) | 0;
    if (bucket < this.level) return;
    counts[bucket]++;
    const previousBucket = (previous * scale) | 0;
    if (previous > 0 && previousBucket >= this.level) counts[previousBucket]--;
    else this.competitiveCount++;
    if (this.competitiveCount - counts[this.level] < this.k) return;
    while (this.competitiveCount - counts[this.level] >= this.k) this.competitiveCount -= counts[this.level++];
    // Slightly lower, so that rounding excludes no score of that bucket.
    this.value = Math.max((this.level - 1e-6) / scale, this.value);
  }
}
