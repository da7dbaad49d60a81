import type { Document } from '@termwise/common';
import { decodeSectionRecord, splitSections } from '@termwise/ingest';
import type { StoredSection } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import { fetchHits, type Query, splitIntoChunks } from '../cluster/search.ts';
import { SECTION_PATH, SINGLE_SECTION_DOCUMENTS } from '../layout/sections.ts';
import { buildIdFilter } from './matching.ts';
import {
  buildNestedQuery,
  buildSectionFilter,
  countMaxSections,
  ID_SORT,
  listInnerHits,
  readSortValues,
  type SectionAddress,
} from './section-queries.ts';

const CHUNK_SIZE = 100;
const RECORD_FIELD = `${SECTION_PATH}record`;

/** Fetches sections without the rest of their documents' text. The result is undefined for one that does not exist. */
export async function fetchSections(
  client: ClusterClient,
  addresses: SectionAddress[],
): Promise<(StoredSection | undefined)[]> {
  const sections: (StoredSection | undefined)[] = [];
  for (const chunk of splitIntoChunks(addresses, CHUNK_SIZE)) {
    const documentsById = await fetchSingleSectionDocuments(client, chunk);
    const nestedAddresses = chunk.filter(({ id }) => !documentsById.has(id));
    const recordsById = await fetchSectionRecords(client, nestedAddresses);
    for (const { id, sectionIndex } of chunk) {
      const [document, stored] = [documentsById.get(id), recordsById.get(id)];
      const record = stored?.records.get(sectionIndex);
      if (stored && record) {
        sections.push({
          ...decodeSectionRecord(record, () => stored.records.get(0) as string),
          sectionCount: stored.sectionCount,
        });
      } else sections.push(document && sectionIndex === 0 ? toWholeSection(document) : undefined);
    }
  }
  return sections;
}

async function fetchSingleSectionDocuments(
  client: ClusterClient,
  addresses: SectionAddress[],
): Promise<Map<string, Document>> {
  const ids = addresses.filter(({ sectionIndex }) => sectionIndex === 0).map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const hits = await fetchHits(client, { query: buildQuery(ids, SINGLE_SECTION_DOCUMENTS) }, ids.length);
  const documents = hits.map(({ _source }): Document => JSON.parse(_source.json));
  return new Map(documents.map((document) => [document.id, document]));
}

/** Also fetches the record of each document's first section, which has the document's other fields. */
async function fetchSectionRecords(
  client: ClusterClient,
  addresses: SectionAddress[],
): Promise<Map<string, { records: Map<number, string>; sectionCount: number }>> {
  if (addresses.length === 0) return new Map();
  const ids = addresses.map(({ id }) => id);
  const sectionFilter = buildSectionFilter([...addresses, ...ids.map((id) => ({ id, sectionIndex: 0 }))]);
  const innerHits = { size: countMaxSections(addresses) + 1, stored_fields: [RECORD_FIELD], _source: false };
  const query = buildQuery(ids, buildNestedQuery(sectionFilter, 'none', innerHits));
  const hits = await fetchHits(client, { query, sort: ID_SORT, stored_fields: '_none_' }, ids.length);
  return new Map(
    hits.map((hit) => {
      const { id, sectionCount } = readSortValues(hit);
      const records = listInnerHits(hit).map(
        ({ _nested, fields }) => [_nested.offset, fields[RECORD_FIELD]?.[0] as string] as const,
      );
      return [id, { records: new Map(records), sectionCount }];
    }),
  );
}

function buildQuery(ids: string[], filter: Query): Query {
  return { bool: { filter: [buildIdFilter(ids), filter] } };
}

/** A migrated document that was too large to be indexed by section is one section, whatever its headings. */
function toWholeSection(document: Document): StoredSection {
  const { text } = document;
  const sections = splitSections(document);
  const section = sections.length === 1 ? sections[0].section : { headings: [], start: 0, end: text.length };
  return { document, section, text, sectionCount: 1 };
}
