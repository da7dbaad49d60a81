import { listFilteredMentions } from '../filters/mentions.ts';
import { isRestricted, type Scope } from '../filters/scope.ts';
import type { Notice, SearchOptions, WeightedTerm } from '../options.ts';
import { createPlainText, parseQuery } from '../parser/parse-query.ts';
import type { Syntax } from '../parser/syntax-tree.ts';
import { MATCH_ALL, type Match, type Scoring } from '../searcher.ts';
import { applyWeights, toClauses, type WeightedClause } from './clauses.ts';
import { removeDisabledTerms } from './disabled-terms.ts';
import type { PlanningContext, QueryPlan } from './planning.ts';
import { planQuery, planWeighted } from './query-plan.ts';
import { resolveUnindexedWords } from './unindexed-words.ts';

export interface PreparedQuery {
  /** Includes the clauses that are unindexed or disabled. */
  clauses: WeightedClause[];
  match?: Match;
  /** A list of weighted terms is represented as plain text. */
  syntax: Syntax;
  /** See `Resolution.corrections`. */
  corrections?: Map<string, string>;
}

export interface QueryRequest {
  query: string | WeightedTerm[];
  options: SearchOptions;
  scoring: Scoring;
  scope: Scope;
  /** Receives a notice for each way in which the query is not interpreted as typed. */
  notices: Notice[];
}

/** Parses, plans and weights a query. It is planned a second time only if it has an unindexed word to replace. */
export async function prepareQuery(request: QueryRequest, planning: PlanningContext): Promise<PreparedQuery> {
  const { query, options, scoring, scope, notices } = request;
  const { searcher, model } = planning;
  const syntax = typeof query === 'string' && query.trim() !== '' ? parseText(query, request, planning) : undefined;
  let plan = syntax ? await planQuery(syntax, planning) : planWithoutText(request, planning);
  let clauses = await toClauses(plan.terms, searcher, scoring, model, scope);

  let corrections: PreparedQuery['corrections'];
  const { texts } = plan;
  if (syntax && texts && clauses.some(isUnindexedWord)) {
    const typos = options.typos !== false;
    const resolution = await resolveUnindexedWords({ texts, clauses, scoring, scope, typos, notices }, planning);
    const { replacements } = resolution;
    corrections = resolution.corrections;
    if (replacements.size > 0) {
      plan = await planQuery(syntax, { ...planning, replacements });
      clauses = await toClauses(plan.terms, searcher, scoring, model, scope);
    }
  }
  const prepared = { clauses, match: plan.match, syntax: syntax ?? joinWeightedTerms(query), corrections };
  if (!options.weights) return prepared;
  clauses = applyWeights(clauses, options.weights);
  return { ...prepared, clauses, match: plan.match && removeDisabledTerms(plan.match, clauses) };
}

function joinWeightedTerms(query: QueryRequest['query']): Syntax {
  const terms = typeof query === 'string' ? [] : query.filter(({ weight }) => weight > 0);
  return { kind: 'text', text: terms.map(({ term }) => term).join(' ') };
}

function parseText(query: string, { options, scope, notices }: QueryRequest, { searcher }: PlanningContext): Syntax {
  const { prefix } = options;
  if (options.syntax === false) return createPlainText(query, prefix);
  const { indexed } = searcher.fields;
  const lookUpField = (name: string): string | undefined =>
    indexed.includes(name) ? name : [...indexed, 'title'].find((field) => field.toLowerCase() === name.toLowerCase());
  // A field can occur only outside a restricted scope.
  return parseQuery(query, lookUpField, { prefix, notices, suggestedFields: isRestricted(scope) ? [] : indexed });
}

function planWithoutText({ query, options }: QueryRequest, planning: PlanningContext): QueryPlan {
  if (typeof query !== 'string' && query.length > 0) return planWeighted(query, planning);
  const { feedback, filters, facets, rangeFacets, sort, within } = options;
  if (feedback || !(filters || facets || rangeFacets || sort || within)) return { terms: [] };
  return { terms: listFilteredMentions(filters ?? {}, planning.searcher.fields, planning.analyzer), match: MATCH_ALL };
}

function isUnindexedWord({ term, documentFrequency }: WeightedClause): boolean {
  return documentFrequency === 0 && term.kind === 'word';
}
