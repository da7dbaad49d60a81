import type { Document, SearchIndex, SearchOptions, WeightedTerm } from 'termwise';

export interface FixtureQuery {
  query: string | WeightedTerm[];
  options: SearchOptions;
}

/** The contents of expected.json in the fixture of an index format. */
export interface FixtureExpectations {
  analysisVersion: number;
  documents: Document[];
  /** Results that are independent of the analysis version. */
  matches: (FixtureQuery & { answer: unknown })[];
  /** Results that are valid for this `analysisVersion`, whichever models are bundled. */
  scores: (FixtureQuery & { answer: unknown })[];
}

export async function getMatches(index: SearchIndex, { query, options }: FixtureQuery): Promise<unknown> {
  const { hits, facets = {} } = await index.search(query, { ...options, limit: 1000 });
  const ids = hits.map(({ id }) => id);
  return { ids: options.sort ? ids : ids.sort(), facets };
}

export async function getScores(index: SearchIndex, { query, options }: FixtureQuery): Promise<unknown> {
  const { hits } = await index.search(query, options);
  return hits.map(({ id, score }) => `${score.toPrecision(9)} ${id}`);
}
