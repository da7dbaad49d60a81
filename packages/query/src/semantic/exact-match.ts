import type { Retrieval, Searcher, Term } from '../searcher.ts';
import type { Candidate } from './candidates.ts';

/** The score margin of a promoted hit over the next one, as a fraction of that hit's score. */
const PROMOTION_MARGIN = 0.01;

/**
 * Moves the top lexical hit back to the front if it has one of `exactTerms` and the first of `candidates` lacks that
 * term. Embeddings barely distinguish similar codes and names.
 * @param lexicalTop One of `candidates`.
 */
export async function promoteExactMatch(
  candidates: Candidate[],
  lexicalTop: Candidate,
  exactTerms: Term[],
  { scoring }: Retrieval,
  searcher: Searcher,
): Promise<Candidate[]> {
  const [first] = candidates;
  if (first === lexicalTop || exactTerms.length === 0) return candidates;
  const [lexicalTopMatches, firstMatches] = await searcher.explain(
    exactTerms.map((term) => ({ term, weight: 1 })),
    scoring,
    [lexicalTop.id, first.id],
    [lexicalTop.sectionIndex, first.sectionIndex],
  );
  if (lexicalTopMatches.every(({ clause }) => firstMatches.some((match) => match.clause === clause))) return candidates;
  const exactMatch = first.score * (1 + PROMOTION_MARGIN) - lexicalTop.score;
  const promoted = { ...lexicalTop, score: lexicalTop.score + exactMatch, parts: { ...lexicalTop.parts, exactMatch } };
  return [promoted, ...candidates.filter((candidate) => candidate !== lexicalTop)];
}
