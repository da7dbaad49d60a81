import { SECTION_FIELDS } from '@termwise/ingest';
import { isMetadataField } from '../filters/field-names.ts';
import { findField } from '../filters/resolve-field.ts';
import type { Ranking, SearchOptions } from '../options.ts';
import type { SearchContext } from '../search-context.ts';
import type { Fields, FrequencyCoefficients, Scoring } from '../searcher.ts';
import { BM25_MODEL } from './bm25.ts';
import type { RankingModel, SectionBoosts } from './ranking-model.ts';
import { createStwModel, STW_DEFAULTS } from './stw.ts';
import { THESIS_MODEL } from './thesis.ts';

type ScoringOptions = Pick<SearchOptions, 'k1' | 'b' | 'fields' | 'sections'>;

export const RANKING_MODELS: Record<Ranking, RankingModel> = {
  stw: createStwModel(STW_DEFAULTS),
  thesis: THESIS_MODEL,
  bm25: BM25_MODEL,
};

/** Returns the searched fields and their boosts: `configuredFields` if set, otherwise all non-metadata fields. */
function selectSearchedFields(
  { indexed }: Fields,
  configuredFields: Record<string, number> | undefined,
  model: RankingModel,
): Scoring['fields'] {
  if (configuredFields) {
    const boosts = new Map(Object.entries(configuredFields).map(([name, boost]) => [name.toLowerCase(), boost]));
    return indexed
      .map((name): [string, number] => [name, boosts.get(name.toLowerCase()) ?? 0])
      .filter(([, boost]) => boost > 0);
  }
  return indexed
    .filter((name) => !isMetadataField(name))
    .map((name) => [name, name === 'title' ? model.titleBoost : 1]);
}

/** Caches the scorings of searches with default parameters: building one takes longer than a short search. */
const defaultScoringCache = new WeakMap<
  Fields,
  WeakMap<RankingModel, { configuredFields: SearchContext['fields']; scoring: Scoring }>
>();

export function getScoring(context: SearchContext, model: RankingModel, options: ScoringOptions): Scoring {
  const overridesUnit = options.sections && !model.sectionBoosts;
  if (options.k1 !== undefined || options.b !== undefined || options.fields || overridesUnit)
    return buildScoring(context, model, options);
  const cached = defaultScoringCache.get(context.searcher.fields)?.get(model);
  if (cached && cached.configuredFields === context.fields) return cached.scoring;
  const scoring = buildScoring(context, model, options);
  const scorings = defaultScoringCache.get(context.searcher.fields) ?? new WeakMap();
  defaultScoringCache.set(context.searcher.fields, scorings.set(model, { configuredFields: context.fields, scoring }));
  return scoring;
}

function buildScoring(context: SearchContext, model: RankingModel, options: ScoringOptions): Scoring {
  const { fields } = context.searcher;
  const fieldNames = [...new Set([...fields.indexed, 'title', 'text'])];
  const requestedFields =
    options.fields &&
    Object.entries(options.fields).map(([name, boost]) => [findField(name, fieldNames) ?? name, boost]);
  const searchedFields = selectSearchedFields(
    fields,
    requestedFields ? Object.fromEntries(requestedFields) : context.fields,
    model,
  );
  const scoring: Omit<Scoring, 'key'> = {
    unit: model.sectionBoosts || options.sections ? 'section' : 'document',
    k1: options.k1 ?? model.k1,
    b: options.b ?? model.b,
    word: quantizeCoefficients(model.getWordCoefficients(context.analyzer.weigher.model.meanCoverage)),
    multiword: quantizeCoefficients(model.multiwordCoefficients),
    fields: searchedFields.map(([name, boost]): [string, number] => [name, quantizeFactor(boost)]),
    sectionFields: model.sectionBoosts ? listSectionFields(searchedFields, model.sectionBoosts) : [],
    otherLemmaFactor: quantizeFactor(model.otherLemmaFactor ?? 1),
  };
  return { ...scoring, key: JSON.stringify(scoring) };
}

/** A section field is searched only if the field that it repeats is. */
function listSectionFields(searchedFields: Scoring['fields'], boosts: SectionBoosts): Scoring['sectionFields'] {
  const { text = 0, title = 0 } = Object.fromEntries(searchedFields);
  return [
    [SECTION_FIELDS.heading, quantizeFactor(text * boosts.headingBoost)],
    [SECTION_FIELDS.parents, quantizeFactor(text * boosts.parentHeadingBoost)],
    [SECTION_FIELDS.title, quantizeFactor(title * boosts.inheritedTitleFactor)],
  ];
}

function quantizeCoefficients({ count, coverage, stw }: FrequencyCoefficients): FrequencyCoefficients {
  return { count: quantizeFactor(count), coverage: quantizeFactor(coverage), stw: quantizeFactor(stw) };
}

/** Rounds up to a multiple of 1/256, so that floating-point sums over forms and fields are exact in any order. */
function quantizeFactor(factor: number): number {
  return Math.ceil(factor * 256) / 256;
}
