import { limits, TermwiseError } from '@termwise/common';
import type { WeightedTerm } from '../options.ts';
import type { Syntax } from '../parser/syntax-tree.ts';
import type { Match } from '../searcher.ts';
import { getDefaultMaxEdits } from '../suggest/fuzzy.ts';
import { createPrefixTerms } from './alternatives.ts';
import type { PlanningContext, QueryPlan } from './planning.ts';
import { createTerm, listParts, weighText } from './query-terms.ts';
import { planText } from './text-plan.ts';

/** The weight of a phrase clause, in addition to the clauses of its words. */
const PHRASE_WEIGHT = 0.5;

export function planQuery(syntax: Syntax, planning: PlanningContext): QueryPlan | Promise<QueryPlan> {
  switch (syntax.kind) {
    case 'text':
      return planText(syntax, planning);
    case 'phrase':
      return planPhrase(syntax, planning);
    case 'prefix':
      return planPrefix(syntax, planning);
    case 'fuzzy':
      return planFuzzy(syntax, planning);
    case 'group':
      return planGroup(syntax, planning);
  }
}

/** Plans explicitly weighted terms: each is analyzed as plain text and scaled by its weight. */
export function planWeighted(weighted: WeightedTerm[], planning: PlanningContext): QueryPlan {
  const terms = weighted.flatMap(({ term, weight }) => {
    const queryTerms = planText({ text: term }, planning).terms;
    const [first, second] = queryTerms.filter(({ isAlternative }) => !isAlternative);
    // A single term gets exactly `weight`.
    const unitWeight = second ? 1 : first?.weight;
    return queryTerms.map((queryTerm) => ({
      ...queryTerm,
      weight: unitWeight ? weight * (queryTerm.weight / unitWeight) : weight,
    }));
  });
  return { terms };
}

function planPhrase(
  { text, slop, field }: Syntax & { kind: 'phrase' },
  { analyzer, model }: PlanningContext,
): QueryPlan {
  const { terms, analysis } = weighText(analyzer, text, model, field);
  const forms = listParts(analyzer, analysis, 'forms');
  if (forms.length === 0) return { terms: [] };
  const phrase =
    forms.length > 1 ? createTerm('phrase', forms.join(' '), field, slop) : createTerm('forms', forms[0], field);
  const words = terms.filter(({ term }) => term.kind !== 'phrase');
  return {
    terms: [...words, { term: phrase, label: `"${text}"`, weight: PHRASE_WEIGHT }],
    match: { kind: 'any', terms: [phrase] },
  };
}

/** The prefix of a compound, `water-cool*`, is that of its joined form. */
function planPrefix({ text, field }: Syntax & { kind: 'prefix' }, { analyzer }: PlanningContext): QueryPlan {
  const prefix = listParts(analyzer, analyzer.scan(text), 'forms').join('');
  const terms = prefix ? createPrefixTerms(prefix, field) : [];
  return { terms: terms.map((term) => ({ term, label: `${text}*`, weight: 1 })) };
}

/**
 * Adds a term per edit distance with all forms up to it, so closer forms score higher and rare typos get no IDF bonus.
 */
async function planFuzzy(
  { text, distance, field }: Syntax & { kind: 'fuzzy' },
  planning: PlanningContext,
): Promise<QueryPlan> {
  const { analyzer, searcher } = planning;
  const form = listParts(analyzer, analyzer.scan(text), 'forms').join('');
  if (!form) return { terms: [] };
  const maxEdits = distance ?? getDefaultMaxEdits(form);
  const fuzzyForms = await searcher.findSimilarForms(form, maxEdits);
  if (fuzzyForms.length > limits.expansions) {
    throw new TermwiseError('limit', `${text}~ expands to more than ${limits.expansions} words. Allow fewer edits.`);
  }
  const [label, weight] = [`${text}~`, 1 / (maxEdits + 1)];
  const terms = [{ term: createTerm('word', analyzer.stem(form), field), label, weight }];
  for (let edits = 1; edits <= maxEdits; edits++) {
    const forms = fuzzyForms.filter((match) => match.distance <= edits).map((match) => match.form);
    if (forms.length > 0) terms.push({ term: createTerm('forms', forms.sort().join(' '), field), label, weight });
  }
  return { terms };
}

async function planGroup(group: Syntax & { kind: 'group' }, planning: PlanningContext): Promise<QueryPlan> {
  const planClauses = async (parts: Syntax[], context: PlanningContext): Promise<QueryPlan[]> =>
    (await Promise.all(parts.map(async (part) => planQuery(part, context)))).filter(
      (plan) => plan.match || plan.terms.length > 0,
    );
  const [must, optional, not] = [
    await planClauses(group.must, planning),
    await planClauses(group.should, planning),
    await planClauses(group.not, { ...planning, isNegated: true }),
  ];
  const contentPlans = optional.filter(({ isFunctionWordsOnly }) => !isFunctionWordsOnly);
  const should = must.length + contentPlans.length > 0 ? contentPlans : optional;
  if (planning.operator === 'and' && group.hasImplicitOperator) must.push(...should.splice(0));
  const terms = [...must, ...should].flatMap((part) => part.terms);
  const texts = [...must, ...should].flatMap((part) => part.texts ?? []);
  if (must.length + not.length === 0 && should.every(({ match }) => !match)) return { terms, texts };
  const toMatch = ({ match, terms }: QueryPlan): Match =>
    match ?? { kind: 'any', terms: terms.map(({ term }) => term) };
  return {
    terms,
    texts,
    match: { kind: 'group', must: must.map(toMatch), should: should.map(toMatch), not: not.map(toMatch) },
  };
}
