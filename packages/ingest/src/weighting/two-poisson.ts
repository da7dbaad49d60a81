/** Harter (1975): term frequency is Poisson with mean λ1 in a fraction π of the documents, and mean λ2 in the rest. */
export interface TwoPoisson {
  pi: number;
  lambda1: number;
  lambda2: number;
}

/** Estimates the model by the method of moments, from the sums of k, k² and k³ over all the documents. */
export function fitTwoPoisson(documentCount: number, [sumK, sumK2, sumK3]: readonly number[]): TwoPoisson {
  // The first three factorial moments.
  const R = sumK / documentCount;
  const L = (sumK2 - sumK) / documentCount;
  const K = (sumK3 - 3 * sumK2 + 2 * sumK) / documentCount;

  const a = R * R - L;
  const b = K - L * R;
  const root = Math.sqrt(b * b - 4 * a * (L * L - R * K));
  const roots = [(-b + root) / (2 * a), (-b - root) / (2 * a)];
  let lambda1 = Math.max(...roots);
  let lambda2 = Math.min(...roots);
  if (lambda2 < 0) [lambda1, lambda2] = [L / R, 0];
  const enclosesMean = Number.isFinite(lambda1) && lambda2 < R && R < lambda1;
  if (!enclosesMean) return { pi: 1, lambda1: R, lambda2: 0 };
  return { pi: (R - lambda2) / (lambda1 - lambda2), lambda1, lambda2 };
}

/** Harter's z: the separation of the two classes, which measures the word's quality as an index term. */
export function computeSeparation({ lambda1, lambda2 }: TwoPoisson): number {
  return (lambda1 - lambda2) / Math.sqrt(lambda1 + lambda2);
}

/** Equation 5, P(I|k), for k ≥ 1. Uses log odds, because λ^k overflows for large k. */
export function computeClassOneProbability({ pi, lambda1, lambda2 }: TwoPoisson, k: number): number {
  const logOddsAgainst = Math.log((1 - pi) / pi) + lambda1 - lambda2 + k * Math.log(lambda2 / lambda1);
  return 1 / (1 + Math.exp(logOddsAgainst));
}

/** Harter's measure of indexability, β = P(I|k) + z. */
export function computeBeta(model: TwoPoisson, k: number): number {
  return computeClassOneProbability(model, k) + computeSeparation(model);
}
