import type { DocSet } from '@termwise/index';
import type { TermPostings } from './term-postings.ts';
import { ScoreThreshold } from './threshold.ts';

/** Widens bounds slightly, so that rounding never prunes a competitive section. */
const BOUND_SLACK = 1 + 1e-9;
/** Lists stay essential until their bounds are this far below the threshold, which leaves fewer candidates to probe. */
const ESSENTIAL_MARGIN = 1.25;
const NO_MORE_SECTIONS = 2 ** 30;

/** The length normalization of BM25 and STW*IDF: k1 × (1 − b + b × length / average), as `base + perWord × length`. */
export interface Similarity {
  normBase: number;
  normPerWord: number;
}

export interface ScoredList {
  /** The index of the list's clause. */
  clause: number;
  postings: TermPostings;
  /** The clause's weight times k1 + 1. */
  weight: number;
  /** An upper bound of the list's contribution to any score. */
  maxScore: number;
  priority: number;
  /** Whether every posting scores above 0. */
  isAlwaysPositive: boolean;
}

/** Sections and their scores, as parallel arrays. */
export interface ScoredSections {
  sections: Int32Array;
  scores: Float64Array;
}

export interface TopKRequest {
  lists: ScoredList[];
  similarity: Similarity;
  k: number;
  sectionCount: number;
  /** Undefined allows all documents. */
  allowedDocs: DocSet | undefined;
  /** The document of each section; undefined if their numbers are equal. */
  docs: Int32Array | undefined;
  /** If set, `k` counts distinct values of this array, which is indexed by section. */
  groups: Int32Array | undefined;
  /** Called before a list is probed many times. See `TermPostings.buildRanks`. */
  buildRanks(list: ScoredList): void;
}

export function scorePosting(listWeight: number, postingWeight: number, norm: number): number {
  return (listWeight * postingWeight) / (postingWeight + norm);
}

export function computeNorm({ normBase, normPerWord }: Similarity, length: number): number {
  return normBase + normPerWord * length;
}

function isAllowed({ allowedDocs, docs }: TopKRequest, section: number): boolean {
  return allowedDocs === undefined || allowedDocs.has(docs === undefined ? section : docs[section]);
}

/**
 * Term-at-a-time MaxScore (Turtle and Flood, 1995). Essential lists are merged into the candidates, until the remaining
 * lists cannot lift a new section to the threshold; those are only probed, for the candidates that may still reach it.
 * It sums in the same order as exhaustive scoring, so the scores are bit-identical.
 */
export class MaxScore {
  /** Sorted by section. An accumulator for every section would cost a CPU cache miss for each posting. */
  private candidates = new Int32Array(0);
  private scores = new Float64Array(0);
  private candidateCount = 0;
  /** The output of a merge. */
  private mergedCandidates = new Int32Array(0);
  private mergedScores = new Float64Array(0);
  private readonly threshold = new ScoreThreshold();

  /** Returns a superset of the top k with a positive score, by section. The arrays are valid until the next call. */
  collectTop(request: TopKRequest): ScoredSections {
    const { lists } = request;
    this.ensureCapacity(request.sectionCount + 1);
    // remaining[i] is the highest score that lists i and later can add.
    const remaining = new Array<number>(lists.length + 1).fill(0);
    for (let i = lists.length - 1; i >= 0; i--) remaining[i] = remaining[i + 1] + lists[i].maxScore;
    const { threshold } = this;
    threshold.reset(request.k, remaining[0] * BOUND_SLACK, request.groups);
    this.candidateCount = 0;
    for (let i = 0; i < lists.length; i++) {
      const isEssential = remaining[i] * ESSENTIAL_MARGIN >= threshold.value;
      if (isEssential) this.mergeList(lists[i], remaining[i + 1], request);
      else this.probeList(lists[i], remaining[i + 1], request);
    }
    this.dropBelowThreshold(request);
    const count = this.candidateCount;
    return { sections: this.candidates.subarray(0, count), scores: this.scores.subarray(0, count) };
  }

