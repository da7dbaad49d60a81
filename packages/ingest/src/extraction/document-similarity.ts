import type { DocumentTerm, TermSource } from './document-terms.ts';

/** Returns a unit vector. */
export type TextEmbedder = (text: string) => Promise<Float32Array>;

const RERANKED_TERM_COUNT = 20;
/** Embedding models read only the start of a text. */
const MAX_EMBEDDED_LENGTH = 1_200;
/** The log odds added per unit of cosine similarity. Chosen on development data. */
const SIMILARITY_WEIGHT = 2;

/**
 * Returns each term's probability, adjusted for the top terms by their similarity to the document.
 * @param rankedTerms By descending `weight`, a probability.
 */
export async function adjustBySimilarity(
  rankedTerms: readonly { candidate: DocumentTerm; indexTerm: { weight: number } }[],
  { title = '', text }: TermSource,
  embedText: TextEmbedder,
): Promise<Map<DocumentTerm, number>> {
  const weights = new Map(rankedTerms.map(({ candidate, indexTerm }) => [candidate, indexTerm.weight]));
  const topTerms = rankedTerms.slice(0, RERANKED_TERM_COUNT);
  const documentVector = await embedText(`${title}\n${text}`.slice(0, MAX_EMBEDDED_LENGTH));
  const similarities: number[] = [];
  for (const { candidate } of topTerms) {
    const vector = await embedText(candidate.term);
    similarities.push(vector.reduce((sum, value, i) => sum + value * documentVector[i], 0));
  }
  const meanSimilarity = similarities.reduce((sum, similarity) => sum + similarity, 0) / similarities.length;
  for (const [i, { candidate, indexTerm }] of topTerms.entries()) {
    const scaledWeight = indexTerm.weight * Math.exp(SIMILARITY_WEIGHT * (similarities[i] - meanSimilarity));
    weights.set(candidate, scaledWeight / (scaledWeight + 1 - indexTerm.weight));
  }
  return weights;
}
