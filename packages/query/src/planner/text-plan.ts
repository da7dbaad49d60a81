/** Plans plain text: its words, their alternatives, replacements and synonyms, and the implicit operator. */
import type { Syntax } from '../parser/syntax-tree.ts';
import type { Match } from '../searcher.ts';
import { addCompletions, addCompounds, addHomographs } from './alternatives.ts';
import type { PlanningContext, QueryPlan, Replacement } from './planning.ts';
import { createTerm, listParts, type QueryTerm, type WeightedText, weighText } from './query-terms.ts';

/** The weight of a synonym, relative to the original term. */
const SYNONYM_WEIGHT = 0.8;

export function planText(
  { text, field, endsWithPrefix }: Omit<Syntax & { kind: 'text' }, 'kind'>,
  planning: PlanningContext,
): QueryPlan {
  const { analyzer, model, isNegated, replacements } = planning;
  let weighted = weighText(analyzer, text, model, field);
  if (replacements && !isNegated) weighted = applyReplacements(weighted, replacements, planning, field);
  addCompounds(analyzer, weighted);
  // An inferred alternative must not exclude documents.
  if (!isNegated) {
    addHomographs(analyzer, weighted);
    if (endsWithPrefix) addCompletions(analyzer, weighted, field);
  }
  if (planning.synonyms) applySynonyms(weighted, planning, field);
  const { terms, isFunctionWordsOnly } = weighted;
  const match = planning.operator === 'and' ? requireAllWords(weighted) : undefined;
  return { terms, match, isFunctionWordsOnly, texts: [weighted] };
}

/** Returns the terms any of which is a match for `word`: itself, its compounds, its alternatives and its synonyms. */
export function listCoveringTerms(terms: QueryTerm[], word: QueryTerm): QueryTerm[] {
  return terms.filter(
    ({ term: { kind }, from, to }) => from <= word.from && to >= word.to && kind !== 'multiword' && kind !== 'phrase',
  );
}

function requireAllWords({ terms, words }: WeightedText): Match | undefined {
  const requiredTerms = [
    ...words.map(({ queryTerm }) => queryTerm),
    // A function word is not among `words`, but as a prefix it can begin a content word.
    ...terms.filter(({ term }) => term.kind === 'prefix').slice(-1),
  ];
  const must = requiredTerms.map(
    (word): Match => ({ kind: 'any', terms: listCoveringTerms(terms, word).map(({ term }) => term) }),
  );
  return must.length > 1 ? { kind: 'group', must, should: [], not: [] } : undefined;
}

/** Analyzes the corrected text, so that a correction also gets its tag weight and multi-word terms. */
function applyReplacements(
  original: WeightedText,
  replacements: Map<string, Replacement>,
  { analyzer, model }: PlanningContext,
  field: string | undefined,
): WeightedText {
  let { text } = original;
  const applied = new Map<string, Replacement>();
  for (const word of original.words.toReversed()) {
    const replacement = replacements.get(word.form);
    if (!replacement?.isApplicable(word, original.text)) continue;
    applied.set(replacement.correction ?? word.form, replacement);
    if (replacement.correction) text = text.slice(0, word.start) + replacement.correction + text.slice(word.end);
  }
  const weighted = text === original.text ? original : weighText(analyzer, text, model, field);
  for (const { form, queryTerm } of weighted.words) {
    const replacement = applied.get(form);
    if (!replacement) continue;
    queryTerm.weight *= replacement.weight;
    for (const { term, label = queryTerm.label, weight } of replacement.alternatives) {
      const { from, to, isAlternative } = queryTerm;
      const fieldTerm = createTerm(term.kind, term.text, field, term.slop);
      fieldTerm.lemma = term.lemma;
      weighted.terms.push({ term: fieldTerm, label, weight: weight * queryTerm.weight, from, to, isAlternative });
    }
    if (!replacement.correction) weighted.terms.splice(weighted.terms.indexOf(queryTerm), 1);
  }
  return weighted;
}

function applySynonyms(weighted: WeightedText, { analyzer, synonyms }: PlanningContext, field?: string): void {
  const matches = synonyms?.find(listParts(analyzer, weighted.analysis, 'stems')) ?? [];
  if (matches.length === 0) return;
  weighted.isFunctionWordsOnly = false;
  weighted.terms = weighted.terms.filter((queryTerm) =>
    matches.every(({ from, to, replaces }) => !replaces || queryTerm.to <= from || queryTerm.from >= to),
  );
  for (const { from, to, alternatives, replaces } of matches) {
    for (const label of alternatives) {
      const stems = listParts(analyzer, analyzer.scan(label), 'stems');
      const term = createTerm(stems.length > 1 ? 'sequence' : 'word', stems.join(' '), field);
      weighted.terms.push({ term, label, weight: replaces ? 1 : SYNONYM_WEIGHT, from, to, isAlternative: false });
    }
  }
}
