import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Page, TextLine } from './page-lines.ts';

type OutlineItem = Awaited<ReturnType<PDFDocumentProxy['getOutline']>>[number];

const MAX_HEADING_LINES = 3;
/** A printed heading may have a prefix that its outline entry lacks, such as "Appendix". */
const MAX_PREFIX_LENGTH = 8;

/** Sets `outlineEntry` on the lines that print the title of an entry in the PDF's outline. */
export async function markOutlineHeadings(pdf: PDFDocumentProxy, pages: Page[]): Promise<void> {
  async function visitItems(items: OutlineItem[], level: number): Promise<void> {
    for (const item of items) {
      // An entry may link to a missing page, or to another file.
      const pageIndex = await getPageIndex(pdf, item).catch(() => -1);
      const entry = { level };
      for (const line of findTitleLines(pages[pageIndex]?.lines ?? [], item.title)) line.outlineEntry = entry;
      await visitItems(item.items, level + 1);
    }
  }
  await visitItems((await pdf.getOutline()) ?? [], 1);
}

async function getPageIndex(pdf: PDFDocumentProxy, { dest }: OutlineItem): Promise<number> {
  const [target] = (typeof dest === 'string' ? await pdf.getDestination(dest) : dest) ?? [];
  return typeof target === 'number' ? target : pdf.getPageIndex(target);
}

/** Returns the consecutive lines that spell `title`. Of several matches, the first in the largest font is the heading. */
function findTitleLines(lines: TextLine[], title: string): TextLine[] {
  const titleKey = getTitleKey(title);
  const keys = titleKey ? lines.map(({ text }) => getTitleKey(text)) : [];
  let match: TextLine[] = [];
  for (const start of keys.keys()) {
    if (!keys[start] || lines[start].outlineEntry || lines[start].size <= (match[0]?.size ?? 0)) continue;
    for (let end = start + 1; end <= start + MAX_HEADING_LINES; end++) {
      const key = keys.slice(start, end).join('');
      const hasNumberedPrefix = end === start + 1 && /^(\p{L}+ )?[\dA-Z]+[\d.]*\.? /u.test(lines[start].text);
      if (
        key !== titleKey &&
        !(hasNumberedPrefix && key.endsWith(titleKey) && key.length <= titleKey.length + MAX_PREFIX_LENGTH)
      )
        continue;
      match = lines.slice(start, end);
      break;
    }
  }
  return match;
}

/** Section numbers are often absent from the outline. */
function getTitleKey(text: string): string {
  return text.toLowerCase().replace(/\P{L}+/gu, '');
}
