export * from './analysis.ts';
export { ANALYSIS_VERSION, Analyzer, loadModels, type Models } from './analyzer.ts';
export { Background, type BackgroundEntry, encodeBackgroundTable } from './candidates/background.ts';
export { MainTerms } from './candidates/main-terms.ts';
export { listPlurals } from './candidates/plurals.ts';
export { isInvariantNoun, singularizeByRule } from './candidates/singular.ts';
export { getTagCount, isSingleNonNoun, Location, Neighbor, Pattern, Slot, TAG_TYPES } from './candidates/tag-set.ts';
export {
  CANDIDATE_KINDS,
  getCandidateKind,
  getPatternWeight,
  type PatternNode,
  type PatternTree,
  type Regression,
  SLOT_OFFSETS,
  WEIGHTS_PER_KIND,
} from './candidates/tag-weights.ts';
export {
  checkTermModel,
  type ExtractionSection,
  encodeTermModel,
  getModelChecksum,
  type ModelParts,
  readTermModel,
  SHIPPED_MODELS,
  TermModel,
} from './candidates/term-model.ts';
export { getLexicalCategory, LexicalCategory } from './candidates/word-lists.ts';
export { foldColumnValue, toColumnValue } from './column-values.ts';
export type { Concept } from './concepts/concept.ts';
export { loadVocabulary } from './concepts/load-vocabulary.ts';
export { DocumentAnalyzer, type DocumentSink } from './document-analyzer.ts';
export {
  findBibliographies,
  getCleanHeadingText,
  hasCitationDensity,
  isBibliographyTitle,
  stripSectionNumber,
} from './extraction/bibliography.ts';
export { CollectionStatistics } from './extraction/collection-statistics.ts';
export { type Corrections, normalizeTerm, parseCorrections, type Redirection } from './extraction/corrections.ts';
export {
  analyzeFields,
  collectDocumentTerms,
  type DocumentTerm,
  getCandidateKey,
  getTag,
  isFullNounPhrase,
  isInHeading,
  type TermOccurrence,
  type TermSource,
} from './extraction/document-terms.ts';
export * from './extraction/index-term.ts';
export { getStemIds } from './extraction/named-phrases.ts';
export { mapSurnamesToFullNames } from './extraction/people.ts';
export { detectPlainHeadings } from './extraction/plain-headings.ts';
export { rankTerms, selectTerms } from './extraction/rank-terms.ts';
export { Forest, type Ranker, type Tree } from './extraction/ranker.ts';
export { TermFeatures } from './extraction/term-features.ts';
export { computeTermMeasures } from './extraction/term-measures.ts';
export {
  applyWeighting,
  computeWeightedTerms,
  computeWeightsFromMeasures,
  type TermRankingOptions,
  validateTermOptions,
  type WeightedTerm,
} from './extraction/weighted-terms.ts';
export { LANGUAGES } from './morphology/languages.ts';
export { isSectionField, listTitleStems, SECTION_FIELDS, WHOLE_TITLE_FIELD } from './sections/section-fields.ts';
export { decodeSectionRecord, encodeSectionRecord, joinSectionRecords } from './sections/section-records.ts';
export { isSentenceStart } from './sections/sentence-starts.ts';
export { type Heading, listHeadings, splitSections } from './sections/split-sections.ts';
export { ensureCapacity } from './tokenization/arrays.ts';
export { SUBFORM_MARKER } from './tokenization/code-forms.ts';
export { foldText } from './tokenization/fold.ts';
export { CompoundRole, canFormCompound, getCompoundRoles } from './tokenization/spaced-compounds.ts';
export { UNSPACED_LETTER_PATTERN } from './tokenization/unspaced-scripts.ts';
export type { Vocabulary } from './tokenization/vocabulary.ts';
export { Feature } from './tokenization/word-features.ts';
export { computeIdf } from './weighting/idf.ts';
export { type Bm25Parameters, computeStwIdf, THESIS_BM25_PARAMETERS } from './weighting/stw-idf.ts';
export { computeSeparation, fitTwoPoisson } from './weighting/two-poisson.ts';
