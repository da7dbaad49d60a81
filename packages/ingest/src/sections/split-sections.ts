import { type Document, getPageNumber, type Section, type Span } from '@termwise/common';
import { splitLongSpan } from './split-long-span.ts';

/** A document up to this many characters is one section, whatever headings it has. */
const MAX_SHORT_DOCUMENT_LENGTH = 1000;
const MAX_HEADING_LENGTH = 200;

/** A section, with the analyzer's input about the headings inside it. */
export interface AnalyzedSection {
  section: Section;
  /** The headings that lie in the section, as offsets in the document's text. */
  headingSpans: Span[];
  /** The entries of `section.headings` that lie before the section. */
  inheritedHeadings: string[];
}

export interface Heading {
  span: Span;
  text: string;
  level: number;
  anchor?: string;
}

/**
 * Splits a document's text at its headings, and long regions at paragraph or sentence boundaries. The sections are
 * contiguous and cover the text. The result depends only on the document.
 */
export function splitSections(document: Document): AnalyzedSection[] {
  const { text } = document;
  const sections: AnalyzedSection[] = [];
  const path: Heading[] = [];
  let enclosed: Heading[] = [];
  let start = 0;

  const endRegion = (end: number): void => {
    const headings = path.map((heading) => heading.text);
    const anchor = path.findLast((heading) => heading.anchor)?.anchor;
    for (const [from, to] of splitLongSpan(text, [start, end])) {
      const page = getPageNumber(document, from);
      sections.push({
        section: { headings, ...(anchor && { anchor }), ...(page && { page }), start: from, end: to },
        headingSpans: enclosed.filter(({ span }) => span[0] >= from && span[0] < to).map(({ span }) => span),
        inheritedHeadings: path.filter(({ span }) => span[0] < from).map((heading) => heading.text),
      });
    }
    start = end;
    enclosed = [];
  };

  for (const heading of listHeadings(document)) {
    const previous = enclosed.at(-1);
    const hasBody = /\S/.test(text.slice(previous?.span[1] ?? start, heading.span[0]));
    // A heading with no text before its first subheading is part of that subheading's section.
    const isBoundary = hasBody || (previous !== undefined && heading.level <= previous.level);
    const isShortDocument = text.length <= MAX_SHORT_DOCUMENT_LENGTH;
    if (isBoundary && !isShortDocument) endRegion(heading.span[0]);
    const isLeading = !isShortDocument || (!isBoundary && path.length === enclosed.length);
    if (isLeading) {
      while (path.length > 0 && path[path.length - 1].level >= heading.level) path.pop();
      path.push(heading);
    }
    enclosed.push(heading);
  }
  endRegion(text.length);
  return sections;
}

/** Returns the headings in text order. Those that are empty, overlap another or start inside a word are ignored. */
export function listHeadings({ text, $headings = [], $headingLevels, $anchors }: Document): Heading[] {
  const headings: Heading[] = [];
  let previousEnd = 0;
  for (const [i, span] of [...$headings.entries()].sort((a, b) => a[1][0] - b[1][0])) {
    const [start, end] = span;
    if (start < previousEnd || end <= start || (start > 0 && !/\s/.test(text[start - 1] ?? ''))) continue;
    const headingText = getHeadingText(text, span);
    if (!headingText) continue;
    headings.push({ span, text: headingText, level: $headingLevels?.[i] ?? 1, anchor: $anchors?.[i] });
    previousEnd = end;
  }
  return headings;
}

/** Returns a span of `text` on one line, truncated to `MAX_HEADING_LENGTH`. */
export function getHeadingText(text: string, [start, end]: Span = [0, text.length]): string {
  const heading = text.slice(start, Math.min(end, start + MAX_HEADING_LENGTH));
  return heading.replace(/\s+/g, ' ').trim();
}
