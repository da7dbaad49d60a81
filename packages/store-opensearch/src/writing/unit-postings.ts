import { encodeTagWeight, TAG_WEIGHT_BY_CODE } from '@termwise/index';
import { POSTINGS_FIELDS, STW_FIELDS } from '../layout/mapping.ts';
import { BOUNDARY_FIELDS, BOUNDARY_MARKERS, BOUNDARY_WIDTH } from '../layout/sections.ts';
import { getFieldNumber, LENGTH_BITS } from '../layout/tokens.ts';
import { encodeStw, getMantissaBits } from '../layout/weights.ts';

/** The source of one OpenSearch document, by field of the mapping. */
export type IndexedFields = Record<string, unknown>;

/** The frequency of a term in one field of one section, and its summed weights in the units of the LevelDB postings. */
export interface TermTotals {
  count: number;
  coverage: number;
  tagWeight: number;
}

/** A form, with its token for each Lucene field. */
export type WordTotals = TermTotals & Record<'form' | 'stem' | 'lemma', string>;

export interface Occurrence {
  word: Pick<WordTotals, 'form' | 'stem'>;
  position: number;
}

/** One field of one section. */
export interface AnalyzedField {
  name: string;
  length: number;
  occurrences: Occurrence[];
  /** By form id. */
  words: Map<number, WordTotals>;
  /** By token. */
  multiwords: Map<string, TermTotals>;
}

/**
 * Returns the postings and lengths of a section, or of a whole document. Weights are quantized for each field of each
 * section, exactly as in the LevelDB postings, so that both stores compute the same scores.
 */
export function encodePostings(fields: AnalyzedField[]): IndexedFields {
  const isText = ({ name }: AnalyzedField): boolean => name === 'text';
  // The positions of `text` continue from one section to the next.
  const sequences = [
    fields.filter(isText).flatMap(({ occurrences }) => occurrences),
    ...fields.filter((field) => !isText(field)).map(({ occurrences }) => occurrences),
  ];
  return {
    ...encodeLengths(fields),
    forms: sequences.flatMap((occurrences) => formatRuns(occurrences, ({ word }) => word.form)),
    stems: sequences.flatMap((occurrences) => formatRuns(occurrences, ({ word }) => word.stem)),
    lemmas: [...new Set(fields.flatMap(({ words }) => Array.from(words.values(), ({ lemma }) => lemma)))].join(' '),
    ...encodeFrequencies(fields),
  };
}

/** @param texts The `text` field of each section of a document. */
export function encodeBoundary(texts: AnalyzedField[], sectionIndex: number): IndexedFields {
  const lastPosition = texts[sectionIndex].occurrences.at(-1)?.position ?? Number.NaN;
  const isNear = ({ position }: Occurrence): boolean => Math.abs(position - lastPosition - 0.5) < BOUNDARY_WIDTH;
  const occurrences: Occurrence[] = [];
  for (const text of texts.slice(sectionIndex, sectionIndex + 1 + BOUNDARY_WIDTH)) {
    for (const occurrence of text.occurrences) {
      if (isNear(occurrence)) occurrences.push(occurrence);
      else if (occurrence.position > lastPosition) break;
    }
  }
  if (!occurrences.some(({ position }) => position > lastPosition)) return {};
  const formatBoundary = (kind: 'form' | 'stem'): string[] =>
    formatRuns(occurrences, ({ word, position }) => {
      return `${word[kind]}|${BOUNDARY_MARKERS[position > lastPosition ? 'after' : 'before']}${word[kind]}`;
    });
  return { [BOUNDARY_FIELDS.forms]: formatBoundary('form'), [BOUNDARY_FIELDS.stems]: formatBoundary('stem') };
}

/** Returns the runs of consecutive positions. The mapping inserts a position gap after each run. */
function formatRuns(occurrences: Occurrence[], getToken: (occurrence: Occurrence) => string): string[] {
  const runs: string[] = [];
  let previousPosition = Number.NEGATIVE_INFINITY;
  for (const occurrence of occurrences) {
    const { position } = occurrence;
    if (position > previousPosition + 1) runs.push(getToken(occurrence));
    else runs[runs.length - 1] += (position === previousPosition ? '|' : ' ') + getToken(occurrence);
    previousPosition = position;
  }
  return runs;
}

function encodeLengths(fields: AnalyzedField[]): IndexedFields {
  const lengthsByField = new Map<string, number>();
  for (const { name, length } of fields) lengthsByField.set(name, (lengthsByField.get(name) ?? 0) + length);
  return {
    length: fields.reduce((sum, { length }) => sum + length, 0),
    lengths: [...lengthsByField]
      .filter(([, length]) => length > 0)
      .map(([name, length]) => String((BigInt(getFieldNumber(name)) << BigInt(LENGTH_BITS)) + BigInt(length))),
  };
}

function encodeFrequencies(fields: AnalyzedField[]): IndexedFields {
  const sumsByField = new Map<string, Map<string, number>>();
  const addFrequency = (luceneField: string, token: string, amount: number): void => {
    if (amount === 0) return;
    const sums = sumsByField.get(luceneField) ?? new Map<string, number>();
    sumsByField.set(luceneField, sums.set(token, (sums.get(token) ?? 0) + amount));
  };
  for (const { words, multiwords } of fields) {
    for (const word of words.values()) {
      if (word.coverage === 0) continue;
      const coverage = word.count * Math.ceil(word.coverage / word.count);
      addFrequency(POSTINGS_FIELDS.name.count, word.stem, word.count);
      for (const kind of ['form', 'stem'] as const) {
        addFrequency(POSTINGS_FIELDS[kind].coverage, word[kind], coverage);
        addFrequency(POSTINGS_FIELDS[kind].stw, word[kind], computeStw(word));
      }
    }
    for (const [token, totals] of multiwords) {
      addFrequency(POSTINGS_FIELDS.multiword.count, token, totals.count);
      addFrequency(POSTINGS_FIELDS.multiword.stw, token, computeStw(totals));
    }
  }
  return Object.fromEntries(
    Array.from(sumsByField, ([luceneField, sums]) => {
      const bitCount = STW_FIELDS.includes(luceneField) ? getMantissaBits(sums.size) : undefined;
      const entries = Array.from(sums, ([token, sum]) => `${token}|${bitCount ? encodeStw(sum, bitCount) : sum}`);
      return [luceneField, entries.join(' ')];
    }),
  );
}

function computeStw({ count, tagWeight }: TermTotals): number {
  return count * TAG_WEIGHT_BY_CODE[encodeTagWeight(tagWeight, count)];
}
