import type { Searcher } from '../searcher.ts';
import { type Candidate, compareCandidates } from './candidates.ts';
import { getPassageTexts } from './passages.ts';
import { RERANK_DEPTH } from './settings.ts';
import type { PairScorer } from './types.ts';

/** Returns the passage that has the most words of `query`. Reading all of them would take several times as long. */
function selectPassage(texts: string[], query: string): string {
  const words = [...new Set(query.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu))];
  const counts = texts
    .map((text) => text.toLowerCase())
    .map((text) => words.filter((word) => text.includes(word)).length);
  return texts[counts.indexOf(Math.max(...counts))] ?? '';
}

/**
 * Adds a cross-encoder score to the top candidates. It is never negative, so they stay ahead of the others.
 * @param weight The score of one logit, as a fraction of the top score.
 */
export async function rerankCandidates(
  candidates: Candidate[],
  query: string,
  scorePairs: PairScorer,
  weight: number,
  searcher: Searcher,
): Promise<Candidate[]> {
  const top = candidates.slice(0, RERANK_DEPTH);
  const sections = await searcher.getSections(
    top.map(({ id }) => id),
    top.map(({ sectionIndex }) => sectionIndex),
  );
  const texts = sections.map((stored) =>
    selectPassage(stored ? getPassageTexts(stored.document.title, stored.section, stored.text) : [], query),
  );
  const logits = Array.from(await scorePairs(query, texts));
  const minLogit = Math.min(...logits);
  const reranked = top.map((candidate, i) => {
    const crossEncoder = weight * (top[0].score || 1) * (logits[i] - minLogit);
    return { ...candidate, score: candidate.score + crossEncoder, parts: { ...candidate.parts, crossEncoder } };
  });
  return [...reranked.sort(compareCandidates), ...candidates.slice(RERANK_DEPTH)];
}
