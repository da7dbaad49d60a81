/**
 * The library's validation, the command's flags and the HTTP schema all derive from these declarations. To add a search
 * option, add its property to `SearchOptions` and its entry to `SEARCH_OPTIONS`.
 */
import {
  BOOLEAN,
  BOOSTS,
  COUNT,
  defineEnum,
  defineInteger,
  defineNumber,
  defineType,
  FIELD_NAMES,
  isRecord,
  type OptionType,
  RANGE_FACETS,
  STRING,
  STRINGS,
  WEIGHTED_TERMS,
} from './option-types.ts';
import type { BrowseOptions, FeedbackOptions, ScopeOptions, SearchOptions, TermListOptions } from './options.ts';

export interface OptionDeclaration<T = unknown> {
  type: OptionType<T>;
  /** For the OpenAPI document, and for `--help` unless `help` is set. */
  description: string;
  /** The flag in Commander's syntax. Omitted if there is none, or if the `search` command defines it. */
  flag?: string;
  help?: string;
  /** Whether the flag also applies to `run`, which ranks documents without displaying hits. */
  affectsRanking?: boolean;
}

type Declarations<Options> = { [Name in keyof Options]-?: OptionDeclaration<NonNullable<Options[Name]>> };

const MAX_FEEDBACK_COUNT = 1000;

export const SCOPE_OPTIONS: Declarations<ScopeOptions> = {
  filters: {
    type: defineType('filters', 'an object, such as { year: { gte: 1990 } }', isRecord),
    flag: '--filter <filter>',
    description:
      'for each field a value, a list of alternatives, or an object of exact, prefix, exists, not, gt, gte, lt and lte; $or and $and take lists of filters',
    help: "tag=red,blue, tag!=red, owner==Bob, sku^=ab, isbn=*, year>=1990, date=2020..2021-06 or 'a=1 OR b=2'; repeatable",
  },
  within: {
    type: STRINGS,
    flag: '--within <id>',
    description: 'only the documents with these ids',
    help: 'only this document; repeatable',
  },
};

export const TERM_LIST_OPTIONS: Declarations<TermListOptions> = {
  limit: { type: COUNT, flag: '-n, --limit <n>', description: 'the maximum number of terms' },
  ...SCOPE_OPTIONS,
};

export const BROWSE_OPTIONS: Declarations<BrowseOptions> = {
  letter: { type: STRING, description: 'one of a to z, # for any other initial, or a longer prefix' },
  offset: { type: COUNT, description: 'the number of terms to skip' },
  ...TERM_LIST_OPTIONS,
};

