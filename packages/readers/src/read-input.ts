import { type Document, TermwiseError } from '@termwise/common';
import { removeBanner } from './banners.ts';
import { type PeekedStream, readAllBytes } from './bytes.ts';
import { readContent } from './content.ts';
import { getExtension, isArchive } from './detect-format.ts';
import { getFileFields, getNameField } from './file-fields.ts';
import { type OpenInput, openInput } from './open-input.ts';
import { createProblem, reportProblem, toProblem, UnsupportedFileError } from './problems.ts';
import { convertRecords, copyFields, hashText } from './records.ts';
import {
  type Content,
  type DocumentEntry,
  FORMATS,
  type Format,
  type Input,
  type ParsedRecord,
  type ReadOptions,
  type ReadResult,
} from './types.ts';

/** Increment it when a reader's output changes, so that `indexFiles` reads indexed files again. */
export const READER_VERSION = 2;

type RecordParser = (stream: PeekedStream, options: ReadOptions, input: Input) => AsyncIterable<ParsedRecord[]>;

/** Each parser is imported on first use. */
const RECORD_PARSERS: Partial<Record<Format, () => Promise<RecordParser>>> = {
  jsonl: async () => (await import('./formats/json-lines.ts')).parseJsonLines,
  json: async () => (await import('./formats/json.ts')).parseJson,
  csv: async () => (await import('./tables/delimited-text.ts')).parseDelimitedText,
  tsv: async () => (await import('./tables/delimited-text.ts')).parseDelimitedText,
  xml: async () => (await import('./formats/xml.ts')).parseXmlRecords,
  trec: async () => (await import('./formats/trec.ts')).parseTrec,
  smart: async () => (await import('./formats/smart.ts')).parseSmart,
};

const TABLE_FORMAT = /^(csv|tsv|xlsx|ods)$/;

/** Throws a `usage` error if `format` or `encoding` is unknown. */
export function checkReadOptions({ format, encoding }: ReadOptions): void {
  if (format !== undefined && !FORMATS.includes(format)) {
    throw new TermwiseError('usage', `format must be one of ${FORMATS.join(', ')}, but is "${format}".`);
  }
  try {
    new TextDecoder(encoding);
  } catch {
    throw new TermwiseError(
      'usage',
      `encoding must be a label such as windows-1252 or utf-16le, but is "${encoding}".`,
    );
  }
}

/** Yields the documents of `input` in batches. Errors in the input are passed to `options.onProblem`. */
export async function* readInput(input: Input, options: ReadOptions): AsyncGenerator<DocumentEntry[]> {
  for await (const batch of parseInput(input, options)) {
    options.signal?.throwIfAborted();
    const entries: DocumentEntry[] = [];
    for (const result of batch) {
      if ('document' in result) entries.push(result);
      else reportProblem(options, result);
    }
    if (entries.length > 0) yield entries;
  }
}

async function* parseInput(input: Input, options: ReadOptions): AsyncGenerator<ReadResult[]> {
  let stream: OpenInput | undefined;
  let isEmpty = true;
  try {
    stream = await openInput(input, options);
    for await (const batch of isArchive(stream.format)
      ? parseArchive(stream, input, options)
      : addFileFields(parseFile(stream, input, options), input, stream.format)) {
      isEmpty &&= batch.length === 0;
      yield batch;
    }
    if (isEmpty) options.onIgnore?.(input.file);
  } catch (error) {
    options.signal?.throwIfAborted();
    const isUnsupported = error instanceof UnsupportedFileError;
    // JSON or XML without records, such as a settings file.
    if (isUnsupported && input.isIncluded && stream) yield* parseInput(input, { ...options, format: 'text' });
    else if (isUnsupported && !input.isExplicit) options.onIgnore?.(input.file);
    else yield [toProblem(input.file, error)];
  } finally {
    await stream?.close();
  }
}

async function* parseArchive(stream: OpenInput, archive: Input, options: ReadOptions): AsyncGenerator<ReadResult[]> {
  // Nested archives would multiply the limit on decompressed size.
  if (archive.isInArchive) return;
  const { readArchiveMembers } = await import('./formats/archive.ts');
  const format = isArchive(options.format) ? undefined : options.format;
  for await (const member of readArchiveMembers(stream, archive)) yield* parseInput(member, { ...options, format });
}

async function* addFileFields(
  batches: AsyncIterable<ReadResult[]>,
  input: Input,
  format: Format,
): AsyncGenerator<ReadResult[]> {
  const fileFields = getFileFields(input, format);
  let isFirst = true;
  for await (const batch of batches) {
    for (const result of batch) {
      // An exported document has a `$source`, and retains the fields of that file.
      if (!('document' in result) || result.document.$source !== undefined) continue;
      const representsFile = result.document.id === input.name || (isFirst && TABLE_FORMAT.test(format));
      Object.assign(result.document, representsFile && getNameField(input, format), fileFields);
      isFirst = false;
    }
    yield batch;
  }
}

async function* parseFile(stream: OpenInput, input: Input, options: ReadOptions): AsyncGenerator<ReadResult[]> {
  const { format } = stream;
  const parseRecords = await RECORD_PARSERS[format]?.();
  if (parseRecords) return yield* convertRecords(parseRecords(stream, options, input), input, options);
  if (format === 'eml' || format === 'mbox') {
    return yield* (await import('./mail/read-mail.ts')).readMail(stream, input, options, parseInput);
  }
  const request = { format, extension: getExtension(input.file), bytes: await readAllBytes(stream.bytes) };
  const { sheets, ...content } = await readContent(request, options.signal);
  if (sheets) {
    const { parseSheets } = await import('./tables/sheets.ts');
    return yield* convertRecords(parseSheets(sheets, options), input, options);
  }
  const banners = await input.getBanners?.();
  yield toSingleDocument(banners ? removeBanner(content, banners) : content, input);
}

function toSingleDocument(content: Content, { file, name, isPipe }: Input): ReadResult[] {
  const { fields = {}, problem, title, text, ...layout } = content;
  const problems = problem ? [createProblem(file, undefined, problem)] : [];
  if (!title && !text.trim()) return problems;
  // Piped texts have no file name, so their ids derive from their content.
  const id = isPipe ? `${name}#${hashText(text)}` : name;
  const document: Document = { id, ...(title && { title }), text };
  return [...problems, { document: Object.assign(copyFields(document, fields), layout), file }];
}
