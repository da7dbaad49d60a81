import { getBodyFontSize, type Page, type TextLine } from './page-lines.ts';

/**
 * Removes running headers, footers and page numbers: lines in a page margin, at a vertical position where most lines
 * recur apart from their numbers. All lines at that position are removed, including the header of a one-page chapter.
 */
export function removeRunningHeaders(pages: Page[]): Page[] {
  const maxFontSize = getBodyFontSize(pages) * 1.25;
  const byHeight = new Map<number, TextLine[]>();
  for (const line of pages.flatMap(getMarginLines)) {
    if (line.size > maxFontSize) continue;
    const height = Math.round(line.top / 3);
    byHeight
      .set(height, byHeight.get(height) ?? [])
      .get(height)
      ?.push(line);
  }
  const headers = new Set([...byHeight.values()].filter((lines) => isRecurring(lines, pages.length)).flat());
  const filteredPages = pages.map((page) => ({ ...page, lines: page.lines.filter((line) => !headers.has(line)) }));
  return filteredPages.some(({ lines }) => lines.length > 0) ? filteredPages : pages;
}

/** Returns up to two lines at the top and at the bottom, if a gap separates them from the body. */
function getMarginLines({ lines, height }: Page): TextLine[] {
  const sortedLines = lines.toSorted((a, b) => a.top - b.top);
  const takeOuterLines = (orderedLines: TextLine[]): TextLine[] => {
    const isSeparated = (count: number): boolean =>
      orderedLines.length === count ||
      Math.abs(orderedLines[count].top - orderedLines[count - 1].top) > 1.6 * orderedLines[count - 1].size;
    return orderedLines.slice(0, [2, 1].find((count) => orderedLines.length >= count && isSeparated(count)) ?? 0);
  };
  return [
    ...takeOuterLines(sortedLines).filter(({ top }) => top < 0.16 * height),
    ...takeOuterLines(sortedLines.toReversed()).filter(({ top }) => top > 0.82 * height),
  ];
}

function isRecurring(lines: TextLine[], pageCount: number): boolean {
  if (lines.length < Math.max(2, pageCount * 0.25)) return false;
  const patterns = lines.map(({ text }) => text.replace(/\d+|^[ivxlc]+\b|\b[ivxlc]+$/g, '#'));
  const counts = new Map<string, number>();
  for (const pattern of patterns) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  return patterns.filter((pattern) => counts.get(pattern) !== 1).length > lines.length / 2;
}
