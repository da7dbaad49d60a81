import type { Analyzer } from '@termwise/ingest';
import { countDocumentsInScope } from '../filters/scope.ts';
import { createTerm } from '../planner/query-terms.ts';
import type { Matching, Searcher, Term } from '../searcher.ts';
import { correctSpelling } from './did-you-mean.ts';

/** Returns the query with its unindexed words corrected from the searched fields of the documents in scope. */
export function suggestCorrection(
  query: string,
  matching: Matching,
  searcher: Searcher,
  analyzer: Analyzer,
  knownCorrections?: Map<string, string>,
): Promise<string | undefined> {
  const countDocuments = (terms: Term[]): Promise<number[]> =>
    countDocumentsInScope(searcher, terms, matching.scoring, matching);
  return correctSpelling(query, analyzer, {
    knownCorrections,
    getDocumentFrequencies: (forms) => countDocuments(forms.map((form) => createTerm('word', analyzer.stem(form)))),
    async findSimilarForms(form, distance) {
      const candidates = await searcher.findSimilarForms(form, distance);
      const documents = await countDocuments(candidates.map((match) => createTerm('forms', match.form)));
      return candidates
        .map((match, i) => ({ ...match, documents: documents[i] }))
        .filter((match) => match.documents > 0);
    },
  });
}