export const SEARCH_OPTIONS: Declarations<SearchOptions> = {
  limit: { type: COUNT, flag: '-n, --limit <n>', description: 'the maximum number of hits (default: 10)' },
  offset: { type: COUNT, flag: '--offset <n>', description: 'the number of top hits to skip' },
  ...SCOPE_OPTIONS,
  facets: {
    type: FIELD_NAMES,
    flag: '--facet <fields>',
    description: 'count the values of these fields over all matches; "terms" counts index terms',
  },
  rangeFacets: {
    type: RANGE_FACETS,
    flag: '--range-facet <field[=buckets]>',
    description:
      'count matches by range: for each field "auto", "year", "month", "day", a width or a list of boundaries',
    help: 'count matches by range: price, price=10, price=10,50,100 or date=month; repeatable',
  },
  facetLimit: { type: COUNT, flag: '--facet-limit <n>', description: 'the maximum values per facet (default: 10)' },
  sort: {
    type: STRING,
    flag: '--sort <field>',
    description: 'sort by a field instead of the score; -year is descending',
  },
  total: { type: BOOLEAN, flag: '--total', description: 'count all matches' },
  snippets: {
    type: BOOLEAN,
    flag: '--no-snippets',
    description: 'false returns ids and scores only',
    help: 'print ids and scores only',
  },
  snippetLength: {
    type: defineInteger(10_000, 20),
    flag: '--snippet-length <n>',
    description: 'the maximum characters in a snippet (default: 250)',
  },
  textHighlights: {
    type: BOOLEAN,
    flag: '--text-highlights',
    description: "include the offsets of all matches in each document's text",
    help: "with --json, include the offsets of all matches in each document's text",
  },
  sections: {
    type: BOOLEAN,
    flag: '--sections',
    description: 'each hit is a section with its text, and a document may have several',
  },
  explain: { type: BOOLEAN, flag: '--explain', description: "include each term's contribution to each score" },
  syntax: { type: BOOLEAN, description: 'false parses the query as plain text' },
  typos: {
    type: BOOLEAN,
    flag: '--no-typos',
    description: 'false disables typo correction and didYouMean',
    help: 'do not correct words that the index lacks',
    affectsRanking: true,
  },
  prefix: { type: BOOLEAN, flag: '--prefix', description: 'the last word is also a prefix, for search-as-you-type' },
  operator: {
    type: defineEnum('or', 'and'),
    flag: '--operator <name>',
    description: '"and" requires every word; "or" by default',
    affectsRanking: true,
  },
  weights: { type: WEIGHTED_TERMS, description: 'override the weights of query terms; 0 disables a term' },
  synonyms: { type: STRING, description: "rules in Solr's format: the text itself, not a file name" },
  mode: {
    type: defineEnum('lexical', 'semantic', 'hybrid'),
    flag: '--mode <name>',
    description: 'search by terms, embeddings or both; hybrid by default if the index has embeddings',
    affectsRanking: true,
  },
  hybrid: {
    type: defineType('namedNumbers', 'constants and their values, such as { semanticWeight: 2 }', isRecord),
    flag: '--hybrid <constants>',
    description: 'override constants of hybrid search',
    help: 'override constants of hybrid search: semanticWeight=2',
    affectsRanking: true,
  },
  crossEncoder: {
    type: defineType(
      'boolean',
      'true, false, or the hub name or directory of a model',
      (value) => BOOLEAN.isValid(value) || (STRING.isValid(value) && value !== ''),
    ),
    flag: '--cross-encoder',
    description: 'rerank the top hits with a cross-encoder',
    affectsRanking: true,
  },
  ranking: {
    type: defineEnum('stw', 'thesis', 'bm25'),
    flag: '--ranking <name>',
    description: 'the ranking function; stw by default',
    affectsRanking: true,
  },
  k1: { type: defineNumber(), flag: '--k1 <number>', description: 'term frequency saturation', affectsRanking: true },
  b: {
    type: defineNumber(1),
    flag: '--b <number>',
    description: 'document length normalization, from 0 to 1',
    affectsRanking: true,
  },
  stw: {
    type: defineType('namedNumbers', 'constants and their values, such as { burstiness: 0 }', isRecord),
    flag: '--stw <constants>',
    description: 'override constants of the stw ranking',
    help: 'override constants of the stw ranking: titleBoost=2,burstiness=0',
    affectsRanking: true,
  },
  fields: {
    type: BOOSTS,
    flag: '--search-fields <fields>',
    description: 'the fields to search, each with its boost',
    help: 'the fields to search, with boosts: title^2,text',
    affectsRanking: true,
  },
  feedback: {
    type: defineType(
      'feedback',
      'true, false or an object of settings',
      (value) => BOOLEAN.isValid(value) || isRecord(value),
    ),
    flag: '--feedback',
    description: 'expand the query with terms from the top documents',
    affectsRanking: true,
  },
};

export const FEEDBACK_OPTIONS: Declarations<FeedbackOptions> = {
  documents: {
    type: defineInteger(MAX_FEEDBACK_COUNT),
    flag: '--feedback-documents <n>',
    description: 'the number of feedback documents',
  },
  terms: {
    type: defineInteger(MAX_FEEDBACK_COUNT),
    flag: '--feedback-terms <n>',
    description: 'the number of expansion terms',
  },
  weight: {
    type: defineNumber(1),
    flag: '--feedback-weight <fraction>',
    description: "the expansion terms' fraction of the query weight, from 0 to 1",
  },
  scorePower: {
    type: defineNumber(100),
    flag: '--feedback-score-power <number>',
    description: "the exponent of a feedback document's relative score",
  },
  weightPower: {
    type: defineNumber(4),
    flag: '--feedback-weight-power <number>',
    description: "the exponent of an expansion term's weight",
  },
  relevant: { type: STRINGS, description: 'ids of the documents to use instead of the top documents' },
};
