import { splitIntoBatches } from '@termwise/common';
import type { ClusterClient } from './cluster/cluster-client.ts';
import { type Query, runMultiSearch, type SearchHit } from './cluster/search.ts';
import { DOC_VALUE_FIELDS, POSITIONAL_FIELDS, POSTINGS_FIELDS, STW_FIELDS } from './layout/mapping.ts';
import { type FieldPath, SECTION_PATH } from './layout/sections.ts';
import { decodeStw } from './layout/weights.ts';
import { buildNestedQuery } from './searching/section-queries.ts';
import { createDamageError, parseStoredDocument, scanStoredDocuments } from './stored-documents.ts';
import type { DocumentEncoder } from './writing/document-encoder.ts';
import type { IndexedFields } from './writing/unit-postings.ts';

/** Characters of stored JSON that are verified together. */
const BATCH_LENGTH = 1_000_000;
/** The number of tokens of each Lucene field that are looked up for one document. */
const SAMPLE_SIZE = 16;
/** The number of nested sections that are examined for one document. */
const SECTION_SAMPLE_SIZE = 4;
const SCORE_TOLERANCE = 1e-3;
const FILTER_FIELDS = ['texts', 'quantities'];
const FREQUENCY_FIELDS = [...new Set(Object.values(POSTINGS_FIELDS).flatMap(Object.values<string | undefined>))].filter(
  (field) => field !== undefined,
);

/**
 * Analyzes each stored document again, and compares the result with what the cluster has indexed: every doc value,
 * and the frequencies of a sample of the tokens of every inverted field, also in a sample of the sections.
 * @throws TermwiseError `damaged` for the first document that differs.
 */
export async function verifyDocuments(client: ClusterClient, encoder: DocumentEncoder): Promise<void> {
  const allHits = scanStoredDocuments(client, { docvalue_fields: DOC_VALUE_FIELDS });
  for await (const hits of splitIntoBatches(allHits, (hit) => hit._source.json?.length ?? 0, {
    maxSize: BATCH_LENGTH,
  })) {
    const probes = hits.map((hit) => createDocumentProbes(verifyDocValues(client, encoder, hit)));
    const requests = hits.map(({ _id }, index) => ({
      query: { bool: { filter: { ids: { values: [_id] } }, should: probes[index] } },
      seq_no_primary_term: true,
      _source: false,
    }));
    for (const [index, response] of (await runMultiSearch(client, requests)).entries()) {
      const [currentHit] = response.hits.hits;
      // Another process has replaced or deleted the document since the scan started.
      if (currentHit?._seq_no !== hits[index]._seq_no) continue;
      if (Math.abs(currentHit._score - probes[index].length) < SCORE_TOLERANCE) continue;
      throw createDamageError(client, hits[index], 'its postings do not match its stored JSON');
    }
  }
}

/** Returns the fields that the stored document should have. */
function verifyDocValues(client: ClusterClient, encoder: DocumentEncoder, hit: SearchHit): IndexedFields {
  parseStoredDocument(client, hit);
  if (!hit.fields?.id) {
    const remedy = 'The next search, or "termwise stats", restores them from the stored JSON.';
    throw createDamageError(client, hit, 'it has no indexed fields, as after _reindex or _update_by_query', remedy);
  }
  const expected = encoder.encode(hit._source.json, hit.fields.sectionCount?.[0] !== 1);
  for (const field of DOC_VALUE_FIELDS) {
    // The 64-bit values of `lengths` are rounded when the response is parsed.
    const normalizeValues = (values: unknown = []): string =>
      JSON.stringify(
        [values]
          .flat()
          .map((value) => (field === 'lengths' ? Number(value) : value))
          .sort(),
      );
    if (normalizeValues(hit.fields?.[field]) === normalizeValues(expected[field])) continue;
    throw createDamageError(client, hit, `its field "${field}" does not match its stored JSON`);
  }
  return expected;
}

/** Returns queries that each score 1 if the document, or one of its sections, is indexed as expected. */
function createDocumentProbes(fields: IndexedFields): Query[] {
  const sectionProbes = takeSample((fields.sections ?? []) as IndexedFields[], SECTION_SAMPLE_SIZE).map((section) => {
    const probes = createPostingsProbes(section, SECTION_PATH);
    const query = { bool: { filter: { term: { [`${SECTION_PATH}key`]: section.key } }, should: probes } };
    const script = {
      source: 'Math.abs(_score - params.expected) < params.tolerance ? 1 : 0',
      params: { expected: probes.length, tolerance: SCORE_TOLERANCE },
    };
    return buildNestedQuery({ script_score: { query, script } }, 'max');
  });
  return [...createPostingsProbes(fields, ''), ...sectionProbes];
}

/** Returns queries that each score 1 if the unit has a token with the expected frequency. */
function createPostingsProbes(fields: IndexedFields, path: FieldPath): Query[] {
  const frequencyProbes = FREQUENCY_FIELDS.flatMap((field) =>
    takeSample([...parseFrequencies(field, fields[field])])
      .filter(([, frequency]) => frequency > 0)
      .map(([value, frequency]) => ({ term: { [path + field]: { value, boost: 1 / frequency } } })),
  );
  const filterProbes = FILTER_FIELDS.flatMap((field) =>
    takeSample((fields[field] ?? []) as string[]).map((value) => ({
      constant_score: { filter: { term: { [field]: value } } },
    })),
  );
  return [...frequencyProbes, ...filterProbes];
}

/** Reproduces the analyzers and similarities of the mapping. */
function parseFrequencies(field: string, value: unknown = []): Map<string, number> {
  const frequencies = new Map<string, number>();
  for (const entry of [value as string].flat().flatMap((text) => text.split(' '))) {
    const parts = entry.split('|');
    if (POSITIONAL_FIELDS.includes(field)) {
      for (const token of parts) frequencies.set(token, (frequencies.get(token) ?? 0) + 1);
    } else {
      frequencies.set(parts[0], STW_FIELDS.includes(field) ? decodeStw(Number(parts[1])) : Number(parts[1]));
    }
  }
  return frequencies;
}

function takeSample<Item>(items: Item[], sampleSize = SAMPLE_SIZE): Item[] {
  const step = Math.ceil(items.length / sampleSize);
  return items.filter((_, index) => index % step === 0);
}
