import { listTitleStems, WHOLE_TITLE_FIELD } from '@termwise/ingest';
import type { Scoring } from '../searcher.ts';
import { isActive, toClauses, type WeightedClause } from './clauses.ts';
import type { PlanningContext } from './planning.ts';
import { createTerm } from './query-terms.ts';

/** Relative to the whole query. With this, even a long first section outranks any heading inside its document. */
const TITLE_WEIGHT = 6;

/** Returns a clause for the first section of each long document whose whole title is `query`, if there is one. */
export async function createTitleClauses(
  query: string,
  clauses: WeightedClause[],
  scoring: Scoring,
  { analyzer, searcher, model }: PlanningContext,
): Promise<WeightedClause[]> {
  if (scoring.unit !== 'section' || !scoring.fields.some(([name]) => name === 'title')) return [];
  const stems = listTitleStems(analyzer, analyzer.scan(query).tokens).map((stem) => analyzer.vocabulary.stems[stem]);
  if (stems.length === 0) return [];
  const term = createTerm('multiword', stems.join(' '), WHOLE_TITLE_FIELD);
  const weight = TITLE_WEIGHT * clauses.reduce((sum, { queryWeight }) => sum + queryWeight, 0);
  return (await toClauses([{ term, label: `title:"${query.trim()}"`, weight }], searcher, scoring, model)).filter(
    isActive,
  );
}
