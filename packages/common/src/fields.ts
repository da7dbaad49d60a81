import type { Document } from './document.ts';
import { TermwiseError } from './errors.ts';
import { limits } from './limits.ts';

export type Scalar = string | number | boolean;

/**
 * Flattens a document to its scalar values by field, excluding `id`. Nested field names are joined with dots, and array
 * elements become values of one field.
 * @throws TermwiseError `input` for a value that JSON cannot represent; `limit` if the document exceeds `limits`.
 */
export function flattenFields(document: Document): Map<string, Scalar[]> {
  const fields = new Map<string, Scalar[]>();
  let characterCount = 0;

  function visitValue(name: string, value: unknown, depth: number): void {
    if (value === null || value === undefined) return;
    if (depth > limits.nesting) throw createLimitError(document, `is nested more than ${limits.nesting} levels deep`);
    if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) {
      characterCount += typeof value === 'string' ? value.length : 1;
      const values = fields.get(name);
      if (values) values.push(value as Scalar);
      else fields.set(name, [value as Scalar]);
    } else if (Array.isArray(value)) for (const element of value) visitValue(name, element, depth + 1);
    else if (value instanceof Date && value.toJSON()) visitValue(name, value.toJSON(), depth);
    else if (Object.prototype.toString.call(value) === '[object Object]') {
      for (const [key, nestedValue] of Object.entries(value)) visitValue(`${name}.${key}`, nestedValue, depth + 1);
    } else {
      throw createDocumentError(
        document,
        `has a value in "${name}" that JSON cannot represent. Use a string, number, list or object`,
      );
    }
  }

  for (const name of Object.keys(document)) if (name !== 'id') visitValue(name, document[name], 1);
  if (characterCount > limits.documentLength) {
    throw createLimitError(document, `has more than ${limits.documentLength.toLocaleString('en')} characters`);
  }
  if (fields.size > limits.fields) throw createLimitError(document, `has more than ${limits.fields} fields`);
  return fields;
}

/** @throws TermwiseError `input` or `limit` if `value` cannot be indexed and stored without loss. */
export function checkDocument(value: unknown): asserts value is Document {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new TermwiseError('input', 'A document must be an object, such as { id: "a", text: "..." }.');
  }
  const document = value as Document;
  if (typeof document.id !== 'string' || document.id === '') {
    const actual =
      document.id === undefined ? 'missing' : document.id === '' ? 'empty' : `of type ${typeof document.id}`;
    throw new TermwiseError('input', `A document's id must be a non-empty string, but is ${actual}.`);
  }
  if (document.id.length > limits.idLength) {
    throw createLimitError(document, `has an id of more than ${limits.idLength} characters`);
  }
  if (typeof document.text !== 'string') {
    throw createDocumentError(
      document,
      `has no string in "text" (its keys are ${Object.keys(document).join(', ')}). Set "text" to a string`,
    );
  }
  for (const name of ['title', '$source', '$stamp']) {
    if (typeof (document[name] ?? '') !== 'string') throw createDocumentError(document, `needs a string in "${name}"`);
  }
  checkList(document, '$pages', Number.isInteger, 'offsets');
  checkList(document, '$pageLabels', (label) => typeof label === 'string', 'strings');
  checkList(document, '$headings', isSpan, '[start, end] offsets');
  checkList(document, '$headingLevels', Number.isInteger, 'integers');
  checkList(document, '$anchors', (anchor) => typeof anchor === 'string', 'strings');
  checkValueCount(document);
  flattenFields(document);
}

/** It is separate from `flattenFields`, which also runs on documents that were stored before this limit existed. */
function checkValueCount(document: Document): void {
  let valueCount = 0;
  function visitContainer(container: object, depth: number): void {
    const values = Array.isArray(container) ? container : Object.values(container);
    valueCount += values.length || 1;
    if (valueCount > limits.documentValues) {
      throw createLimitError(document, `has more than ${limits.documentValues.toLocaleString('en')} values`);
    }
    if (depth > limits.nesting) throw createLimitError(document, `is nested more than ${limits.nesting} levels deep`);
    for (const value of values) {
      if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)) visitContainer(value, depth + 1);
    }
  }
  visitContainer(document, 0);
}

function isSpan(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

function checkList(
  document: Document,
  name: string,
  isElement: (value: unknown) => boolean,
  elementDescription: string,
): void {
  const list = document[name];
  if (list !== undefined && !(Array.isArray(list) && list.every(isElement))) {
    throw createDocumentError(document, `needs a list of ${elementDescription} in "${name}"`);
  }
}

function createDocumentError({ id }: Document, cause: string, code: 'input' | 'limit' = 'input'): TermwiseError {
  return new TermwiseError(code, `Document ${JSON.stringify(id.slice(0, 80))} ${cause}.`);
}

function createLimitError(document: Document, cause: string): TermwiseError {
  return createDocumentError(document, `${cause}, which is the limit. Split or simplify it`, 'limit');
}
