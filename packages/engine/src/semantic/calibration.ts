import type { TextKind } from '@termwise/embeddings';
import { computeDotProduct, type SimilarityRange } from '@termwise/query';

/** Queries with an answer each, on different subjects. */
const PROBES = [
  ['keep bread fresh', 'A loaf goes stale more slowly in a closed bag at room temperature than in the refrigerator.'],
  ['why do tides occur', "The Moon's gravity pulls on the oceans, so the sea level rises and falls twice a day."],
  ['undo the last commit', 'To discard the most recent revision in Git, reset the branch to its parent.'],
  ['signs of a heart attack', 'Myocardial infarction presents with chest pain, shortness of breath and sweating.'],
  ['can my landlord raise the rent', 'A lease fixes the monthly payment, and a tenant must get notice of an increase.'],
  ['fall of the Roman Empire', 'Germanic armies took Rome, and the last western emperor was deposed in 476.'],
  ['how to tune a guitar', 'Turn each peg until the string matches its reference pitch, starting with the low E.'],
  ['effect of interest rates on prices', 'A central bank makes borrowing more expensive to slow down inflation.'],
  ['offside rule', 'In football, an attacker may not receive a pass while nearer the goal than the last defender.'],
  ['car will not start in winter', 'Cold weather weakens the battery, which may then fail to crank the engine.'],
];
/** For a model that cannot distinguish the answers from the other texts, such as one for another language. */
const DEFAULT_RANGE: SimilarityRange = { unrelated: 0, related: 0.55 };
const MIN_CORRECT_FRACTION = 0.8;

const computeMean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * Measures a model's typical cosines, which differ widely: unrelated texts score 0 with some models and 0.7 with others.
 * @param embed Returns unit vectors.
 */
export async function measureSimilarityRange(
  embed: (texts: string[], kind: TextKind) => Promise<Float32Array[]>,
): Promise<SimilarityRange> {
  const queries = await embed(
    PROBES.map(([query]) => query),
    'query',
  );
  const answers = await embed(
    PROBES.map(([, answer]) => answer),
    'document',
  );
  const related = queries.map((query, i) => computeDotProduct(query, answers[i]));
  const unrelated = queries.map((query, i) => answers.toSpliced(i, 1).map((other) => computeDotProduct(query, other)));
  const correctCount = related.filter((cosine, i) => cosine > Math.max(...unrelated[i])).length;
  if (correctCount < MIN_CORRECT_FRACTION * PROBES.length) return DEFAULT_RANGE;
  return { unrelated: computeMean(unrelated.flat()), related: computeMean(related) };
}
