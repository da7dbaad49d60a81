import { DocSet } from '@termwise/index';
import { computeNorm, type ScoredList, type ScoredSections, type Similarity, scorePosting } from './max-score.ts';
import type { SectionTable } from './section-table.ts';

/**
 * Scores without pruning: for sorting by a field, and as the reference for MaxScore. Returns, in order, the sections of
 * `docs` that have a posting, and the first section of each document that has none.
 */
export function scoreExhaustively(
  lists: ScoredList[],
  similarity: Similarity,
  docs: DocSet,
  table: SectionTable,
): ScoredSections {
  const { reader, docs: docBySection } = table;
  const sums = new Float64Array(reader.sectionSize);
  const selected = new DocSet(reader.sectionSize);
  const unscoredDocs = docs.copy();
  for (const { postings, weight } of lists) {
    for (let i = 0; i < postings.count; i++) {
      const section = postings.sections[i];
      const doc = docBySection ? docBySection[section] : section;
      if (!docs.has(doc)) continue;
      sums[section] += scorePosting(weight, postings.weights[i], computeNorm(similarity, postings.lengths[i]));
      selected.add(section);
      unscoredDocs.delete(doc);
    }
  }
  for (const doc of unscoredDocs.toArray()) selected.add(reader.getFirstSection(doc));
  const sections = selected.toArray();
  const scores = new Float64Array(sections.length);
  for (let i = 0; i < sections.length; i++) scores[i] = sums[sections[i]];
  return { sections, scores };
}
