import * as indexingAids from '@termwise/indexing-aids';
import * as ingest from '@termwise/ingest';
import { createAnalyzer, type ModelOptions } from './extract-terms.ts';
import { collectDocuments, type InputDocument, type InputDocuments } from './input-documents.ts';
import { addDefaultEmbedder } from './term-embedder.ts';

export type StructureOptions = indexingAids.StructureOptions & ModelOptions;
export type BookIndexOptions = indexingAids.BookIndexOptions & ModelOptions;

export interface SummarySentence {
  /** With whitespace collapsed to single spaces. */
  text: string;
  /** Offsets in the document's text. */
  start: number;
  end: number;
  density: number;
}

/**
 * Returns a text's weighted term spans, and the density of its sentences and paragraphs.
 * @throws TermwiseError with code `usage` for invalid options, or `limit` if the text is too long.
 * @example const { spans, paragraphs } = await termStructure('A wing stalls when its angle of attack...');
 */
export async function termStructure(
  document: string | InputDocument,
  options: StructureOptions = {},
): Promise<indexingAids.TermStructure> {
  const structures = termStructures([typeof document === 'string' ? { text: document } : document], options);
  return (await structures.next()).value as indexingAids.TermStructure;
}

/**
 * Yields the structure of each document, with its terms weighted against the other documents.
 * @example for await (const { id, density } of termStructures(readDocuments(['papers']))) console.log(id, density);
 */
export async function* termStructures(
  documents: InputDocuments,
  options: StructureOptions = {},
): AsyncGenerator<indexingAids.TermStructure> {
  ingest.validateTermOptions(options);
  const analyzer = await createAnalyzer(options);
  const collection = await collectDocuments(documents);
  const statistics =
    collection.length > 1 ? ingest.CollectionStatistics.fromDocuments(analyzer, collection) : undefined;
  for (const document of collection)
    yield await indexingAids.buildTermStructure(analyzer, document, await addDefaultEmbedder(options), statistics);
}

/**
 * Returns the densest non-redundant sentences in text order: by default a quarter of the text, and at most 5.
 * @throws TermwiseError with code `usage` for invalid options, or `limit` if the text is too long.
 * @example for (const { text } of await summarize(article, { sentences: 3 })) console.log(text);
 */
export async function summarize(
  document: string | InputDocument,
  options: StructureOptions = {},
): Promise<SummarySentence[]> {
  return getSummarySentences(await termStructure(document, options));
}

/**
 * Resolves a structure's `summary` spans to sentences.
 * @example getSummarySentences(await index.structure('notes/stall.md'));
 */
export function getSummarySentences({ text, sentences, summary }: indexingAids.TermStructure): SummarySentence[] {
  const summaryOffsets = new Set(summary.map(([start]) => start));
  return sentences
    .filter(({ start }) => summaryOffsets.has(start))
    .map((sentence) => ({ text: text.slice(sentence.start, sentence.end).replace(/\s+/g, ' '), ...sentence }));
}

/**
 * Builds a back-of-the-book index of a long text or of its chapters. The default `model` is `book`.
 * @throws TermwiseError with code `input` if the book has no text or no index terms.
 * @example const { entries } = await bookIndex(readDocuments(['chapters']), { corrections: 'drop: example' });
 */
export async function bookIndex(
  book: string | InputDocuments,
  options: BookIndexOptions = {},
): Promise<indexingAids.BookIndex> {
  ingest.validateTermOptions(options);
  const analyzer = await createAnalyzer({ ...options, model: options.model ?? 'book' });
  return indexingAids.buildBookIndex(
    analyzer,
    await collectDocuments(typeof book === 'string' ? [{ text: book }] : book),
    options,
  );
}
