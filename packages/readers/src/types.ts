import type { Document } from '@termwise/common';

export const FORMATS = [
  'text',
  'markdown',
  'html',
  'pdf',
  'docx',
  'pptx',
  'xlsx',
  'odt',
  'odp',
  'ods',
  'epub',
  'eml',
  'mbox',
  'json',
  'jsonl',
  'csv',
  'tsv',
  'xml',
  'trec',
  'smart',
  'tar',
  'zip',
] as const;
export type Format = (typeof FORMATS)[number];

/** A file or record that could not be read. Reading continues with the remaining input. */
export interface Problem {
  file: string;
  line?: number;
  /** The location, the cause and the remedy. */
  message: string;
  /** Set if the problem is confined to a part of a mail message, and the rest of the message was read. */
  isWarning?: boolean;
}

export interface ReadOptions {
  /** The key or column of each record's id, if it has no default name. Use dots for nested keys. */
  idField?: string;
  titleField?: string;
  textField?: string;
  /** Default: detected from each file's name and first bytes. */
  format?: Format;
  /** The encoding of text files without a byte order mark, as a `TextDecoder` label. Default: as declared, or UTF-8. */
  encoding?: string;
  /** Called for each invalid file or record, which is skipped. If unset, the first problem is thrown. */
  onProblem?: (problem: Problem) => void;
  /** Called for each file that contains no documents, such as an image or an empty file. */
  onIgnore?: (file: string) => void;
  signal?: AbortSignal;
}

/** A file, a member of an archive, or a stream. */
export interface Input {
  /** The path shown in messages. */
  file: string;
  /** The id of a single-document file, and the prefix of generated record ids. */
  name: string;
  /**
   * Whether the path was listed explicitly. An unsupported file discovered in a directory is ignored instead of
   * reported.
   */
  isExplicit: boolean;
  /** Whether this is a pipe, whose name does not identify its content. */
  isPipe?: boolean;
  /** Whether the file matches an `include` pattern, so that any text is read. */
  isIncluded?: boolean;
  isInArchive?: boolean;
  /** The number of mail messages that enclose an attachment. */
  forwardingDepth?: number;
  /** The modification time, in ISO 8601. */
  modified?: string;
  /** Returns the titles that most pages of the same site share. Set for Markdown and HTML files. */
  getBanners?(): Promise<string[]>;
  openBytes(): ByteStream;
}

export type ByteStream = AsyncIterable<Uint8Array>;

/**
 * A record or a problem, with its line number. Parsers yield batches, to reduce `await` overhead. `isOnlyRecord` marks
 * a record that is the entire file.
 */
export type ParsedRecord =
  { line: number; record: unknown; isOnlyRecord?: boolean } | { line: number; problem: string };

/** A document and its location in the input. */
export interface DocumentEntry {
  document: Document;
  file: string;
  line?: number;
}

export type ReadResult = DocumentEntry | Problem;

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export interface Sheet {
  name: string;
  rows: string[][];
}

export interface Attachment {
  /** Empty if the part has no file name. */
  name: string;
  mimeType: string;
  bytes: Uint8Array;
}

export interface ParseRequest {
  format: Format;
  /** Distinguishes the dialects of a format: MDX and XHTML. */
  extension?: string;
  bytes: Uint8Array;
}

/** The result of parsing a file that is loaded in full. */
export interface Content
  extends Pick<Document, 'title' | 'text' | '$pages' | '$pageLabels' | '$headings' | '$headingLevels' | '$anchors'> {
  /** The cells of a spreadsheet, which has no `text`. */
  sheets?: Sheet[];
  attachments?: Attachment[];
  /** Front matter or metadata. */
  fields?: Record<string, unknown>;
  /** A non-fatal problem: it is reported, and the text is still indexed. */
  problem?: string;
}
