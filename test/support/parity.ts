import { expect } from 'vitest';

const EXTRA_HIT_COUNT = 50;

const closeTo = (value) => expect.closeTo(value, 4 - Math.log10(value || 1));

/** Returns a function that samples from a list, earlier items more often. */
export function createSeededPicker() {
  let seed = 1;
  return (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[Math.floor(list.length * (seed / 2147483647) ** 2)];
  };
}

/** Hits whose scores differ in the sixth digit may swap ranks, so each of the cluster's is looked up in a longer local list. */
export async function expectSameSearchResults(local, remote, query, options = {}) {
  const message = `${query.slice(0, 80)} with ${JSON.stringify(options)}`;
  const [expected, actual] = [await local.search(query, options), await remote.search(query, options)];
  expect(expected.hits.length, message).toBeGreaterThan(0);
  const listScores = ({ hits }) => hits.map(({ score }) => score);
  const summarizeResult = ({ terms, total, facets, notices }) => ({ terms, total, facets, notices });
  expect(summarizeResult(actual), message).toEqual(summarizeResult(expected));
  expect(listScores(actual), message).toEqual(listScores(expected).map(closeTo));
  if (options.feedback) return;

  const getHitKey = ({ id, section }) => (options.sections ? `${id}@${section.start}` : id);
  const limit = (options.offset ?? 0) + actual.hits.length + EXTRA_HIT_COUNT;
  const expectedHits = new Map(
    (await local.search(query, { ...options, offset: 0, limit })).hits.map((hit) => [getHitKey(hit), hit]),
  );
  const sortByTerm = (explanation) => explanation?.toSorted((a, b) => a.term.localeCompare(b.term) || a.stw - b.stw);
  for (const actualHit of actual.hits) {
    const { score, explanation, ...hit } = expectedHits.get(getHitKey(actualHit)) ?? {};
    expect({ ...actualHit, explanation: sortByTerm(actualHit.explanation) }, message).toEqual({
      ...hit,
      score: closeTo(score),
      explanation: sortByTerm(explanation)?.map((part) => ({
        ...part,
        stw: closeTo(part.stw),
        score: closeTo(part.score),
      })),
    });
  }
}
