import {
  checkDocument,
  checkOptionNames,
  type Document,
  flattenFields,
  iterateUntilAborted,
  type OptionNames,
  TermwiseError,
} from '@termwise/common';
import type { TermOptions } from '@termwise/ingest';
import type { AddOptions, DocumentUpdate } from './search-index.ts';

type DocumentSource = Iterable<Document> | AsyncIterable<Document>;

const ADD_OPTION_NAMES: OptionNames<AddOptions> = { batches: true, onCommit: true, signal: true };
const TERM_OPTION_NAMES: OptionNames<TermOptions> = {
  by: true,
  limit: true,
  alpha: true,
  corrections: true,
  vocabulary: true,
  semantic: true,
};

/**
 * Wraps the argument of `add` so that each document is validated when it is consumed.
 * An array is copied immediately, because the caller may mutate it while the write is queued.
 */
export function validateDocuments(documents: DocumentSource, options: AddOptions = {}): AsyncIterable<Document> {
  checkOptionNames(options, ADD_OPTION_NAMES);
  const { signal } = options;
  if (!isObject(documents) || !(Symbol.iterator in documents || Symbol.asyncIterator in documents)) {
    throw new TermwiseError(
      'usage',
      `add: documents must be an array or a stream, such as [{ id: "a", text: "..." }], but is ${describeType(documents)}.`,
    );
  }
  const source = Array.isArray(documents) ? documents.map(copyOwnProperties) : documents;
  const validated = (async function* () {
    for await (const input of source) {
      const document = copyOwnProperties(input);
      checkDocument(document);
      yield document;
    }
  })();
  return signal ? iterateUntilAborted(validated, signal) : validated;
}

/** Copies the argument of `update`, and rejects values that JSON would change: NaN would become null, a removal. */
export function validateUpdates(updates: Iterable<DocumentUpdate>): DocumentUpdate[] {
  if (!isObject(updates) || !(Symbol.iterator in updates)) {
    const expected = 'an array, such as [{ id: "a", price: 5 }]';
    throw new TermwiseError('usage', `update: updates must be ${expected}, but is ${describeType(updates)}.`);
  }
  return Array.from(updates, (input, index) => {
    const update = { ...input };
    checkString(`updates[${index}].id`, update.id);
    flattenFields(update as Document);
    return update;
  });
}

export function checkTermOptionNames(options: TermOptions | undefined): void {
  checkOptionNames(options, TERM_OPTION_NAMES);
}

/** Drops getters and an inherited `toJSON`, which would make the stored value differ from the validated one. */
function copyOwnProperties(value: unknown): unknown {
  return isObject(value) && !Array.isArray(value) ? { ...value } : value;
}

/** Copies an iterable of strings. A bare string is rejected: iterating over it would yield its characters. */
export function toStringArray(name: string, values: Iterable<string>): string[] {
  if (!isObject(values) || !(Symbol.iterator in values)) {
    throw new TermwiseError(
      'usage',
      `${name} must be an array of strings, such as ["a", "b"], but is ${describeType(values)}.`,
    );
  }
  const strings = [...values];
  for (const [index, value] of strings.entries()) checkString(`${name}[${index}]`, value);
  return strings;
}

export function checkString(name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') {
    throw new TermwiseError('usage', `${name} must be a string, but is ${describeType(value)}.`);
  }
}

export function createClosedError(location: string): TermwiseError {
  return new TermwiseError('closed', `The index ${location} is closed. Open it again.`);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function describeType(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (isObject(value)) return 'an object';
  return typeof value === 'string' || typeof value === 'function' ? `a ${typeof value}` : String(value);
}
