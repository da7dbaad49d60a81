import { computeStwIdf } from '@termwise/ingest';
import type { Clause, ClauseScore, Scoring } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { type Query, runMultiSearch, splitIntoChunks } from '../cluster/search.ts';
import { type FieldPath, SECTION_PATH } from '../layout/sections.ts';
import { buildDisjunction } from './boolean-queries.ts';
import { buildIdFilter } from './matching.ts';
import { buildLengthScript } from './scripts.ts';
import {
  buildBestSectionQuery,
  buildSectionFilter,
  countMaxSections,
  ID_SORT,
  readSectionScores,
  readSortValues,
  type SectionAddress,
} from './section-queries.ts';
import type { CollectionStatistics } from './statistics.ts';

/** Queries whose score is a quantity of a unit. Without `section`, a unit is a whole document. */
interface Measure {
  document: Query;
  section?: Query;
}

const CHUNK_SIZE = 1_000;

/** Returns the clause scores of each unit, in descending order. */
export async function explainScores(
  client: ClusterClient,
  statistics: CollectionStatistics,
  clauses: Clause[],
  scoring: Scoring,
  units: SectionAddress[],
): Promise<ClauseScore[][]> {
  const averageLength = await statistics.getAverageLength(scoring);
  const buildLengthQuery = (path: FieldPath): Query => ({
    script_score: { query: { match_all: {} }, script: buildLengthScript(statistics.fields, scoring, path) },
  });
  const terms = clauses.map(({ term }) => term);
  const measures = (await statistics.getTermQueries(terms, scoring)).flatMap((queries) =>
    (['frequency', 'stw'] as const).map((quantity) => ({
      document: buildDisjunction(queries[quantity]),
      section: queries.sections && buildDisjunction(queries.sections[quantity]),
    })),
  );
  const lengthMeasure = {
    document: buildLengthQuery(''),
    section: statistics.hasNestedUnits(scoring) ? buildLengthQuery(SECTION_PATH) : undefined,
  };

  const explanations: ClauseScore[][] = [];
  for (const chunk of splitIntoChunks(units, CHUNK_SIZE)) {
    const [lengths, ...values] = await measureUnits(client, [lengthMeasure, ...measures], chunk);
    for (const i of chunk.keys()) {
      const length = (lengths[i] ?? 0) / averageLength;
      const scores = clauses.flatMap(({ weight }, clause) => {
        const [frequency, stw] = [Math.round(values[2 * clause][i] ?? 0), values[2 * clause + 1][i] ?? 0];
        if (frequency === 0 && stw === 0) return [];
        return { clause, frequency, stw, length, score: stw && computeStwIdf(stw, weight, length, scoring) };
      });
      explanations.push(scores.sort((a, b) => b.score - a.score));
    }
  }
  return explanations;
}

/** Returns, for each measure, its value in each unit; undefined where its query does not match. */
async function measureUnits(
  client: ClusterClient,
  measures: Measure[],
  units: SectionAddress[],
): Promise<(number | undefined)[][]> {
  const filter = buildIdFilter(units.map(({ id }) => id));
  const sectionFilter = buildSectionFilter(units);
  const innerHits = { size: countMaxSections(units), stored_fields: '_none_' };
  const bodies = measures.map(({ document, section }) => {
    const must = section
      ? buildBestSectionQuery(document, { bool: { filter: sectionFilter, must: section } }, innerHits)
      : document;
    return {
      query: { bool: { filter, must } },
      size: units.length,
      sort: ['_score', ...ID_SORT],
      stored_fields: '_none_',
    };
  });
  return (await runMultiSearch(client, bodies)).map(({ hits }) => {
    const scoresById = new Map(
      hits.hits.map((hit) => {
        const sectionScores = readSectionScores(hit);
        return [readSortValues(hit).id, sectionScores.size > 0 ? sectionScores : new Map([[0, hit.sort[0] as number]])];
      }),
    );
    return units.map(({ id, sectionIndex }) => scoresById.get(id)?.get(sectionIndex));
  });
}
