import type { Span } from '@termwise/common';

const MIN_LIST_LINES = 4;
const MAX_ENTRY_LENGTH = 160;
/** Leader dots, or a numbered heading, followed by a page number. */
const CONTENTS_LINE = /(?:\. ?){4}\s*[\divxlc]+$|^\d+(?:\.\d+)*\.? \p{Lu}.* \d+$/u;
const LEADER_DOTS = /(?:\. ?){4,}/g;
/** A line of wrapped prose is longer than these, or starts in lower case. */
const SHORT_LINE = /^(?:\S+(?: \S+){0,3}|\P{Ll}\S*(?: \S+){4,9})$/u;
/** Prose and source code. */
const STATEMENT_END = /[.,;:{}。，]$|\. /;

/** Returns the tables of contents and lists of links in `text`: runs of lines that look like headings. */
export function findListSpans(text: string): Span[] {
  const spans: Span[] = [];
  let lineCount = 0;
  let listStart = 0;
  let listEnd = 0;
  const endList = (): void => {
    if (lineCount >= MIN_LIST_LINES) spans.push([listStart, listEnd]);
    lineCount = 0;
  };
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    const line = text.slice(start, end).trim();
    if (line === '') continue;
    if (!isListEntry(line)) endList();
    else {
      if (lineCount === 0) listStart = start;
      // A PDF's table of contents may have been joined into one paragraph.
      lineCount += line.match(LEADER_DOTS)?.length ?? 1;
      listEnd = end;
    }
  }
  endList();
  return spans;
}

function isListEntry(line: string): boolean {
  if (CONTENTS_LINE.test(line.slice(-MAX_ENTRY_LENGTH))) return true;
  return line.length <= MAX_ENTRY_LENGTH && SHORT_LINE.test(line) && !STATEMENT_END.test(line.replace(/^[\d.]+ /, ''));
}
