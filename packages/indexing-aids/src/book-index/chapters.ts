import type { Document } from '@termwise/common';
import { type MaskedDocument, maskFrontAndBackMatter } from './masking.ts';
import { parseNumeral } from './section-numbers.ts';

/** A document of the book, with headings detected and excluded text masked. */
export type Chapter = MaskedDocument;

const FRONT_MATTER_PATTERN = /(?:^|\/)(?:foreword|preface|prologue|intro(?:duction)?)[^/]*$/i;
const BACK_MATTER_PATTERN = /(?:^|\/)(?:afterword|appendi|conclusion|epilogue|glossary)[^/]*$/i;
const SPELLED_NUMBER_PATTERN =
  /(?<=(?:\b|_)(?:chapter|chap|ch|part|book)[\W_])[a-z]+(?![a-z])|(?<=^|\/)[ivxl]+(?![a-z])/gi;

/**
 * Returns the chapters, masked. Input that is sorted by name is put in natural order; any other order is
 * preserved.
 */
export function prepareChapters(documents: readonly Document[]): Chapter[] {
  const getName = (document: Document): string => document.$source ?? document.id;
  const compareNaturally = new Intl.Collator('en', { numeric: true }).compare;
  const comparators = [
    compareNaturally,
    new Intl.Collator('en').compare,
    (a: string, b: string): number => Number(a > b),
  ];
  const names = documents.map(getName);
  const wasSorted = comparators.some((compare) =>
    names.every((name, i) => i === 0 || compare(names[i - 1], name) <= 0),
  );
  const getGroupRank = (name: string): number =>
    FRONT_MATTER_PATTERN.test(name) ? -1 : BACK_MATTER_PATTERN.test(name) ? 1 : 0;
  const compareReadingOrder = (a: string, b: string): number =>
    getGroupRank(a) - getGroupRank(b) || compareNaturally(normalizeChapterNumbers(a), normalizeChapterNumbers(b));
  const ordered = wasSorted ? documents.toSorted((a, b) => compareReadingOrder(getName(a), getName(b))) : documents;
  return ordered.map(maskFrontAndBackMatter);
}

/** Whether a chapter's file name identifies it as front or back matter. */
export function isUnnumbered({ id, $source = id }: Chapter): boolean {
  return FRONT_MATTER_PATTERN.test($source) || BACK_MATTER_PATTERN.test($source);
}

/** Converts "chapter-ix" and "chapter-nine" to "chapter-9". */
function normalizeChapterNumbers(name: string): string {
  return name.replace(SPELLED_NUMBER_PATTERN, (match) => String(parseNumeral(match) ?? match));
}
