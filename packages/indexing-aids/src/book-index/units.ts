import { getCleanHeadingText } from '@termwise/ingest';
import { type Chapter, isUnnumbered } from './chapters.ts';
import type { BookIndex } from './entries.ts';
import { parseSectionNumber, selectAscending } from './section-numbers.ts';

/** The target of a locator: a page, a section or a paragraph. */
export interface Unit {
  /** The chapter's index in the book, and the unit's offset in that chapter's text. */
  chapter: number;
  start: number;
  label: string;
  title: string;
}

const CAPTION_PATTERN = /^(?:fig\.?|figure|table|plate)\s*\d/i;

/** Returns the book's units in order. The first unit of each chapter starts at offset 0. */
export function buildUnits(chapters: readonly Chapter[]): { unit: BookIndex['unit']; units: Unit[] } {
  if (chapters.every(({ $pages }) => $pages?.length)) return { unit: 'page', units: buildPageUnits(chapters) };
  const sections = buildSectionUnits(chapters);
  if (sections.length > 1) return { unit: 'section', units: sections };
  const breaks = chapters[0].text.trimEnd().matchAll(/(?<=\S)[^\S\n]*\n\s*\n\s*/g);
  const starts = [0, ...Array.from(breaks, ({ 0: gap, index }) => index + gap.length)];
  return { unit: 'paragraph', units: starts.map((start, i) => ({ chapter: 0, start, label: `${i + 1}`, title: '' })) };
}

function buildPageUnits(chapters: readonly Chapter[]): Unit[] {
  const pages = chapters.flatMap(({ $pages = [], $pageLabels }, chapter) =>
    $pages.map((start, i) => ({ chapter, start: i && start, label: $pageLabels?.[i] ?? `${i + 1}`, title: '' })),
  );
  // If page numbers restart in each chapter, labels are prefixed with the chapter number.
  if (chapters.length === 1 || hasDistinctLabels(pages)) return pages;
  return pages.map((page) => ({ ...page, label: `${page.chapter + 1}:${page.label}` }));
}

function buildSectionUnits(chapters: readonly Chapter[]): Unit[] {
  const headings = chapters.map(({ text, $headings }) =>
    $headings
      .map((span) => ({ start: span[0], end: span[1], title: getCleanHeadingText(text, span) }))
      .filter(({ title }) => !CAPTION_PATTERN.test(title)),
  );
  let chapterNumber = 0;
  const chapterUnits = chapters.map((chapterDocument, chapter): Unit => {
    const [first] = headings[chapter];
    const startsWithHeading = first !== undefined && !chapterDocument.text.slice(0, first.start).trim();
    const title =
      (startsWithHeading && headings[chapter].shift()?.title) || chapterDocument.title || chapterDocument.id;
    const label = isUnnumbered(chapterDocument) ? title : `${++chapterNumber}`;
    return { chapter, start: 0, label, title };
  });

  // Prefer the printed section numbers. An unnumbered heading then belongs to the enclosing section.
  const applyPrintedNumber = (unit: Unit): Unit => {
    const { label = unit.label, title = '' } = parseSectionNumber(unit.title) ?? {};
    return { ...unit, label, title: title || unit.title };
  };
  const labeledUnits = chapterUnits.flatMap((chapterUnit, chapter) => {
    const sections = findNumberedSections(chapters[chapter].text, headings[chapter]);
    const isOnlyChapter = chapters.length === 1 && sections.length > 0;
    // A title that is only the document's id, such as "1", is not a printed number.
    const hasTitle = !isOnlyChapter || chapterUnit.title !== chapters[chapter].id;
    const firstUnit = { ...chapterUnit, label: isOnlyChapter ? '0' : chapterUnit.label };
    return [
      hasTitle ? applyPrintedNumber(firstUnit) : firstUnit,
      ...sections.map((section) => ({ chapter, ...section })),
    ];
  });
  if (labeledUnits.length > chapters.length + headings.flat().length / 10 && hasDistinctLabels(labeledUnits))
    return labeledUnits;

  const labeledChapters = chapterUnits.map(applyPrintedNumber);
  return (hasDistinctLabels(labeledChapters) ? labeledChapters : chapterUnits).flatMap((chapterUnit, chapter) => [
    // "6.0" labels the text before section 6.1, because "6" would denote the entire chapter.
    chapters.length > 1 && headings[chapter].length && /^\d+$/.test(chapterUnit.label)
      ? { ...chapterUnit, label: `${chapterUnit.label}.0` }
      : chapterUnit,
    ...headings[chapter].map(({ start, title }, i) => ({
      chapter,
      start,
      title,
      label: chapters.length === 1 ? `${i + 2}` : `${chapterUnit.label}.${i + 1}`,
    })),
  ]);
}

/** A number on a line of its own, such as "Chapter 1", has the title of the heading that directly follows it. */
function findNumberedSections(
  text: string,
  headings: readonly { start: number; end: number; title: string }[],
): Omit<Unit, 'chapter'>[] {
  const sections = headings.flatMap(({ start, end, title }, i) => {
    const number = parseSectionNumber(title);
    const next = headings[i + 1];
    const hasSeparateTitle = next && !text.slice(end, next.start).trim() && !parseSectionNumber(next.title);
    return number ? [{ ...number, start, title: number.title || (hasSeparateTitle ? next.title : title) }] : [];
  });
  const ascending = selectAscending(sections);
  // Numbers that mostly do not ascend restart in each chapter, and so do not identify sections.
  return ascending.length > sections.length / 2
    ? ascending.map(({ start, label, title }) => ({ start, label, title }))
    : [];
}

function hasDistinctLabels(units: readonly Unit[]): boolean {
  return new Set(units.map(({ label }) => label)).size === units.length;
}

/** Returns the index of the unit that contains `offset` in `chapter`, by binary search. */
export function findUnitIndex(units: readonly Unit[], chapter: number, offset: number): number {
  let low = 0;
  for (let high = units.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if ((units[middle].chapter - chapter || units[middle].start - offset) <= 0) low = middle;
    else high = middle - 1;
  }
  return low;
}