  private ensureCapacity(count: number): void {
    if (count <= this.candidates.length) return;
    const capacity = count + (count >>> 3);
    this.candidates = new Int32Array(capacity);
    this.scores = new Float64Array(capacity);
    this.mergedCandidates = new Int32Array(capacity);
    this.mergedScores = new Float64Array(capacity);
  }

  /** Returns the partial score that a section needs in order to reach the threshold with `remaining` to come. */
  private getMinCompetitiveScore(remaining: number): number {
    return Math.max(this.threshold.value / BOUND_SLACK - remaining * BOUND_SLACK, Number.MIN_VALUE);
  }

  /** A section that was dropped may return with a lower partial score, which still cannot reach the threshold. */
  private mergeList({ postings, weight }: ScoredList, remaining: number, request: TopKRequest): void {
    const { sections, weights, lengths, count } = postings;
    const { normBase, normPerWord } = request.similarity;
    const { candidates, scores, candidateCount, mergedCandidates, mergedScores, threshold } = this;
    let minScore = this.getMinCompetitiveScore(remaining);
    let thresholdValue = threshold.value;
    let mergedCount = 0;
    let next = 0;
    candidates[candidateCount] = NO_MORE_SECTIONS;
    let candidate = candidates[0];
    for (let i = 0; ; i++) {
      const section = i < count ? sections[i] : NO_MORE_SECTIONS;
      for (; candidate < section; candidate = candidates[++next]) {
        if (scores[next] < minScore) continue;
        mergedCandidates[mergedCount] = candidate;
        mergedScores[mergedCount++] = scores[next];
      }
      if (i === count) break;
      let previous = 0;
      if (candidate === section) {
        previous = scores[next];
        candidate = candidates[++next];
      }
      const score = previous + scorePosting(weight, weights[i], normBase + normPerWord * lengths[i]);
      if (score < minScore) continue;
      if (score >= thresholdValue) {
        if (!isAllowed(request, section)) continue;
        threshold.recordIncrease(section, previous, score);
        thresholdValue = threshold.value;
        minScore = this.getMinCompetitiveScore(remaining);
      }
      mergedCandidates[mergedCount] = section;
      mergedScores[mergedCount++] = score;
    }
    this.candidates = mergedCandidates;
    this.scores = mergedScores;
    this.candidateCount = mergedCount;
    this.mergedCandidates = candidates;
    this.mergedScores = scores;
  }

  private probeList(list: ScoredList, remaining: number, request: TopKRequest): void {
    const { postings, weight } = list;
    const { candidates, scores, threshold, candidateCount } = this;
    const { similarity } = request;
    const { weights, lengths } = postings;
    const minScore = this.getMinCompetitiveScore(remaining);
    if (postings.needsRanks && candidateCount * 32 > postings.count) request.buildRanks(list);
    let retainedCount = 0;
    for (let i = 0; i < candidateCount; i++) {
      const section = candidates[i];
      const previous = scores[i];
      const index = postings.findIndex(section);
      const score =
        index < 0 ? previous : previous + scorePosting(weight, weights[index], computeNorm(similarity, lengths[index]));
      if (score < minScore) continue;
      candidates[retainedCount] = section;
      scores[retainedCount++] = score;
      if (index >= 0 && score >= threshold.value && isAllowed(request, section))
        threshold.recordIncrease(section, previous, score);
    }
    this.candidateCount = retainedCount;
  }

  private dropBelowThreshold(request: TopKRequest): void {
    const { candidates, scores, threshold, candidateCount } = this;
    let retainedCount = 0;
    for (let i = 0; i < candidateCount; i++) {
      if (scores[i] < threshold.value || !isAllowed(request, candidates[i])) continue;
      candidates[retainedCount] = candidates[i];
      scores[retainedCount++] = scores[i];
    }
    this.candidateCount = retainedCount;
  }
}
