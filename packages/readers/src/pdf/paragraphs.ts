import { TextBuilder } from '../text-builder.ts';
import type { Content } from '../types.ts';
import { getBodyFontSize, getWeightedMode, type Page, type TextLine } from './page-lines.ts';

/** Groups lines into paragraphs and headings, and records page offsets. A paragraph may span pages. */
export function buildParagraphs(pages: Page[]): Content {
  const bodyFontSize = getBodyFontSize(pages);
  const leading = getTypicalLeading(pages);
  const builder = new TextBuilder();
  const pageOffsets: number[] = [];
  let paragraph = '';
  let previousLine: TextLine | undefined;
  let title: { text: string; size: number } | undefined;
  /** Offsets of page starts within `paragraph`. */
  let pageBreaks: number[] = [];
  let page = 0;
  /** The annotations of the pages that `paragraph` has left. They follow it. */
  let annotations: string[] = [];
  const headingLines: TextLine[] = [];

  function endParagraph(): void {
    const size = previousLine?.size ?? 0;
    const isLarge = size > bodyFontSize * 1.15 && paragraph.length < 200 && /\p{L}{2}/u.test(paragraph);
    const isHeading = isLarge || (paragraph !== '' && previousLine?.outlineEntry !== undefined);
    if (isHeading && previousLine) headingLines.push(previousLine);
    if (isLarge && pageOffsets.length <= 1 && size > (title?.size ?? 0)) title = { text: paragraph, size };
    const start = builder.offset;
    builder.add(paragraph, isHeading ? { level: 1 } : undefined);
    for (const offset of pageBreaks) pageOffsets.push(start + offset);
    for (const annotation of annotations) builder.add(annotation);
    [paragraph, pageBreaks, annotations] = ['', [], []];
  }

  for (const [pageIndex, { lines, annotations: pageAnnotations }] of pages.entries()) {
    for (const line of lines) {
      if (line.text) {
        if (previousLine && isParagraphStart(previousLine, line, page <= pageIndex, leading)) endParagraph();
        if (paragraph) paragraph += isUnspaced(previousLine?.text ?? '', line.text) ? '' : ' ';
        for (; page <= pageIndex; page++) pageBreaks.push(paragraph.length);
        paragraph += line.text;
      }
      // A line emptied by dehyphenation still determines the vertical position.
      previousLine = line.text
        ? line
        : previousLine && { ...line, text: previousLine.text, outlineEntry: previousLine.outlineEntry };
    }
    annotations = annotations.concat(pageAnnotations);
  }
  endParagraph();
  const content = builder.finish();
  while (pageOffsets.length < pages.length) pageOffsets.push(content.text.length);
  if (content.$headings) content.$headingLevels = getHeadingLevels(headingLines);
  return { title: title?.text, ...content, $pages: pageOffsets };
}

/**
 * A heading that the outline lists has its level there. Any other has the level of the largest listed heading that is no
 * larger or, without an outline, the rank of its font size.
 */
function getHeadingLevels(lines: TextLine[]): number[] {
  const getSize = (line: TextLine): number => Math.round(line.size * 2);
  const outlineLevels = new Map<number, number>();
  for (const line of lines) {
    const { level } = line.outlineEntry ?? {};
    if (level) outlineLevels.set(getSize(line), Math.min(level, outlineLevels.get(getSize(line)) ?? level));
  }
  const sizes = [...new Set(lines.map(getSize))].sort((a, b) => b - a);
  const getLevel = (size: number): number => {
    if (outlineLevels.size === 0) return sizes.indexOf(size) + 1;
    const levels = [...outlineLevels].flatMap(([outlineSize, level]) => (outlineSize <= size ? level : []));
    return Math.min(...levels, Math.max(...outlineLevels.values()) + 1);
  };
  return lines.map((line) => line.outlineEntry?.level ?? getLevel(getSize(line)));
}

/** Returns the most frequent distance between baselines, as a multiple of the font size. */
function getTypicalLeading(pages: Page[]): number {
  const distances = pages.flatMap(({ lines }) =>
    lines.slice(1).map((line, i) => (line.top - lines[i].top) / line.size),
  );
  return (
    getWeightedMode(
      distances
        .filter((distance) => distance > 0.8 && distance < 2.6)
        .map((distance) => [Math.round(distance * 10) / 10, 1]),
    ) ?? 1.2
  );
}

function isParagraphStart(previousLine: TextLine, line: TextLine, isNewPage: boolean, leading: number): boolean {
  if (line.outlineEntry || previousLine.outlineEntry) return line.outlineEntry !== previousLine.outlineEntry;
  if (Math.abs(line.size - previousLine.size) > 0.08 * previousLine.size || /^[•◦▪]/.test(line.text)) return true;
  const endsSentence = /[.!?:。]["”’)]?$/.test(previousLine.text.slice(-2));
  const isNewColumn = line.top < previousLine.top;
  if (isNewPage || isNewColumn) return endsSentence || !/^\p{Ll}/u.test(line.text);
  if (line.top - previousLine.top > (leading + 0.2) * line.size) return true;
  return (
    endsSentence && (line.left - previousLine.left > 0.8 * line.size || line.right - previousLine.right > 4 * line.size)
  );
}

/** Chinese and Japanese lines are joined without a space. */
function isUnspaced(before: string, after: string): boolean {
  return /^[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}$/.test(before.slice(-1) + after[0]);
}
