import { type Document, type Span, TermwiseError } from '@termwise/common';
import { type Heading, listHeadings } from '@termwise/ingest';

export interface SectionSelector {
  anchor?: string;
  heading?: string;
  offset?: number;
}

/**
 * Returns the span from the selected heading to the next one of the same or a higher level, and the path to it.
 * @throws `usage` unless the selector has a property; `not-found` if no heading matches.
 */
export function findSectionSpan(document: Document, selector: SectionSelector): { span: Span; headings: string[] } {
  const headings = listHeadings(document);
  const headingIndex = findHeadingIndex(document, headings, selector);
  const selected = headings[headingIndex] as Heading | undefined;
  const next = headings.slice(headingIndex + 1).find(({ level }) => !selected || level <= selected.level);
  const path: Heading[] = [];
  for (const heading of headings.slice(0, headingIndex + 1).reverse()) {
    if (path.length === 0 || heading.level < path[0].level) path.unshift(heading);
  }
  return {
    span: [selected?.span[0] ?? 0, next?.span[0] ?? document.text.length],
    headings: path.map(({ text }) => text),
  };
}

/** Returns -1 for an offset before the first heading. */
function findHeadingIndex(
  document: Document,
  headings: Heading[],
  { anchor, heading, offset }: SectionSelector,
): number {
  const name = anchor ?? heading;
  if (name === undefined) {
    if (offset !== undefined) return headings.findLastIndex(({ span }) => span[0] <= offset);
    throw new TermwiseError('usage', 'Set anchor, heading or offset. read_document reads from the beginning.');
  }
  const headingIndex = headings.findIndex((candidate) =>
    anchor === undefined
      ? candidate.text.toLowerCase() === name.trim().toLowerCase()
      : candidate.anchor === anchor.replace(/^#/, ''),
  );
  if (headingIndex >= 0) return headingIndex;
  const description = `${anchor === undefined ? 'heading' : 'anchor'} ${JSON.stringify(name)}`;
  throw new TermwiseError(
    'not-found',
    `The document ${JSON.stringify(document.id)} has no ${description}. get_outline lists its headings.`,
  );
}

/** Returns the end of at most `maxLength` characters of the span, at a paragraph, line or word boundary if possible. */
export function findChunkEnd(text: string, [start, end]: Span, maxLength: number): number {
  if (end - start <= maxLength) return end;
  const chunk = text.slice(start, start + maxLength);
  for (const separator of ['\n\n', '\n', ' ']) {
    const separatorOffset = chunk.lastIndexOf(separator);
    if (separatorOffset > maxLength / 2) return start + separatorOffset + separator.length;
  }
  return start + chunk.replace(/[\ud800-\udbff]$/, '').length;
}
