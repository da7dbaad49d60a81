import { SECTION_FIELDS } from '@termwise/ingest';
import type { FrequencyCoefficients, Scoring, Term } from '@termwise/query';
import type { ClusterClient } from '../cluster/cluster-client.ts';
import type { Query } from '../cluster/search.ts';
import { POSTINGS_FIELDS } from '../layout/mapping.ts';
import { BOUNDARY_FIELDS, BOUNDARY_MARKERS, type FieldPath, SECTION_PATH } from '../layout/sections.ts';
import { encodeLemmaToken, encodeMultiword, escapeWord, getFieldPrefix, splitToken } from '../layout/tokens.ts';
import { COVERAGE_SCALE } from '../layout/weights.ts';
import { buildDisjunction } from './boolean-queries.ts';
import { findMatchingTokens } from './dictionary.ts';

/** The queries for a term in one kind of unit: whole documents, or nested sections. */
export interface UnitQueries {
  /** A unit contains the term if it matches any of these. */
  filters: Query[];
  /** The scores of these sum to the term frequency. */
  frequency: Query[];
  /** The scores of these sum to the weighted term frequency. */
  stw: Query[];
  /** The number of clauses that `stw` counts toward the cluster's clause limit. */
  clauseCount: number;
}

/** A term translated into the query DSL. */
export interface TermQueries extends UnitQueries {
  /** Set if nested sections are units of the scoring. */
  sections?: UnitQueries;
}

/** The boost of each searched field, by token prefix. */
type BoostsByPrefix = Map<string, number>;

/** A kind of unit, and the fields that add to its score. */
interface Target {
  path: FieldPath;
  boosts: BoostsByPrefix;
}

/** Up to this many tokens are queried without a dictionary lookup. */
const MAX_UNCHECKED_TOKENS = 8;
/** A term that expands to more tokens than this would exhaust the clause limit, and is scored as one occurrence. */
const MAX_SCORED_TOKENS = 256;
/** The same limit for the tokens of whole documents and of nested sections together. */
const MAX_SCORED_NESTED_TOKENS = 440;
const SECTION_FIELD_PREFIXES = new Set(Object.values(SECTION_FIELDS).map(getFieldPrefix));
const COUNT_ONLY: FrequencyCoefficients = { count: 1, coverage: 0, stw: 0 };
const FIELDS_BY_TERM_KIND = {
  word: POSTINGS_FIELDS.stem,
  sequence: POSTINGS_FIELDS.stem,
  name: POSTINGS_FIELDS.name,
  multiword: POSTINGS_FIELDS.multiword,
  forms: POSTINGS_FIELDS.form,
  prefix: POSTINGS_FIELDS.form,
  phrase: POSTINGS_FIELDS.form,
};

export async function buildTermQueries(
  client: ClusterClient,
  term: Term,
  scoring: Scoring,
  hasNestedUnits: boolean,
): Promise<TermQueries> {
  const isPhrase = term.kind === 'phrase' || term.kind === 'sequence';
  const fields: Scoring['fields'] = term.field === undefined ? scoring.fields : [[term.field, 1]];
  const sectionFields = hasNestedUnits && !isPhrase && term.field === undefined ? scoring.sectionFields : [];
  const documentTarget: Target = { path: '', boosts: toBoosts(fields) };
  const sectionTarget: Target = { path: SECTION_PATH, boosts: toBoosts([...fields, ...sectionFields]) };
  const parts = term.text.split(' ');
  const words = term.kind === 'multiword' ? [encodeMultiword(parts)] : parts.map(escapeWord);
  const prefixes = [...sectionTarget.boosts.keys()];
  const tokens = await listTokens(client, term, isPhrase ? words.slice(0, 1) : words, prefixes);

  const buildUnitQueries = (target: Target): UnitQueries => {
    if (isPhrase) return buildPhraseQueries(term, words, tokens?.map(getTokenPrefix) ?? prefixes, target);
    if (!tokens || !canScoreTokens(tokens, hasNestedUnits))
      return buildConstantScoreQueries(term, words, prefixes, target);
    return applyLemmaFactor(buildTokenQueries(term, tokens, scoring, target), term, tokens, scoring, target);
  };
  return { ...buildUnitQueries(documentTarget), ...(hasNestedUnits && { sections: buildUnitQueries(sectionTarget) }) };
}

function toBoosts(fields: Scoring['fields']): BoostsByPrefix {
  return new Map(fields.filter(([, boost]) => boost > 0).map(([name, boost]) => [getFieldPrefix(name), boost]));
}

function getTokenPrefix(token: string): string {
  return splitToken(token)[0];
}

/** The words of a section field add to a score, but not to the term frequency. */
function isCounted(token: string): boolean {
  return !SECTION_FIELD_PREFIXES.has(getTokenPrefix(token));
}

function canScoreTokens(tokens: string[], hasNestedUnits: boolean): boolean {
  const documentTokenCount = tokens.filter(isCounted).length;
  return hasNestedUnits
    ? documentTokenCount + tokens.length <= MAX_SCORED_NESTED_TOKENS
    : documentTokenCount <= MAX_SCORED_TOKENS;
}

