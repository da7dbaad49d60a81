import { limits, MAIN_TERMS, TermwiseError } from '@termwise/common';
import { type Analyzer, listPlurals } from '@termwise/ingest';
import { createTerm, type LabeledTerm, listParts } from '../planner/query-terms.ts';
import type { Condition, Fields, Term } from '../searcher.ts';
import { MENTIONS } from './check-filters.ts';
import type { Filters } from './filter-types.ts';
import { createValueCondition, getValueKey } from './values.ts';

/** Index terms are extracted from these fields, whether or not they are searched by default. */
const TERM_FIELDS = ['title', 'text'];
/** No index term is this long. */
const MAX_INFLECTED_LENGTH = 200;

/** As for other built-in fields, the `$` is optional unless documents have a field of that name. */
export function isMentionsName(name: string, fields: Fields): boolean {
  return name === MENTIONS || (`$${name}` === MENTIONS && !fields.filterable.includes(name));
}

/** Matches the documents that contain one of `indexTerms` in any inflection, or have it among their main terms. */
export function createMentionCondition(indexTerms: string[], analyzer: Analyzer): Condition {
  if (indexTerms.join(' ').length > limits.queryLength) {
    throw new TermwiseError('limit', `$mentions has more than ${limits.queryLength} characters. Shorten it.`);
  }
  const keys = indexTerms.map((indexTerm) => getValueKey(MAIN_TERMS, indexTerm));
  const terms = indexTerms.flatMap((indexTerm) => listMentionTerms(indexTerm, analyzer));
  return { kind: 'or', conditions: [createValueCondition(MAIN_TERMS, { keys }), { kind: 'terms', terms }] };
}

/** Returns the terms that rank and highlight the mentions that `filters` select, for a search without a query. */
export function listFilteredMentions(filters: Filters, fields: Fields, analyzer: Analyzer): LabeledTerm[] {
  const labels = Object.keys(filters)
    .flatMap((name): unknown => (isMentionsName(name, fields) ? filters[name] : []))
    .filter((label) => typeof label === 'string');
  return labels.flatMap((label) => listMentionTerms(label, analyzer).map((term) => ({ term, label, weight: 1 })));
}

/** Returns the terms whose occurrences are the mentions of `indexTerm`. */
function listMentionTerms(indexTerm: string, analyzer: Analyzer): Term[] {
  const termsByText = new Map<string, Term>();
  for (const phrase of listInflections(indexTerm, analyzer)) {
    const scan = analyzer.scan(phrase);
    const stems = listParts(analyzer, scan, 'stems');
    if (stems.length === 0 || termsByText.has(stems.join(' '))) continue;
    // "US" and "IT" are not mentioned by the pronouns.
    const isFunctionWord = analyzer.vocabulary.isFunctionWord(scan.tokens.word[0], scan.occurrences.form[0]);
    const kind = stems.length > 1 ? 'sequence' : isFunctionWord ? 'name' : 'word';
    termsByText.set(stems.join(' '), createTerm(kind, stems.join(' ')));
  }
  return [...termsByText.values()].flatMap((term) => TERM_FIELDS.map((field) => ({ ...term, field })));
}

/** Returns the term and its plurals. Its head noun is the last word, or the one before "of". */
function listInflections(indexTerm: string, { termModel }: Analyzer): string[] {
  const inflections = [indexTerm];
  if (indexTerm.length > MAX_INFLECTED_LENGTH) return inflections;
  for (const { 0: noun, index } of indexTerm.matchAll(/\p{L}+(?= of |$)/gu)) {
    const [before, after] = [indexTerm.slice(0, index), indexTerm.slice(index + noun.length)];
    inflections.push(...listPlurals(noun, termModel.extras.singulars).map((plural) => before + plural + after));
  }
  return inflections;
}
