import { type Retrieval, type RetrievalResult, type ScoredId, selectFirst, selectTopIndexes } from '@termwise/query';
import { createFieldComparator } from '../columns/field-values.ts';
import type { ScoredSections } from './max-score.ts';
import type { SectionTable } from './section-table.ts';
import { isOnlyMember } from './threshold.ts';

/** Retains the highest-scoring section of each group; of equal ones, the earliest. It overwrites its input. */
export function selectBestSections({ sections, scores }: ScoredSections, groups: Int32Array): ScoredSections {
  const outputIndexByGroup = new Map<number, number>();
  let count = 0;
  for (let i = 0; i < sections.length; i++) {
    const section = sections[i];
    const score = scores[i];
    let outputIndex = count;
    if (!isOnlyMember(groups, section)) {
      outputIndex = outputIndexByGroup.get(groups[section]) ?? count;
      if (outputIndex === count) outputIndexByGroup.set(groups[section], count);
      else if ((score - scores[outputIndex] || sections[outputIndex] - section) < 0) continue;
    }
    sections[outputIndex] = section;
    scores[outputIndex] = score;
    if (outputIndex === count) count++;
  }
  return { sections: sections.subarray(0, count), scores: scores.subarray(0, count) };
}

/** Returns the first `depth` hits and their documents: by the sort field if any, then by descending score, ascending id and section. */
export function rankHits(
  { sections, scores }: ScoredSections,
  { depth, sort }: Retrieval,
  { reader, docs: docBySection }: SectionTable,
): { result: RetrievalResult; docs: number[] } {
  const getDoc = (i: number): number => (docBySection ? docBySection[sections[i]] : sections[i]);
  const compareIds = (a: number, b: number): number => {
    if (getDoc(a) === getDoc(b)) return sections[a] - sections[b];
    return reader.getId(getDoc(a)) < reader.getId(getDoc(b)) ? -1 : 1;
  };
  const compareFields =
    sort &&
    createFieldComparator(
      reader,
      sort,
      sections.map((_, i) => getDoc(i)),
    );
  const indexes = compareFields
    ? selectFirst(
        sections.keys(),
        depth,
        (a, b) => compareFields(getDoc(a), getDoc(b)) || scores[b] - scores[a] || compareIds(a, b),
      )
    : selectTopIndexes(scores, depth, compareIds);
  const docs = indexes.map(getDoc);
  const hits = indexes.map((i, rank): ScoredId => ({ id: reader.getId(docs[rank]), score: scores[i] }));
  if (!docBySection) return { result: { hits }, docs };
  const getSectionIndex = (i: number, rank: number): number =>
    isOnlyMember(docBySection, sections[i]) ? 0 : sections[i] - reader.getFirstSection(docs[rank]);
  return { result: { hits, sectionIndexes: indexes.map(getSectionIndex) }, docs };
}
