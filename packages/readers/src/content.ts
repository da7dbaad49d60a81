import { getErrorMessage, limits } from '@termwise/common';
import { ReadError } from './problems.ts';
import { decodeText } from './text-decoding.ts';
import type { Content, Format, ParseRequest } from './types.ts';

type ContentParser = (request: ParseRequest) => Content | Promise<Content>;

/** Markup and mail up to this size are parsed on the calling thread: their time and memory are negligible. */
const MAX_INLINE_BYTES = 2_000_000;

/** Parses a file that is loaded in full. A parser that might not terminate runs in a worker thread with a timeout. */
export async function readContent(request: ParseRequest, signal?: AbortSignal): Promise<Content> {
  const { format, bytes } = request;
  if (bytes.length === 0) return { text: '' };
  const isInline = format === 'text' || (/^(html|markdown|eml)$/.test(format) && bytes.length <= MAX_INLINE_BYTES);
  if (isInline) return parseContent(request);
  const { parseInThread } = await import('./parser-thread.ts');
  const timeoutSeconds = limits.parseSeconds + Math.floor((limits.parseSecondsPerMegabyte * bytes.length) / 1e6);
  return parseInThread(request, timeoutSeconds, signal);
}

export async function parseContent(request: ParseRequest): Promise<Content> {
  const parseRequest = await loadParser(request.format).catch((error) => {
    throw new ReadError(`the ${request.format} parser did not load (${getErrorMessage(error)}). Reinstall Termwise.`);
  });
  return parseRequest(request);
}

async function loadParser(format: Format): Promise<ContentParser> {
  if (format === 'html') {
    const { parseHtml } = await import('./markup/html.ts');
    return ({ bytes, extension }) => parseHtml(decodeText(bytes), extension?.startsWith('xht') || undefined);
  }
  if (format === 'markdown') {
    const { parseMarkdown } = await import('./markup/markdown.ts');
    return ({ bytes, extension }) => parseMarkdown(decodeText(bytes), extension === 'mdx');
  }
  const parseBytes = await loadByteParser(format);
  return ({ bytes }) => parseBytes(bytes);
}

async function loadByteParser(format: Format): Promise<(bytes: Uint8Array) => Content | Promise<Content>> {
  switch (format) {
    case 'pdf':
      return (await import('./pdf/parse-pdf.ts')).parsePdf;
    case 'docx':
      return (await import('./office/docx.ts')).parseDocx;
    case 'pptx':
      return (await import('./office/pptx.ts')).parsePptx;
    case 'xlsx':
      return (await import('./office/spreadsheets.ts')).parseXlsx;
    case 'ods':
      return (await import('./office/spreadsheets.ts')).parseOds;
    case 'odt':
    case 'odp':
      return (await import('./office/open-document.ts')).parseOpenDocument;
    case 'epub':
      return (await import('./office/epub.ts')).parseEpub;
    case 'eml':
      return (await import('./mail/message.ts')).parseMessage;
    default: {
      const { parseText } = await import('./formats/text.ts');
      return (bytes) => parseText(decodeText(bytes));
    }
  }
}
