import type { AnySearchIndex } from '@termwise/client';
import {
  decodeTrecId,
  type FailureAnalysis,
  findMissedDocuments,
  type Judgments,
  type MissedDocument,
  type MissedDocumentOptions,
  type Run,
  type TopicAnalysis,
} from '@termwise/eval';
import type { SearchOptions } from '@termwise/query';

export interface FailureAnalysisOptions extends MissedDocumentOptions {
  /** With `topics`, supplies the weighted terms, the documents' titles, and the terms that each document lacks. */
  index?: AnySearchIndex;
  /** The options with which `index` weights each topic's terms, such as `ranking`. */
  search?: SearchOptions;
}

/**
 * Lists, for each judged topic, the relevant documents that `runs` missed.
 * @throws TermwiseError `usage` for an invalid option.
 * @example comparison.failureAnalysis = await analyzeFailures(judgments, runs, { topics, index });
 */
export async function analyzeFailures(
  judgments: Judgments,
  runs: Run[],
  { index, search = {}, ...options }: FailureAnalysisOptions = {},
): Promise<FailureAnalysis> {
  const analysis = findMissedDocuments(judgments, runs, options);
  if (index) for (const topic of analysis.topics) await addQueryTerms(index, topic, search);
  return analysis;
}

async function addQueryTerms(index: AnySearchIndex, topic: TopicAnalysis, search: SearchOptions): Promise<void> {
  if (!topic.text) return;
  const { ranking, fields } = search;
  const lexicalOptions: SearchOptions = { syntax: false, snippets: false, mode: 'lexical', crossEncoder: false };
  const { terms } = await index.search(topic.text, { ...search, ...lexicalOptions, feedback: false, limit: 1 });
  topic.terms = terms.toSorted((a, b) => b.weight - a.weight);

  const documentsById = await loadDocuments(index, topic.missed);
  const within = [...documentsById.keys()];
  if (within.length === 0) return;
  // Each term has its own search, because an explanation may cover only the best section of a document.
  for (const { term } of topic.terms) {
    const options = { ranking, fields, ...lexicalOptions, within, limit: within.length, explain: true };
    const { hits } = await index.search([{ term, weight: 1 }], options);
    const matches = hits.filter(({ explanation }) =>
      explanation?.some((part) => part.term === term && part.frequency > 0),
    );
    const matchedIds = new Set(matches.map(({ id }) => id));
    for (const [id, document] of documentsById) if (!matchedIds.has(id)) document.missingTerms?.push(term);
  }
}

/** Sets each document's `isIndexed` and `title`, and returns the indexed ones by their ids in the index. */
async function loadDocuments(index: AnySearchIndex, missed: MissedDocument[]): Promise<Map<string, MissedDocument>> {
  const documentsById = new Map<string, MissedDocument>();
  for (const document of missed) {
    const stored = (await Promise.all(decodeTrecId(document.id).map((id) => index.get(id)))).find(Boolean);
    document.isIndexed = stored !== undefined;
    if (stored) documentsById.set(stored.id, Object.assign(document, { title: stored.title, missingTerms: [] }));
  }
  return documentsById;
}
