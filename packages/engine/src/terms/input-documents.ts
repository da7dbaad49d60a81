import { checkDocument, type Document, limits, TermwiseError } from '@termwise/common';
import type { TermDocument } from '@termwise/training';

/** A document that is analyzed but not stored, so its id is optional. */
export type InputDocument = Partial<Document> & Pick<Document, 'text'>;
export type InputDocuments<T = InputDocument> = Iterable<T> | AsyncIterable<T>;

/** Validates a document. The default id is its one-based `ordinal`. */
export function toValidDocument(input: unknown, ordinal: number): Document {
  const document = typeof input === 'object' && input ? { id: String(ordinal), ...input } : input;
  checkDocument(document);
  return document;
}

/** Buffers the documents in memory, because their terms are weighted against each other. */
export async function collectDocuments(documents: InputDocuments<unknown>): Promise<Document[]> {
  if (
    typeof documents !== 'object' ||
    !documents ||
    !(Symbol.iterator in documents || Symbol.asyncIterator in documents)
  ) {
    throw new TermwiseError(
      'usage',
      `documents must be an iterable or async iterable, such as [{ text: "..." }], but has type ${typeof documents}.`,
    );
  }
  const collection: Document[] = [];
  let length = 0;
  for await (const input of documents) {
    const document = toValidDocument(input, collection.length + 1);
    const documentLength = document.text.length + (document.title?.length ?? 0);
    if (documentLength > limits.termTextLength) {
      const limit = limits.termTextLength.toLocaleString('en');
      throw new TermwiseError(
        'limit',
        `${document.id}: term extraction accepts at most ${limit} characters per document, but this one has ${documentLength.toLocaleString('en')}. Split the document.`,
      );
    }
    collection.push(document);
    length += documentLength;
    if (length > limits.termCollectionLength) {
      const limit = limits.termCollectionLength.toLocaleString('en');
      throw new TermwiseError(
        'limit',
        `The documents have more than ${limit} characters in total. Pass fewer documents, or weight terms against an index.`,
      );
    }
  }
  return collection;
}

/** Reads and validates an index term corpus. `terms` may also be one string, separated by semicolons or newlines. */
export async function readTermCorpus(documents: InputDocuments<unknown>): Promise<TermDocument[]> {
  const collection = await collectDocuments(documents);
  if (!collection.length)
    throw new TermwiseError('input', 'The corpus has no documents. Provide JSON Lines with "text" and "terms".');
  return collection.map((document) => {
    const { id, title, text, $headings, marks, stems } = document;
    const throwInputError = (cause: string): never => {
      throw new TermwiseError('input', `Document "${id}": ${cause}.`);
    };
    const terms = typeof document.terms === 'string' ? document.terms.split(/[;\n]/) : document.terms;
    if (!isList(terms, isString)) {
      return throwInputError(
        `no list of strings in "terms" (its keys are ${Object.keys(document).join(', ')}). Add one, such as ["wing", "lift"]`,
      );
    }
    const isMark = (mark: unknown): mark is [number, number] =>
      Array.isArray(mark) &&
      Number.isInteger(mark[0]) &&
      Number.isInteger(mark[1]) &&
      mark[0] >= 0 &&
      mark[0] <= mark[1] &&
      mark[1] <= text.length;
    if (marks != null && !isList(marks, isMark))
      return throwInputError('each of "marks" must begin with a start and an end offset within "text"');
    if (stems != null && !isList(stems, (forms): forms is string[] => isList(forms, isString))) {
      return throwInputError('"stems" must contain a list of strings for each term');
    }
    const trimmedTerms = terms.map((term) => term.trim()).filter(Boolean);
    return { title, text, $headings, terms: trimmedTerms, marks: marks ?? undefined, stems: stems ?? undefined };
  });
}

function isString(value: unknown): value is string {
  return typeof value === 'string';
}

function isList<T>(value: unknown, isElement: (element: unknown) => element is T): value is T[] {
  return Array.isArray(value) && value.every(isElement);
}
