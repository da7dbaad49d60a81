import type { Retrieval, Searcher } from '../searcher.ts';
import type { Candidate } from './candidates.ts';
import type { Neighbor, SimilarityRange } from './types.ts';

/** The sections nearest to a query vector. */
export class Neighborhood {
  private readonly neighbors: Neighbor[];
  private readonly minSimilarity: number;
  /** The similarity that scores 0. Sections outside the neighborhood do not exceed it, so scores are continuous. */
  private readonly baseline: number;
  private readonly rangeWidth: number;

  /**
   * @param maxCount The number of neighbors that were requested.
   * @param threshold The position within `range` at which a section matches without having a query term.
   */
  constructor(neighbors: Neighbor[], maxCount: number, range: SimilarityRange, threshold: number) {
    this.neighbors = neighbors;
    this.rangeWidth = range.related - range.unrelated;
    this.minSimilarity = range.unrelated + threshold * this.rangeWidth;
    this.baseline = Math.max(range.unrelated, neighbors[maxCount - 1]?.similarity ?? -1);
  }

  /** Returns the documents that match by similarity. */
  listMatchingIds(): string[] {
    return [...new Set(this.listMatches().map(({ id }) => id))];
  }

  /** Scores each section that matches by similarity with that similarity. */
  scoreSemantically(): Candidate[] {
    return this.listMatches().map(({ id, sectionIndex, similarity }) => ({
      id,
      sectionIndex,
      score: similarity,
      parts: { lexical: 0, semantic: similarity, similarity },
    }));
  }

  /**
   * Scores each neighbor that matches by similarity or by a term with the sum of its lexical and semantic scores.
   * @param scale The semantic score of a section that exceeds the baseline by the whole similarity range.
   */
  async scoreHybrid({ clauses, scoring }: Retrieval, scale: number, searcher: Searcher): Promise<Candidate[]> {
    const { neighbors } = this;
    const sectionIndexes = neighbors.map(({ sectionIndex }) => (scoring.unit === 'section' ? sectionIndex : 0));
    const ids = neighbors.map(({ id }) => id);
    const clauseScores = await searcher.explain(clauses, scoring, ids, sectionIndexes);
    return neighbors.flatMap(({ id, similarity }, i) => {
      if (clauseScores[i].length === 0 && similarity < this.minSimilarity) return [];
      const lexical = clauseScores[i].reduce((sum, { score }) => sum + score, 0);
      const semantic = (scale * Math.max(0, similarity - this.baseline)) / this.rangeWidth;
      return {
        id,
        sectionIndex: sectionIndexes[i],
        score: lexical + semantic,
        parts: { lexical, semantic, similarity },
      };
    });
  }

  private listMatches(): Neighbor[] {
    return this.neighbors.filter(({ similarity }) => similarity >= this.minSimilarity);
  }
}
