import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { collapseWhitespace } from '../text-builder.ts';
import { repairLetterSpacing } from './letter-spacing.ts';
import { type Page, type TextLine, toLines } from './page-lines.ts';

const DECODING_ERROR = /Invalid stream|ignoring errors during "GetTextContent|ignoring sub-stream/;
/** Valid pages cause these messages too, so they indicate damage only if the page has no text. */
const DECODING_WARNING = /in flate stream|Unknown command/;
const COMMENT_SUBTYPE = /^(Text|FreeText|Highlight|Underline|StrikeOut|Squiggly|Caret)$/;

/** Extracts the lines of a page, with the values of its form fields and its comments. */
export async function readPage(pdf: PDFDocumentProxy, pageNumber: number): Promise<Page> {
  // PDF.js reports an undecodable stream only to the console, and returns the page as blank or partial.
  const { warn, info } = console;
  const messages: string[] = [];
  console.warn = console.info = (message) => messages.push(String(message));
  try {
    const page = await pdf.getPage(pageNumber);
    const lines = toLines(await readRuns(page));
    const annotations = await readAnnotations(page, lines);
    const { height } = page.getViewport({ scale: 1 });
    page.cleanup();
    const isDamaged = messages.some(
      (text) => DECODING_ERROR.test(text) || (lines.length === 0 && DECODING_WARNING.test(text)),
    );
    return { height, lines, annotations, isDamaged };
  } catch {
    return { height: 0, lines: [], annotations: [], isDamaged: true };
  } finally {
    Object.assign(console, { warn, info });
  }
}

async function readRuns(page: PDFPageProxy): Promise<TextLine[]> {
  const view = page.getViewport({ scale: 1 });
  const runs: TextLine[] = [];
  // PDF.js would expand an Arabic ligature before it reverses the run, and so swap the ligature's letters.
  for (const item of (await page.getTextContent({ disableNormalization: true })).items) {
    if (!('str' in item) || !item.str) continue;
    const [, , skew, scale, x, y] = item.transform;
    const [left, top] = view.convertToViewportPoint(x, y);
    runs.push({ text: item.str, left, right: left + item.width, top, size: Math.hypot(skew, scale) });
  }
  await repairLetterSpacing(page, runs);
  return runs;
}

/** Appends each form value to the line that labels it, and returns the other values and the comments. */
async function readAnnotations(page: PDFPageProxy, lines: TextLine[]): Promise<string[]> {
  const view = page.getViewport({ scale: 1 });
  const texts: string[] = [];
  for (const { subtype, fieldType, fieldValue, options, password, contentsObj, rect } of await page.getAnnotations()) {
    if (COMMENT_SUBTYPE.test(subtype)) texts.push(contentsObj?.str ?? '');
    if (!/^(Tx|Ch)$/.test(fieldType) || password) continue;
    const getLabel = (value: string): string =>
      options?.find(({ exportValue }: { exportValue: string }) => exportValue === value)?.displayValue ?? value;
    const value = collapseWhitespace([fieldValue ?? []].flat().map(getLabel).join(' '));
    const [, y1, , y2] = view.convertToViewportRectangle(rect);
    const line = lines.find(({ top }) => top >= Math.min(y1, y2) && top <= Math.max(y1, y2));
    if (line && value) line.text += ` ${value}`;
    else texts.push(value);
  }
  return texts.filter((text) => text.trim());
}
