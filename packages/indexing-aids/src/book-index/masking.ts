import type { Document, Span } from '@termwise/common';
import {
  detectPlainHeadings,
  findBibliographies,
  getCleanHeadingText,
  hasCitationDensity,
  isBibliographyTitle,
  stripSectionNumber,
} from '@termwise/ingest';

/** These sections are excluded up to their first paragraph of prose, so "Body Mass Index" is not. */
const LIST_HEADING_PATTERN =
  /^(?:(?:table of )?contents|(?:\S+ ){0,3}index|index of .*|list of (?:figures|tables|illustrations))$/i;
const BOILERPLATE_HEADING_PATTERN =
  /^(?:acknowledge?ments?|colophon|copying information|(?:the )?gnu [\w ]*licen[sc]e(?:,? v[\w. ]*)?)$/i;
/** The subheadings of a license's text. */
const LICENSE_CLAUSE_PATTERN = /^(?:\d+\. |addendum|preamble|(?:end of )?terms and conditions|how to (?:apply|use) )/i;
/** A dot leader followed by a page number. */
const DOT_LEADER_PATTERN = /(?:[.·] ?){5}\s*[\divx]+\b/;
const SENTENCE_END_PATTERN = /\p{Ll}{2}[.!]["'’”)]?\s*$/u;

export interface MaskedDocument extends Document {
  $headings: Span[];
  /** The text of its bibliographies, which have the full names of the authors that it cites. */
  bibliography: string;
}

/**
 * Replaces the table of contents, bibliographies, acknowledgments, licenses and any existing index with spaces, which
 * preserves offsets.
 */
export function maskFrontAndBackMatter(document: Document): MaskedDocument {
  const { title = '', text, $pages = [] } = document;
  const headings = (document.$headings ?? detectPlainHeadings(text)).toSorted((a, b) => a[0] - b[0]);
  const bibliographies: Span[] =
    isBibliographyTitle(title.trim()) && hasCitationDensity(text)
      ? [[0, text.length]]
      : findBibliographies(text, headings);
  const paragraphs = toSpans([0, ...Array.from(text.matchAll(/\n\s*\n/g), ({ index }) => index)], text);
  const isNearStartOrEnd = (page: number): boolean => Math.min(page, $pages.length - 1 - page) < $pages.length / 10;
  // The title is the heading of any text before the first heading.
  const sections = toSpans([0, ...headings.map(([start]) => start)], text).map((span, i) => ({
    span,
    heading: i ? getCleanHeadingText(text, headings[i - 1]) : title.trim(),
  }));
  const masked = maskSpans(text, [
    ...bibliographies,
    ...findExcludedSections(text, sections),
    ...paragraphs.filter((span) => DOT_LEADER_PATTERN.test(text.slice(...span))),
    ...toSpans($pages, text).filter((span, page) => isNearStartOrEnd(page) && isPageNumberList(text.slice(...span))),
  ]);
  return {
    ...document,
    title: /^(?:(?:table of )?contents|index)$/i.test(title.trim()) ? undefined : document.title,
    text: masked,
    $headings: headings.filter((span) => masked.slice(...span).trim()),
    bibliography: bibliographies.map((span) => text.slice(...span)).join('\n'),
  };
}

function findExcludedSections(text: string, sections: readonly { span: Span; heading: string }[]): Span[] {
  const excluded: Span[] = [];
  let context: 'list' | 'license' | undefined;
  for (const { span, heading } of sections) {
    const name = stripSectionNumber(heading);
    if (BOILERPLATE_HEADING_PATTERN.test(name) || (context === 'license' && LICENSE_CLAUSE_PATTERN.test(heading))) {
      excluded.push(span);
      if (/licen[sc]e/i.test(name)) context = 'license';
      continue;
    }
    // An index has a subheading for each letter.
    const isList: boolean = LIST_HEADING_PATTERN.test(name) || (context === 'list' && heading.length === 1);
    context = isList ? 'list' : undefined;
    if (!isList) continue;
    const proseStart = findProseStart(text, span);
    if (proseStart === span[1] || /contents$/i.test(name)) excluded.push([span[0], proseStart]);
  }
  return excluded;
}

/** Returns the offset of the first paragraph in `span` that ends a sentence and is not a list, or else its end. */
function findProseStart(text: string, [start, end]: Span): number {
  let offset = start;
  for (const paragraph of text.slice(start, end).split(/(?<=\n[ \t\r]*\n)/)) {
    if (SENTENCE_END_PATTERN.test(paragraph.slice(-40)) && !isPageNumberList(paragraph)) return offset;
    offset += paragraph.length;
  }
  return end;
}

/** A heading's enumerator: the "C." of "C. Competition" is not an initial. */
const ENUMERATOR_PATTERN = /^(?:[A-Z]|[IVXL]+|\d+)[.)](?= (?!\p{Lu}\.))/u;

/** Returns a chapter's text with the enumerators of its headings replaced by spaces. */
export function maskEnumerators({ text, $headings }: MaskedDocument): string {
  return maskSpans(
    text,
    $headings.map(([start, end]) => [
      start,
      start + (ENUMERATOR_PATTERN.exec(text.slice(start, end))?.[0].length ?? 0),
    ]),
  );
}

function maskSpans(text: string, spans: Span[]): string {
  let masked = '';
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0]))
    masked = (masked + text.slice(masked.length, start)).padEnd(end);
  return masked + text.slice(masked.length);
}

function toSpans(starts: readonly number[], text: string): Span[] {
  return starts.map((start, i) => [start, starts[i + 1] ?? text.length]);
}

/** Whether a passage has the page number density of a table of contents or an index. */
function isPageNumberList(passage: string): boolean {
  const locatorCount = passage.match(/[\p{L})](?:,|[ .]*[ .\t])\s?\d{1,3}(?=[,\s–-]|$)/gu)?.length ?? 0;
  return locatorCount > 5 && locatorCount > passage.split(/\p{L}+/u).length / 8;
}
