import type { Segment } from '@termwise/index';
import { isSectionField } from '@termwise/ingest';
import type { Scoring } from '@termwise/query';
import { type CountArray, selectCountArrayType } from './count-array.ts';

/** A segment under one scoring. A unit is a section or, under document scoring, a document's first section. */
export interface SegmentView {
  segment: Segment;
  /** By field number; 0 for a field that is not searched. */
  boosts: number[];
  /** By field number; 0 for a section field, whose words repeat those of another field, and otherwise 1. */
  frequencyFactors: number[];
  /** The unit of each section; undefined if each section is its own unit. */
  units: Int32Array | undefined;
  /** The number of words that each unit has in the searched fields. */
  lengths: CountArray;
  totalLength: number;
}

export function getSegmentView(segment: Segment, scoring: Scoring): SegmentView {
  // The cached part has no reference to the segment, which would retain it after a merge.
  const view = segment.source.getCached(
    scoring.key,
    () => computeView(segment, scoring),
    ({ lengths, units }) => lengths.byteLength + (units?.byteLength ?? 0),
  );
  const { boosts, frequencyFactors, units, lengths, totalLength } = view;
  return { segment, boosts, frequencyFactors, units, lengths, totalLength };
}

function computeView(segment: Segment, scoring: Scoring): Omit<SegmentView, 'segment'> {
  const boostByField = new Map([...scoring.fields, ...scoring.sectionFields]);
  const boosts = segment.summary.fields.map((name) => boostByField.get(name) ?? 0);
  const frequencyFactors = segment.summary.fields.map((name) => (isSectionField(name) ? 0 : 1));
  let units: Int32Array | undefined;
  if (scoring.unit === 'document' && segment.sectionCount > segment.documentCount) {
    const { docs, firstSections } = segment.sectionMap;
    units = docs.map((doc) => firstSections[doc]);
  }
  const lengths = new Int32Array(segment.sectionCount);
  let totalLength = 0;
  let maxLength = 0;
  for (const [field, boost] of boosts.entries()) {
    if (boost * frequencyFactors[field] === 0) continue;
    segment.forEachLength(field, (section, length) => {
      const unit = units ? units[section] : section;
      lengths[unit] += length;
      if (lengths[unit] > maxLength) maxLength = lengths[unit];
      totalLength += length;
    });
  }
  return { boosts, frequencyFactors, units, lengths: new (selectCountArrayType(maxLength))(lengths), totalLength };
}
