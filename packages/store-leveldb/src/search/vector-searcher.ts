import { type DocSet, type IndexReader, VectorMatrix } from '@termwise/index';
import { type Neighbor, selectTopIndexes, type VectorScope, type VectorSearcher } from '@termwise/query';

/** Candidates are pruned to the requested count when they exceed this multiple of it. */
const PRUNING_FACTOR = 3;

/** Compares the query with every vector, so filters, deletions and merges cost no recall. */
export class ExhaustiveVectorSearcher implements VectorSearcher {
  private readonly reader: IndexReader;
  private readonly findDocs: (scope: VectorScope) => DocSet;

  /** @param findDocs Returns the live documents in a scope. */
  constructor(reader: IndexReader, findDocs: (scope: VectorScope) => DocSet) {
    this.reader = reader;
    this.findDocs = findDocs;
  }

  async findNearest(query: Float32Array, scope: VectorScope, count: number): Promise<Neighbor[]> {
    const { reader } = this;
    const allowedDocs = this.findDocs(scope);
    let candidates: { doc: number; sectionIndex: number; similarity: number }[] = [];
    let threshold = Number.NEGATIVE_INFINITY;
    const prune = (): void => {
      const compareIds = (a: number, b: number): number => {
        const [first, second] = [candidates[a], candidates[b]];
        if (first.doc === second.doc) return first.sectionIndex - second.sectionIndex;
        return reader.getId(first.doc) < reader.getId(second.doc) ? -1 : 1;
      };
      const similarities = candidates.map(({ similarity }) => similarity);
      candidates = selectTopIndexes(similarities, count, compareIds).map((index) => candidates[index]);
      threshold = candidates[count - 1]?.similarity ?? threshold;
    };

    for (const [segmentIndex, { segment }] of reader.segments.entries()) {
      if (!segment.vectors) continue;
      const { sections, scales, matrix } = segment.vectors;
      const { docs, firstSections } = segment.sectionMap;
      const base = reader.bases[segmentIndex];
      const products = matrix.multiply(query);
      for (let i = 0; i < products.length; i++) {
        let similarity = products[i] * scales[i] * VectorMatrix.PRODUCT_SCALE;
        if (similarity < threshold) continue;
        const section = sections[i];
        const doc = docs[section];
        if (!allowedDocs.has(base + doc)) continue;
        for (; sections[i + 1] === section; i++) {
          similarity = Math.max(similarity, products[i + 1] * scales[i + 1] * VectorMatrix.PRODUCT_SCALE);
        }
        const candidate = { doc: base + doc, sectionIndex: section - firstSections[doc], similarity };
        if (candidates.push(candidate) > PRUNING_FACTOR * count) prune();
      }
    }
    prune();
    return candidates.map(({ doc, sectionIndex, similarity }) => ({ id: reader.getId(doc), sectionIndex, similarity }));
  }

  async getVectors(ids: string[], sectionIndexes?: (number | undefined)[]): Promise<Int8Array[][]> {
    const { reader } = this;
    return ids.map((id, i) => {
      const doc = reader.find(id);
      if (doc < 0) return [];
      const segmentIndex = reader.findSegmentIndex(doc);
      const sectionIndex = sectionIndexes?.[i];
      const start = reader.getFirstSection(doc) - reader.sectionBases[segmentIndex] + (sectionIndex ?? 0);
      const end = start + (sectionIndex === undefined ? reader.getSectionCount(doc) : 1);
      return reader.segments[segmentIndex].segment.vectors?.listBySections(start, end) ?? [];
    });
  }
}
