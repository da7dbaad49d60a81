import { basename, extname } from 'node:path';
import { getFieldRole } from './field-names.ts';
import { INVALID_UTF8_MESSAGE, ReadError, UnsupportedFileError } from './problems.ts';
import { FORMATS, type Format, type Input } from './types.ts';

const FORMAT_EXTENSIONS: Partial<Record<Format, RegExp>> = {
  text: /^(txt|text|rst)$/,
  markdown: /^(md|markdown|mdown|mkd|mdx|rmd|qmd)$/,
  html: /^([sx]?html?|xht)$/,
  pdf: /^pdf$/,
  docx: /^do[ct][xm]$/,
  pptx: /^pp[ts][xm]$/,
  xlsx: /^xls[xm]$/,
  odt: /^o[dt]t$/,
  odp: /^od[pg]$/,
  ods: /^ods$/,
  epub: /^epub$/,
  eml: /^(eml|mht|mhtml)$/,
  mbox: /^mbo?x$/,
  json: /^json$/,
  jsonl: /^(jsonl|ndjson|jsonlines)$/,
  csv: /^csv$/,
  tsv: /^(tsv|tab)$/,
  trec: /^trec(text|web)?$/,
  tar: /^(tar|tgz)$/,
  zip: /^zip$/,
};

/** The `mimetype` member, or a member's path, that identifies a ZIP container by its first bytes. */
const CONTAINER_SIGNATURES: Partial<Record<Format, RegExp>> = {
  epub: /^.{30}mimetype.{0,40}application\/epub/s,
  odt: /^.{30}mimetype.{0,80}opendocument\.text/s,
  odp: /^.{30}mimetype.{0,80}opendocument\.presentation/s,
  ods: /^.{30}mimetype.{0,80}opendocument\.spreadsheet/s,
  docx: /\0word\//,
  pptx: /\0ppt\//,
  xlsx: /\0xl\//,
};

/** Source code and configuration: text, but not documents unless listed explicitly or included by a pattern. */
const SOURCE_CODE_EXTENSION =
  /^([cm]?[jt]sx?|s?css|less|map|lock|py|rb|pl|pm|php|sh|bat|c|cc|cpp|h|hpp|cs|java|go|rs|sql|ya?ml|toml|ini|dtd|xs[dl]|xslt|inv)$/;
/** Markup that has no parser here and is meaningless as plain text. */
const UNSUPPORTED_EXTENSION = /^(svgz?|xpm|xbm|e?ps|rtf|ipynb|pem|drawio)$/;
const LEGACY_OFFICE_EXTENSION = /^(doc|xls|ppt|msg)$/;

export function getExtension(file: string): string {
  return extname(basename(file).toLowerCase().replace(/\.gz$/, '')).slice(1);
}

export function detectFormatByName(file: string): Format | undefined {
  const extension = getExtension(file);
  return FORMATS.find((format) => FORMAT_EXTENSIONS[format]?.test(extension));
}

/** Detects a binary format by its signature, or else by the file name. */
export function detectBinaryFormat({ file, isExplicit }: Input, head: Buffer): Format | undefined {
  const signature = head.toString('latin1', 0, 5);
  if (signature === '%PDF-') return 'pdf';
  if (/^ustar[\0 ]/.test(head.toString('latin1', 257, 263))) return 'tar';
  if (signature.startsWith('\x1f\x9d'))
    throw new ReadError('compressed with Unix compress. Decompress it with gzip -d.');
  const format = detectFormatByName(file);
  if (isBinary(format)) return format;
  if (signature.startsWith('\xd0\xcf') && (format || LEGACY_OFFICE_EXTENSION.test(getExtension(file)))) {
    throw new UnsupportedFileError('in a legacy Office format. Save it as .docx, .xlsx, .pptx or .eml.');
  }
  // Programs and their packages are ZIP files too, so a file in a directory needs a document's extension.
  if (!signature.startsWith('PK\x03\x04') || !(isExplicit || format)) return undefined;
  const content = head.toString('latin1');
  return FORMATS.find((candidate) => CONTAINER_SIGNATURES[candidate]?.test(content)) ?? 'zip';
}

export function isBinary(format: Format | undefined): boolean {
  return format === 'pdf' || isArchive(format) || (format !== undefined && format in CONTAINER_SIGNATURES);
}

