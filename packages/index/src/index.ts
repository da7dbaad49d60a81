export { findLastAtMost } from './binary-search.ts';
export { ensureCapacity } from './bytes.ts';
export type { IndexCache } from './cache.ts';
export { countBits, DocSet } from './doc-set.ts';
export { hashMultiword, hashText } from './hashing.ts';
export { IndexDirectory } from './index-directory.ts';
export type { IndexReader, LiveSegment } from './index-reader.ts';
export type { IndexWriter } from './index-writer.ts';
export type { Column } from './segment/columns.ts';
export { encodeLemma, hashTerm, type TermEntry, type Variant } from './segment/postings.ts';
export type { Segment } from './segment/segment.ts';
export { type BuiltSegment, SegmentBuilder, type ValueAllocator } from './segment/segment-builder.ts';
export {
  COVERAGE_BY_CODE,
  encodeCoverage,
  encodeTagWeight,
  TAG_WEIGHT_BY_CODE,
  toTagWeightUnits,
} from './segment/weight-codes.ts';
export type { CommitData } from './storage/commit-log.ts';
export { DATABASE_DIRECTORY, FORMAT, POINTER_FILE, syncDirectory } from './storage/commit-pointer.ts';
export { attachVectors } from './vectors/attach-vectors.ts';
export type { StoredVector } from './vectors/segment-vectors.ts';
export { VectorMatrix } from './vectors/vector-matrix.ts';
