import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { ReadError } from '../problems.ts';
import { isPlaceholder } from '../titles.ts';
import type { Content } from '../types.ts';
import { dehyphenateLines } from './hyphens.ts';
import { markOutlineHeadings } from './outline.ts';
import type { Page } from './page-lines.ts';
import { buildParagraphs } from './paragraphs.ts';
import { readPage } from './read-page.ts';
import { removeRunningHeaders } from './running-headers.ts';

const OCR_REMEDY = 'Add a text layer with an OCR program, such as ocrmypdf.';
/** The share of unmapped characters above which a document, or one of its pages, is unreadable. */
const MAX_UNMAPPED_SHARE = 0.15;
const MAX_UNMAPPED_PAGE_SHARE = 0.5;
const MAX_LISTED_PAGES = 10;

export async function parsePdf(bytes: Uint8Array): Promise<Content> {
  const packageDirectory = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  // Without its character maps, PDF.js silently omits much Chinese, Japanese and Korean text.
  const task = getDocument({
    data: new Uint8Array(bytes),
    cMapUrl: `${packageDirectory}/cmaps/`,
    isEvalSupported: false,
    // No image is decoded.
    maxImageSize: 0,
    verbosity: VerbosityLevel.INFOS,
  });
  try {
    const pdf = await task.promise.catch((error) => {
      throw error.name === 'PasswordException' ? new ReadError('needs a password. Save a copy without one.') : error;
    });
    const pages: Page[] = [];
    for (let pageNumber = 1; pageNumber <= pdf.numPages; pageNumber++) pages.push(await readPage(pdf, pageNumber));
    const problem = checkText(pages);
    const body = removeRunningHeaders(pages);
    await markOutlineHeadings(pdf, body);
    dehyphenateLines(body.flatMap(({ lines }) => lines));
    const content = buildParagraphs(body);
    const labels = await pdf.getPageLabels();
    if (labels?.some((label, i) => label !== String(i + 1))) content.$pageLabels = labels;
    const { Title, Author, Keywords } = (await pdf.getMetadata()).info as Record<string, string | undefined>;
    const entries = Object.entries({ title: Title, author: Author, keywords: Keywords });
    const { title = content.title, ...fields } = Object.fromEntries(
      entries.flatMap(([name, value = '']) => (isPlaceholder(value) ? [] : [[name, value.trim()]])),
    );
    return { ...content, title, fields, problem };
  } finally {
    await task.destroy();
  }
}

/** Throws if the PDF has no usable text. Returns a problem if a page is undecodable, or most pages have no text. */
function checkText(pages: Page[]): string | undefined {
  const texts = pages.map(({ lines, annotations }) => lines.map(({ text }) => text).join('') + annotations.join(''));
  const allText = texts.join('');
  const damagedPages = formatPageNumbers(pages.map(({ isDamaged }) => isDamaged));
  const damageMessage = `${damagedPages} could not be decoded`;
  if (!allText && damagedPages) throw new ReadError(`${damageMessage}. Restore the file from a backup.`);
  if (!allText) throw new ReadError(`has no text: it is probably scanned. ${OCR_REMEDY}`);
  if (getUnmappedShare(allText) > MAX_UNMAPPED_SHARE) {
    throw new ReadError(`its text is unreadable: its fonts have no Unicode mapping. ${OCR_REMEDY}`);
  }
  if (damagedPages) return `${damageMessage}. The rest was read. Restore the file from a backup.`;
  const unmappedPages = formatPageNumbers(
    texts.map((text) => text.length > 100 && getUnmappedShare(text) > MAX_UNMAPPED_PAGE_SHARE),
  );
  if (unmappedPages) return `the fonts of ${unmappedPages} have no Unicode mapping. The rest was read. ${OCR_REMEDY}`;
  const blankPageCount = texts.filter((text) => !text).length;
  if (blankPageCount <= pages.length / 2) return undefined;
  return `${blankPageCount} of its ${pages.length} pages have no text: they are probably scanned. The others were read. ${OCR_REMEDY}`;
}

function getUnmappedShare(text: string): number {
  return text.replace(/[^\p{Cc}\p{Co}\ufffd]+/gu, '').length / text.length;
}

/** Returns "page 2" or "pages 2, 5" for the pages whose flag is set, or '' for none. */
function formatPageNumbers(flags: boolean[]): string {
  const numbers = flags.flatMap((isSet, i) => (isSet ? i + 1 : []));
  if (numbers.length === 0) return '';
  const suffix = numbers.length > MAX_LISTED_PAGES ? ` and ${numbers.length - MAX_LISTED_PAGES} more` : '';
  return `${numbers.length === 1 ? 'page' : 'pages'} ${numbers.slice(0, MAX_LISTED_PAGES).join(', ')}${suffix}`;
}
