import type { Span } from '@termwise/common';

const BIBLIOGRAPHY_TITLE_PATTERN =
  /^(?:references?(?: cited| list)?|(?:selected )?bibliography|(?:works|literature) cited|(?:further|suggested) readings?)$/i;
const YEAR_PATTERN = /\b(?:1[5-9]|20)\d\d[a-z]?\b/g;
/** A section titled "References" with fewer years is prose, for example about a programming language. */
const MAX_CHARACTERS_PER_YEAR = 800;

/** The start of an entry: a list marker or a label, a surname, a comma, then first names or initials. */
const ENTRY_START_PATTERN =
  /^\s*(?:[-*•] )?(?:[([]?\d+[)\].] )?\p{Lu}[\p{L}'’-]+, (?:\p{Lu}\p{Ll}* ?){1,3}[.,]|^\s*(?:[-*•] )?\[[\p{L}+]*\d+\] \p{Lu}/u;
const ENTRY_YEAR_PATTERN = /(?:[,.] |\()(?:1[5-9]|20)\d\d/;
const MAX_ENTRY_LENGTH = 800;
/** What follows a cited author: "et al.", "(3)", "[3, 4]", "(1975: 12)", or the year in "(Harter, 1975)". */
const CITATION_PATTERN = /(?:['’]s)? ?(?:et al\b|[([]\d{1,4}[a-z]?[)\],;:])|,? (?:19|20)\d\d[a-z]?[);]/y;

export function isFollowedByCitation(text: string, offset: number): boolean {
  CITATION_PATTERN.lastIndex = offset;
  return CITATION_PATTERN.test(text);
}

/** Returns a heading's text without Markdown markers, and with its whitespace collapsed. */
export function getCleanHeadingText(text: string, [start, end]: Span): string {
  return text
    .slice(start, end)
    .replace(/^#+ |(?<!\\)\*+|\\(?=[*_])/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Removes a heading's section number and final punctuation: "7.2 References:" becomes "References". */
export function stripSectionNumber(heading: string): string {
  return heading.replace(/^(?:appendix )?(?:[\dA-Z][\d.]*|[IVX]+\.):?\s+|[.:]$/gi, '');
}

export function isBibliographyTitle(heading: string): boolean {
  return BIBLIOGRAPHY_TITLE_PATTERN.test(stripSectionNumber(heading));
}

export function hasCitationDensity(text: string): boolean {
  return (text.match(YEAR_PATTERN)?.length ?? 0) * MAX_CHARACTERS_PER_YEAR >= text.length;
}

/**
 * Finds bibliographies: sections with such a heading, and runs of paragraphs that have the form of entries.
 * @param headings Sorted by offset.
 */
export function findBibliographies(text: string, headings: readonly Span[]): Span[] {
  const getSectionSpan = (i: number): Span => [headings[i][0], headings[i + 1]?.[0] ?? text.length];
  const spans: Span[] = [];
  let isInBibliography = false;
  for (const [i, heading] of headings.entries()) {
    const span = getSectionSpan(i);
    const headingText = getCleanHeadingText(text, heading);
    // A subheading, or a line of an entry that resembles a heading, continues the bibliography.
    const isContinuation: boolean = isInBibliography && !/^(?:appendix|chapter|part|\d)/i.test(headingText);
    const sectionText: string = isContinuation || isBibliographyTitle(headingText) ? text.slice(...span) : '';
    isInBibliography =
      sectionText !== '' &&
      (isContinuation ? isEntryList(sectionText) : hasCitationDensity(sectionText) || sectionText.length < 40);
    if (isInBibliography) spans.push(span);
  }
  return spans.concat(findEntryRuns(text));
}

function isEntryList(text: string): boolean {
  return text.split(ENTRY_YEAR_PATTERN).length - 1 >= text.length / (MAX_CHARACTERS_PER_YEAR / 2);
}

/** An isolated match may be prose: "Later, John F. Kennedy crossed it (1961)". */
function findEntryRuns(text: string): Span[] {
  let offset = 0;
  const entries = text.split('\n\n').map((paragraph): Span | undefined => {
    const start = offset;
    offset += paragraph.length + 2;
    const isEntry =
      paragraph.length < MAX_ENTRY_LENGTH && ENTRY_START_PATTERN.test(paragraph) && ENTRY_YEAR_PATTERN.test(paragraph);
    return isEntry ? [start, start + paragraph.length] : undefined;
  });
  return entries.flatMap((span, i) => (span && (entries[i - 1] || entries[i + 1]) ? [span] : []));
}
