import type { OpenOptions } from '@termwise/client';
import {
  Analyzer,
  CollectionStatistics,
  type IndexTerm,
  loadModels,
  rankTerms,
  type TermOptions,
  validateTermOptions,
} from '@termwise/ingest';
import { checkOpenOptions } from '../setup.ts';
import { collectDocuments, type InputDocument, type InputDocuments, toValidDocument } from './input-documents.ts';
import { addDefaultEmbedder } from './term-embedder.ts';

export type ModelOptions = Pick<OpenOptions, 'model' | 'language'>;
export type ExtractOptions = TermOptions & ModelOptions;

/**
 * Returns the index terms of one text or document by descending weight; 20 by default. No index is required.
 * @throws TermwiseError with code `usage` for invalid options, or `limit` if the text is too long.
 * @example const terms = await extractTerms('A wing stalls when its angle of attack...', { limit: 10 });
 */
export async function extractTerms(
  document: string | InputDocument,
  options: ExtractOptions = {},
): Promise<IndexTerm[]> {
  const validated = toValidDocument(typeof document === 'string' ? { text: document } : document, 1);
  return rankTerms(await createAnalyzer(options), validated, await addDefaultEmbedder(options));
}

/**
 * Yields the index terms of each document, weighted against the others. All documents are buffered in memory.
 * @throws TermwiseError with code `usage` for invalid options, or `limit` if the input is too long.
 * @example for await (const { id, terms } of extractCollectionTerms(readDocuments('papers'))) console.log(id, terms);
 */
export async function* extractCollectionTerms(
  documents: InputDocuments,
  options: ExtractOptions = {},
): AsyncGenerator<{ id: string; terms: IndexTerm[] }> {
  validateTermOptions(options);
  const analyzer = await createAnalyzer(options);
  const collection = await collectDocuments(documents);
  const statistics = collection.length > 1 ? CollectionStatistics.fromDocuments(analyzer, collection) : undefined;
  const rankingOptions = await addDefaultEmbedder(options);
  for (const document of collection)
    yield { id: document.id, terms: await rankTerms(analyzer, document, rankingOptions, statistics) };
}

export async function createAnalyzer({ model, language = 'en' }: ModelOptions): Promise<Analyzer> {
  checkOpenOptions({ model, language });
  return new Analyzer(await loadModels(model), language);
}
