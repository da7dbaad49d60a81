import type { ScoreParts } from '../options.ts';
import type { RetrievalResult } from '../searcher.ts';

/** A scored section during fusion and reranking. `score` is the sum of the additive `parts`. */
export interface Candidate {
  id: string;
  sectionIndex: number;
  score: number;
  parts: ScoreParts;
}

export function toCandidates({ hits, sectionIndexes }: RetrievalResult): Candidate[] {
  return hits.map(({ id, score }, i) => ({
    id,
    sectionIndex: sectionIndexes?.[i] ?? 0,
    score,
    parts: { lexical: score, semantic: 0 },
  }));
}

export function getSectionKey({ id, sectionIndex }: { id: string; sectionIndex: number }): string {
  return `${sectionIndex} ${id}`;
}

/** The order of hits in every store: by descending score, ascending id and ascending section. */
export function compareCandidates(a: Candidate, b: Candidate): number {
  return b.score - a.score || (a.id === b.id ? a.sectionIndex - b.sectionIndex : a.id < b.id ? -1 : 1);
}

/** Returns the first candidate of each key, in ranking order. */
export function selectBestByKey(candidates: Candidate[], getKey: (candidate: Candidate) => string) {
  const bestByKey = new Map<string, Candidate>();
  for (const candidate of candidates.toSorted(compareCandidates)) {
    if (!bestByKey.has(getKey(candidate))) bestByKey.set(getKey(candidate), candidate);
  }
  return bestByKey;
}
