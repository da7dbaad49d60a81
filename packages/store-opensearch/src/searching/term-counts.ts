import type { TermCounts } from '@termwise/ingest';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { type Bucket, type Query, runMultiSearch } from '../cluster/search.ts';
import { MULTI_SECTION_DOCUMENTS } from '../layout/sections.ts';
import { buildDisjunction } from './boolean-queries.ts';
import { buildNestedQuery } from './section-queries.ts';
import type { TermQueries } from './term-queries.ts';

/** The documents with one term frequency, of which `nested` have nested sections. */
type FrequencyBucket = Bucket & { nested?: { doc_count: number } };

const POWERS = [0, 1, 2, 3];
const FREQUENCY_SOURCE = 'Math.round(_score.doubleValue())';
const FREQUENCY_HISTOGRAM = { histogram: { script: FREQUENCY_SOURCE, interval: 1, min_doc_count: 1 } };
const NO_HITS = { size: 0, track_total_hits: false };

/** Returns the number of units that contain each term, and the moments of its frequency in them. */
export async function countTerms(client: ClusterClient, terms: TermQueries[]): Promise<TermCounts[]> {
  const bodies = terms.map(({ frequency, sections }) => ({
    ...NO_HITS,
    query: buildDisjunction(frequency),
    aggs: { k: { ...FREQUENCY_HISTOGRAM, aggs: sections && { nested: { filter: MULTI_SECTION_DOCUMENTS } } } },
  }));
  const histograms = (await runMultiSearch(client, bodies)).map(
    ({ aggregations }): FrequencyBucket[] => aggregations.k.buckets,
  );
  const nestedCounts = histograms.map((buckets) => sumPowers(buckets, 0, countNestedDocuments));
  const nestedTerms = terms.filter((_, i) => nestedCounts[i] > 0);
  const nestedBodies = nestedTerms.flatMap(({ sections }) =>
    POWERS.map((power) => buildSectionSumRequest(sections?.frequency ?? [], power)),
  );
  const nestedSums = (await runMultiSearch(client, nestedBodies)).map(
    ({ aggregations }) => aggregations.sum.value ?? 0,
  );

  return histograms.map((buckets, i) => {
    const sectionSums = nestedCounts[i] > 0 ? nestedSums.splice(0, POWERS.length) : [];
    const [documents, ...moments] = POWERS.map(
      (power) =>
        sumPowers(buckets, power, (bucket) => bucket.doc_count - countNestedDocuments(bucket)) +
        // A document whose only match is a long phrase across sections has no matching section, but must be counted.
        Math.max(sectionSums[power] ?? 0, nestedCounts[i]),
    );
    return { documents, moments: moments as TermCounts['moments'] };
  });
}

function countNestedDocuments({ nested }: FrequencyBucket): number {
  return nested?.doc_count ?? 0;
}

function sumPowers(buckets: FrequencyBucket[], power: number, getCount: (bucket: FrequencyBucket) => number): number {
  return buckets.reduce((sum, bucket) => sum + getCount(bucket) * Number(bucket.key) ** power, 0);
}

/** An aggregation cannot read the score of a nested document, so the query sums over each document's sections. */
function buildSectionSumRequest(frequencyQueries: Query[], power: number): object {
  const script = { source: `Math.pow(Math.round(_score), (double) params.power)`, params: { power } };
  const query = buildNestedQuery({ script_score: { query: buildDisjunction(frequencyQueries), script } }, 'sum');
  return { ...NO_HITS, query, aggs: { sum: { sum: { script: FREQUENCY_SOURCE } } } };
}
