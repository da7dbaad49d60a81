/** A word of a document's running text: its id, and its token position. */
export interface WordOccurrence {
  word: number;
  position: number;
}

/** Two words are linked each time they occur fewer than this many tokens apart. */
const WINDOW_SIZE = 10;
const DAMPING_FACTOR = 0.85;
const ITERATION_COUNT = 10;

/**
 * PositionRank (Florescu and Caragea, 2017): PageRank on the co-occurrence graph, with restarts proportional to the sum
 * of each word's inverse positions. Returns a score for each word id below `wordCount`.
 * @param occurrences Sorted by position.
 */
export function computePositionRank(occurrences: readonly WordOccurrence[], wordCount: number): Float64Array {
  const restarts = new Float64Array(wordCount);
  const degrees = new Float64Array(wordCount);
  /** Pairs of word ids. */
  const edges: number[] = [];
  for (const [i, { word, position }] of occurrences.entries()) {
    restarts[word] += 1 / (1 + position);
    for (let j = i - 1; j >= 0 && position - occurrences[j].position < WINDOW_SIZE; j--) {
      const other = occurrences[j].word;
      if (other === word) continue;
      edges.push(word, other);
      degrees[word]++;
      degrees[other]++;
    }
  }

  let scores = restarts;
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    const outflows = scores.map((score, word) => (DAMPING_FACTOR * score) / degrees[word]);
    scores = restarts.map((restart) => (1 - DAMPING_FACTOR) * restart);
    for (let i = 0; i < edges.length; i += 2) {
      scores[edges[i]] += outflows[edges[i + 1]];
      scores[edges[i + 1]] += outflows[edges[i]];
    }
  }
  return scores;
}