export function isArchive(format: Format | undefined): boolean {
  return format === 'tar' || format === 'zip';
}

/** Detects a text format. Test collections and Maildir messages have arbitrary names, so `head` is inspected too. */
export function detectTextFormat(input: Input, head: string, formatOption?: Format): Format {
  const { file, isExplicit, isIncluded, isPipe } = input;
  const extension = getExtension(file);
  // A `format` option for a directory does not apply to its images.
  const nameFormat = detectFormatByName(file) ?? (isExplicit ? formatOption : undefined);
  const isSourceCode = SOURCE_CODE_EXTENSION.test(extension);
  const isSelected = isIncluded || (isSourceCode && (isExplicit || formatOption === 'text'));
  const isPlainText = !nameFormat && (isSourceCode || UNSUPPORTED_EXTENSION.test(extension));
  if (isPlainText && !isSelected) throw createUnknownFormatError();
  if (isBinaryData(head)) throw nameFormat ? new ReadError(INVALID_UTF8_MESSAGE) : createUnknownFormatError();
  if (formatOption) return formatOption;
  if (isPlainText && isIncluded) return 'text';

  const prefix = head.trimStart();
  if (nameFormat === 'json' || nameFormat === 'jsonl') return detectJsonFormat(prefix) ?? nameFormat;
  if (nameFormat && nameFormat !== 'text') return nameFormat;
  if (/^From \S.*[\r\n]+[\w-]+:/.test(prefix) && hasMailHeader(prefix.replace(/^.*\s+/, ''))) return 'mbox';
  // A memo in a `.txt` file may begin with From: and Subject: too.
  if (hasMailHeader(prefix) && (!nameFormat || /^(MIME-Version|Message-ID):/im.test(prefix))) return 'eml';
  if (/^\.I[ \t]+\S+[ \t]*[\r\n]+\.[A-Z]\s/.test(prefix)) return 'smart';
  if (prefix[0] === '<' && /<doc[\s>]/i.test(prefix) && /<docno[\s>]|<doc\s+id=/i.test(prefix)) return 'trec';
  if (/^(<\?xml[^>]*>\s*)?<(!doctype html|html[\s>])/i.test(prefix)) return 'html';
  if (/^(xml|sgml?|rss|atom)$/.test(extension) || /^<(\?xml|!doctype)/i.test(prefix)) return 'xml';
  const json = detectJsonFormat(prefix) ?? (/^\{\s*"/.test(prefix) ? 'json' : undefined);
  if (json === 'jsonl' || (json && isPipe)) return json;
  return hasTableHeader(prefix) ? 'csv' : 'text';
}

function createUnknownFormatError(): UnsupportedFileError {
  return new UnsupportedFileError(
    `not in a format that Termwise reads. Convert it to one of these: ${FORMATS.join(', ')}.`,
  );
}

/** Text has few control characters; executables, images and undeclared UTF-16 have many. */
function isBinaryData(head: string): boolean {
  const sample = head.slice(0, 4096);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what is counted
  const controlCount = sample.match(/[\0-\x07\x0e-\x1a]/g)?.length ?? 0;
  return controlCount > 2 && controlCount > sample.length * 0.02;
}

function hasMailHeader(prefix: string): boolean {
  if (!/^[\w-]+:/.test(prefix)) return false;
  const [header] = prefix.split(/\n\r*\n/, 1);
  return /^From:/im.test(header) && /^(Date|Subject|Message-ID|Received):/im.test(header);
}

/** JSON Lines is often saved as `.json`, and vice versa. */
function detectJsonFormat(prefix: string): Format | undefined {
  if (/^\{ *".*[\r\n]\s*\{/.test(prefix) && /^.*\},?[ \t]*[\r\n]/.test(prefix)) return 'jsonl';
  return /^(\[\s*\{|\{[ \t]*[\r\n]\s*")/.test(prefix) ? 'json' : undefined;
}

/** Detects a table in a pipe or a `.txt` file by a header with a text column and an id or title column. */
function hasTableHeader(prefix: string): boolean {
  const names = prefix.split(/[\r\n]/, 1)[0].split(/[,;\t]/);
  const columnRoles = names.map(getFieldRole);
  return (
    columnRoles.includes('text') &&
    (columnRoles.includes('id') || (columnRoles.includes('title') && !/, /.test(names.join())))
  );
}
