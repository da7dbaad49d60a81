import { DocSet } from '@termwise/index';
import type { Match, Matching, Term } from '@termwise/query';
import { ConditionEvaluator } from '../columns/condition-evaluator.ts';
import type { SectionTable } from './section-table.ts';
import type { TermPostings } from './term-postings.ts';

/** Returns the live documents that match, without scoring them, and an evaluator for further conditions. */
export function findMatchingDocs(
  { reader, docs: docBySection }: SectionTable,
  matching: Matching,
  getPostings: (term: Term) => TermPostings,
): { docs: DocSet; evaluator: ConditionEvaluator } {
  function evaluateMatch(match: Match): DocSet {
    const docs = new DocSet(reader.size);
    if (match.kind === 'any') {
      for (const term of match.terms) {
        const { sections, count } = getPostings(term);
        if (docBySection) for (let i = 0; i < count; i++) docs.add(docBySection[sections[i]]);
        else for (let i = 0; i < count; i++) docs.add(sections[i]);
      }
      return docs.intersect(reader.live);
    }
    const { must, should, not } = match;
    if (must.length > 0 || should.length === 0) docs.union(reader.live);
    else for (const part of should) docs.union(evaluateMatch(part));
    for (const part of must) docs.intersect(evaluateMatch(part));
    for (const part of not) docs.subtract(evaluateMatch(part));
    return docs;
  }

  function resolveIds(ids: string[]): DocSet {
    const docs = new DocSet(reader.size);
    for (const doc of ids.map((id) => reader.find(id))) if (doc >= 0) docs.add(doc);
    return docs;
  }

  const { match, clauses, within, excludedIds, conditions } = matching;
  const docs = evaluateMatch(match ?? { kind: 'any', terms: clauses.map(({ term }) => term) });
  if (matching.includedIds) docs.union(resolveIds(matching.includedIds));
  if (within) docs.intersect(resolveIds(within));
  if (excludedIds) docs.subtract(resolveIds(excludedIds));
  const evaluator = new ConditionEvaluator(reader, (terms) => evaluateMatch({ kind: 'any', terms }));
  for (const condition of conditions) docs.intersect(evaluator.evaluate(condition));
  return { docs, evaluator };
}
