import { findRoleKeys, getFieldRole } from './field-names.ts';
import { TextBuilder } from './text-builder.ts';
import { type Fields, isFields } from './types.ts';

const PARAGRAPH_LIST_KEY = /^(paragraphs|sections|back_matter)$/i;
const HEADING_KEYS = ['section', 'heading', 'title'];

/**
 * Converts a record whose text is in lists of paragraph objects, as a parsed paper's is, to one with a `text`.
 * Returns `undefined` for any other record.
 */
export function joinParagraphs(record: Fields): Fields | undefined {
  const entries = Object.entries(record);
  if (!entries.some(([key, value]) => isParagraphList(key, value))) return undefined;
  const builder = new TextBuilder();
  const otherEntries: [string, unknown][] = [];
  let lastHeading: unknown;
  for (const [key, value] of entries) {
    if (typeof value === 'string' && getFieldRole(key) === 'text') builder.add(value);
    else if (!isParagraphList(key, value)) otherEntries.push([key, toListIfNumbered(value)]);
    else {
      for (const paragraph of value) {
        const heading = HEADING_KEYS.map((name) => paragraph[name]).find((name) => typeof name === 'string');
        if (heading && heading !== lastHeading) builder.add(heading, { level: 1 });
        lastHeading = heading;
        builder.add(getParagraphText(paragraph) ?? '');
      }
    }
  }
  const title = isFields(record.metadata) ? record.metadata.title : undefined;
  const hasTitle = findRoleKeys('title', Object.keys(record)).length > 0;
  return { ...(!hasTitle && title ? { title } : {}), ...Object.fromEntries(otherEntries), ...builder.finish() };
}

/** Objects with ids are separate records. */
function isParagraphList(key: string, value: unknown): value is Fields[] {
  if (!Array.isArray(value) || value.length === 0) return false;
  if (getFieldRole(key) !== 'text' && !PARAGRAPH_LIST_KEY.test(key)) return false;
  return value.every(
    (item) =>
      isFields(item) && getParagraphText(item) !== undefined && findRoleKeys('id', Object.keys(item)).length === 0,
  );
}

function getParagraphText(paragraph: Fields): string | undefined {
  const text = paragraph[findRoleKeys('text', Object.keys(paragraph))[0]];
  return typeof text === 'string' ? text : undefined;
}

/** A bibliography keyed by BIBREF0, BIBREF1... would otherwise exceed the limit on the number of fields. */
function toListIfNumbered(value: unknown): unknown {
  const isNumbered = isFields(value) && Object.entries(value).every(([key, item]) => /\d$/.test(key) && isFields(item));
  return isNumbered ? Object.values(value) : value;
}
