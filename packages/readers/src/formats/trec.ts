import { limits } from '@termwise/common';
import { decodeHTMLStrict } from 'entities';
import { Parser } from 'htmlparser2';
import type { PeekedStream } from '../bytes.ts';
import { parseHtml } from '../markup/html.ts';
import { createNestingError, createSizeError, INVALID_UTF8_MESSAGE, ReadError } from '../problems.ts';
import { setField } from '../records.ts';
import { collapseWhitespace } from '../text-builder.ts';
import { readFileLines } from '../text-decoding.ts';
import type { Fields, ParsedRecord } from '../types.ts';

/** Tag names differ among the sources of the TREC disks. */
const TITLE_TAG = /^(title|headline|head|hl|ti|doctitle|ttl)$/;
const TEXT_TAG = /^(text|lp|leadpara|body)$/;
const BREAK_TAG = /^(p|br)$/;
const INLINE_TAG = /^(p|br|b|i|em|a|f)$/;
const UNCLOSED_MESSAGE = 'this <DOC> has no </DOC>. Close it, or restore the file if it is truncated.';

interface TrecRecord {
  line: number;
  markup: string;
  problem?: string;
}

/** Splits the file at <DOC> tags and parses each record separately, because the file is rarely well-formed. */
export async function* parseTrec({ bytes }: PeekedStream): AsyncGenerator<ParsedRecord[]> {
  let record: TrecRecord | undefined;
  let line = 0;
  let isBlank = true;
  let hasDocTag = false;
  for await (const lines of readFileLines(bytes)) {
    const batch: ParsedRecord[] = [];
    for (const text of lines) {
      line++;
      isBlank &&= text?.trim() === '';
      if (text === undefined) {
        if (record) record.problem = INVALID_UTF8_MESSAGE;
        else batch.push({ line, problem: INVALID_UTF8_MESSAGE });
        continue;
      }
      `${text}\n`.split(/(<\/?doc(?:\s[^<>]*)?>)/i).forEach((part, i) => {
        const isTag = i % 2 === 1;
        if (isTag && part[1] !== '/') {
          if (record) batch.push({ line: record.line, problem: record.problem ?? UNCLOSED_MESSAGE });
          record = { line, markup: part };
          hasDocTag = true;
        } else if (record && isTag) {
          batch.push(finishRecord(record));
          record = undefined;
        } else if (record) {
          if (record.markup.length <= limits.documentLength) record.markup += part;
          else record.problem ??= createSizeError('the record', limits.documentLength).message;
        } else if (/<docno>/i.test(part))
          batch.push({ line, problem: 'this <DOCNO> is outside any <DOC>. Add the tag.' });
      });
    }
    yield batch;
  }
  if (record) yield [{ line: record.line, problem: record.problem ?? UNCLOSED_MESSAGE }];
  if (!hasDocTag && !isBlank) throw new ReadError('not TREC: it has no <DOC>. Set --format.');
}

function finishRecord({ line, markup, problem }: TrecRecord): ParsedRecord {
  if (problem) return { line, problem };
  try {
    // In the web collections, a page follows the HTTP header.
    const [header, page] = markup.split(/<\/dochdr>/i, 2);
    const record = parseFields(header);
    if (!record.id) return { line, problem: 'this <DOC> has no <DOCNO>. Add one.' };
    if (page === undefined) return { line, record };
    const { fields, ...content } = parseHtml(page);
    return { line, record: { ...fields, id: record.id, url: String(record.dochdr).split(' ')[0], ...content } };
  } catch (error) {
    if (error instanceof ReadError) return { line, problem: error.message };
    throw error;
  }
}

/** Each child element of <DOC> is a field. Title and text elements may be at any depth. */
function parseFields(markup: string): Fields {
  const values = new Map([['text', '']]);
  const openFields: string[] = [];
  const appendText = (text: string): void => {
    const field = openFields.at(-1) ?? 'text';
    values.set(field, (values.get(field) ?? '') + text);
  };
  const getSeparator = (name: string): string => (INLINE_TAG.test(name) && !BREAK_TAG.test(name) ? '' : '\n\n');
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (name === 'doc') for (const [key, value] of Object.entries(attributes)) values.set(key, value);
        if (openFields.push(getFieldName(name, openFields)) > limits.markupNesting)
          throw createNestingError('tags', limits.markupNesting);
        appendText(getSeparator(name));
      },
      onclosetag(name) {
        appendText(getSeparator(name));
        openFields.pop();
      },
      ontext: appendText,
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true, decodeEntities: false },
  );
  // In SGML, "x<y" is text.
  parser.end(markup.replace(/<(?![!?]|\/?[a-z][\w:.-]*(?:\s[^<>=]*=[^<>]*|\s*\/?)>)/gi, '&lt;'));

  const fields: Fields = {};
  for (const [name, raw] of values) {
    const value = decodeHTMLStrict(raw.replaceAll('&hyph;', '-').replaceAll('&blank;', ' '));
    if (name === 'text') fields.text = value.replace(/\s+/g, normalizeWhitespace).trim();
    else if (value.trim() && name !== 'docno') setField(fields, name, collapseWhitespace(value));
  }
  if (values.has('docno')) fields.id = collapseWhitespace(decodeHTMLStrict(values.get('docno') ?? ''));
  return fields;
}

function getFieldName(name: string, openFields: string[]): string {
  if (name === 'doc' || TEXT_TAG.test(name)) return 'text';
  if (name === 'docno') return name;
  if (TITLE_TAG.test(name)) return 'title';
  return openFields.length === 1 && !INLINE_TAG.test(name) ? name : (openFields.at(-1) ?? 'text');
}

function normalizeWhitespace(whitespace: string): string {
  const first = whitespace.indexOf('\n');
  return first < 0 ? whitespace : first === whitespace.lastIndexOf('\n') ? '\n' : '\n\n';
}