/** Returns the tokens of `words` in the searched fields, or undefined if there are too many to list. */
async function listTokens(
  client: ClusterClient,
  { kind }: Term,
  words: string[],
  prefixes: string[],
): Promise<string[] | undefined> {
  if (words.length > MAX_SCORED_TOKENS) return undefined;
  if (kind !== 'prefix' && prefixes.length * words.length <= MAX_UNCHECKED_TOKENS)
    return combineTokens(prefixes, words);
  return findMatchingTokens(client, FIELDS_BY_TERM_KIND[kind].count, buildTokenPattern(prefixes, words, kind));
}

function buildTokenQueries({ kind }: Term, tokens: string[], scoring: Scoring, { path, boosts }: Target): UnitQueries {
  const postings = FIELDS_BY_TERM_KIND[kind];
  const buildWeightedQueries = (coefficients: FrequencyCoefficients, getBoost: (token: string) => number): Query[] =>
    (['count', 'coverage', 'stw'] as const).flatMap((measure) => {
      const field = postings[measure];
      const factor = measure === 'coverage' ? coefficients.coverage / COVERAGE_SCALE : coefficients[measure];
      if (!field || factor === 0) return [];
      return tokens
        .filter((token) => getBoost(token) > 0)
        .map((value) => ({ term: { [path + field]: { value, boost: factor * getBoost(value) } } }));
    });
  const stw = buildWeightedQueries(
    kind === 'multiword' ? scoring.multiword : scoring.word,
    (token) => boosts.get(getTokenPrefix(token)) ?? 0,
  );
  return {
    filters: [{ terms: { [path + postings.count]: tokens } }],
    frequency: buildWeightedQueries(COUNT_ONLY, (token) => Number(isCounted(token))),
    stw,
    clauseCount: stw.length,
  };
}

/** Scales the weighted frequency in a unit that has the term's stem, but not its lemma. */
function applyLemmaFactor(
  queries: UnitQueries,
  { lemma }: Term,
  tokens: string[],
  { otherLemmaFactor }: Scoring,
  { path }: Target,
): UnitQueries {
  if (lemma === undefined || otherLemmaFactor === 1) return queries;
  const hasLemma = { terms: { [`${path}lemmas`]: tokens.map((token) => encodeLemmaToken(token, lemma)) } };
  const boosting = {
    positive: buildDisjunction(queries.stw),
    negative: { bool: { must_not: hasLemma } },
    negative_boost: otherLemmaFactor,
  };
  return { ...queries, stw: [{ boosting }], clauseCount: queries.clauseCount + 2 };
}

function buildPhraseQueries(term: Term, words: string[], prefixes: string[], { path, boosts }: Target): UnitQueries {
  const field = FIELDS_BY_TERM_KIND[term.kind].count as keyof typeof BOUNDARY_FIELDS;
  const buildPhrase = (phraseField: string, tokens: string[], boost: number): Query => {
    // A scripted similarity scores a phrase once for each of its words.
    const options = { query: tokens.join(' '), slop: Math.min(term.slop ?? 0, 2 ** 30), boost: boost / words.length };
    return { match_phrase: { [path + phraseField]: options } };
  };
  const buildPhrases = (getBoost: (prefix: string) => number): Query[] =>
    prefixes.flatMap((prefix) => {
      const tokens = combineTokens([prefix], words);
      const phrase = buildPhrase(field, tokens, getBoost(prefix));
      if (path !== SECTION_PATH || prefix !== getFieldPrefix('text') || words.length === 1) return [phrase];
      const crossingTokens = tokens
        .with(0, BOUNDARY_MARKERS.before + tokens[0])
        .with(-1, BOUNDARY_MARKERS.after + tokens.at(-1));
      return [phrase, buildPhrase(BOUNDARY_FIELDS[field], crossingTokens, getBoost(prefix))];
    });
  const frequency = buildPhrases(() => 1);
  const stw = buildPhrases((prefix) => boosts.get(prefix) as number);
  return { filters: frequency, frequency, stw, clauseCount: stw.length };
}

/** Matching is exact, but a unit is scored as one occurrence in its matching field with the highest boost. */
function buildConstantScoreQueries(
  { kind }: Term,
  words: string[],
  prefixes: string[],
  { path, boosts }: Target,
): UnitQueries {
  const field = path + FIELDS_BY_TERM_KIND[kind].count;
  const buildFilter = (filterPrefixes: string[]): Query =>
    kind === 'prefix'
      ? {
          regexp: {
            [field]: { value: buildTokenPattern(filterPrefixes, words, kind), max_determinized_states: 1_000_000 },
          },
        }
      : { terms: { [field]: combineTokens(filterPrefixes, words) } };
  const queries = [...new Set(boosts.values())].map((boost) => ({
    constant_score: { filter: buildFilter(prefixes.filter((prefix) => boosts.get(prefix) === boost)), boost },
  }));
  return {
    filters: [buildFilter(prefixes)],
    frequency: [{ constant_score: { filter: buildFilter(prefixes.filter(isCounted)) } }],
    stw: [{ dis_max: { queries } }],
    clauseCount: queries.length,
  };
}

function combineTokens(prefixes: string[], words: string[]): string[] {
  return prefixes.flatMap((prefix) => words.map((word) => prefix + word));
}

function buildTokenPattern(prefixes: string[], words: string[], kind: Term['kind']): string {
  const buildAlternation = (texts: string[]): string => `(${texts.map((text) => `"${text}"`).join('|')})`;
  return prefixes.length === 0
    ? '#'
    : buildAlternation(prefixes) + buildAlternation(words) + (kind === 'prefix' ? '.*' : '');
}
