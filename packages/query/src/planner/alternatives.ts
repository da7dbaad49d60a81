/** Adds the terms that match other ways to write a query's words, where the index has no common form for both. */
import { type Analysis, type Analyzer, CompoundRole, canFormCompound, Feature, foldText, Tag } from '@termwise/ingest';
import type { Term } from '../searcher.ts';
import { findLexiconSplits } from './compound-splits.ts';
import {
  ALTERNATE_SPELLING_WEIGHT,
  createTerm,
  JOINED_WEIGHT,
  type QueryWord,
  type WeightedText,
} from './query-terms.ts';

/** The weight of an inflection that is also another word, relative to the word as typed. */
const HOMOGRAPH_WEIGHT = 0.3;
const DIACRITIC_VARIANT_WEIGHT = 0.8;
/** The weight of the last word and that of its completions. The complete word matches both. */
const PREFIX_WEIGHT = 0.6;
/** In a query with more tokens, the tagger has enough context to determine which words can end a compound. */
const MAX_KEYWORD_TOKENS = 4;
/** The tokenizer itself splits longer letter sequences from a number: "covid19". */
const MAX_CODE_LETTERS = 3;

/** Adds "saw" for "see" and the reverse, and in other languages, the words that differ only in diacritics. */
export function addHomographs(analyzer: Analyzer, weighted: WeightedText): void {
  const { morphology } = analyzer.vocabulary;
  const addWords = (word: QueryWord, forms: string[], factor: number): void => {
    const stems = new Set(forms.map((form) => analyzer.stem(form)));
    for (const stem of stems) addAlternative(weighted, word, 'word', stem, factor);
  };
  for (const word of weighted.words) {
    const stem = word.queryTerm.term.text;
    const variants = morphology.getDiacriticVariants?.(word.form, stem);
    if (variants) addWords(word, variants, DIACRITIC_VARIANT_WEIGHT);
    const baseForms = morphology.getHomographBases?.(word.form);
    if (baseForms) addWords(word, baseForms, HOMOGRAPH_WEIGHT);
    const homographs = morphology.getHomographs?.(word.form, stem);
    if (homographs?.length) addAlternative(weighted, word, 'forms', homographs.join(' '), HOMOGRAPH_WEIGHT);
  }
}

/** Adds "sealevel" for "sea level" and the reverse. The tokenizer already joins the compounds in the lexicon. */
export function addCompounds(analyzer: Analyzer, weighted: WeightedText): void {
  const { vocabulary } = analyzer;
  const { analysis, terms } = weighted;
  const { text, tokens } = analysis;
  for (const word of weighted.words) {
    const { token, features, queryTerm } = word;
    if (features & Feature.HasJoins) continue;
    if (!(features & (Feature.Digit | Feature.Unspaced)) && isMissingFromLexicon(analyzer, word)) {
      for (const stems of findLexiconSplits(vocabulary, word.form))
        addAlternative(weighted, word, 'sequence', stems, 1);
    }
    if (token + 1 === tokens.count || word.isJoined || !canJoinNextToken(analyzer, analysis, word)) continue;
    const stem = analyzer.stem(word.form + vocabulary.forms[vocabulary.getJoinedForm(tokens.word[token + 1])]);
    // The second word is only a suffix: "kind ness".
    if (stem === queryTerm.term.text) continue;
    // A hyphenated compound matches both this term and its parts, which must not outweigh the query's other words.
    const factor = weighted.words.length <= 2 ? JOINED_WEIGHT : ALTERNATE_SPELLING_WEIGHT;
    terms.push({
      term: createTerm('word', stem, queryTerm.term.field),
      label: text.slice(tokens.start[token], tokens.end[token + 1]),
      weight: queryTerm.weight * factor,
      from: queryTerm.from,
      to: queryTerm.from + 2,
      isAlternative: true,
    });
  }
}

/** Tests the singular: the tokenizer does not join "wave length" if the lexicon has only "wavelengths". */
function isMissingFromLexicon({ vocabulary }: Analyzer, { form, features }: QueryWord): boolean {
  const singularFeatures = features & Feature.Plural ? vocabulary.getFormFeatures(form.slice(0, -1)) : features;
  return (singularFeatures & Feature.NotInLexicon) !== 0;
}

function canJoinNextToken({ vocabulary }: Analyzer, { tokens }: Analysis, { token, form }: QueryWord): boolean {
  const firstRoles = vocabulary.getCompoundRoles(tokens.word[token]);
  const secondRoles = vocabulary.getCompoundRoles(tokens.word[token + 1]);
  if (secondRoles & CompoundRole.Number)
    return (firstRoles & CompoundRole.First) !== 0 && form.length <= MAX_CODE_LETTERS;
  if (!canFormCompound(firstRoles, secondRoles)) return false;
  const isUnlikelyHead = secondRoles & CompoundRole.ContentWord && tokens.tag[token + 1] > Tag.ProperNoun;
  return tokens.count <= MAX_KEYWORD_TOKENS || !isUnlikelyHead;
}

/** Adds the completions of the last word and, if it ends a compound, those of the joined form. */
export function addCompletions({ vocabulary }: Analyzer, weighted: WeightedText, field: string | undefined): void {
  const { analysis, terms, words } = weighted;
  const { text, tokens, occurrences, length } = analysis;
  const token = tokens.count - 1;
  if (token < 0 || vocabulary.getFeatures(tokens.word[token]) & Feature.Unspaced) return;
  const label = `${text.slice(tokens.start[token])}*`;
  const lastWord = words.find(({ queryTerm }) => queryTerm.to === length);
  const weight = PREFIX_WEIGHT * (lastWord?.queryTerm.weight ?? 1);
  if (lastWord) lastWord.queryTerm.weight = weight;
  for (let i = 0; i < occurrences.count; i++) {
    const from = occurrences.position[i];
    if (occurrences.token[i] !== token || from + occurrences.width[i] !== length) continue;
    for (const term of createPrefixTerms(vocabulary.forms[occurrences.form[i]], field)) {
      terms.push({ term, label, weight, from, to: length, isAlternative: true });
    }
  }
}

/** A form can retain diacritics that a longer word loses: French "été", but "eternel". */
export function createPrefixTerms(form: string, field: string | undefined): Term[] {
  return [...new Set([form, foldText(form)])].map((prefix) => createTerm('prefix', prefix, field));
}

function addAlternative(
  { terms }: WeightedText,
  { queryTerm: { term, label, weight, from, to } }: QueryWord,
  kind: Term['kind'],
  text: string,
  factor: number,
): void {
  terms.push({
    term: createTerm(kind, text, term.field),
    label,
    weight: weight * factor,
    from,
    to,
    isAlternative: true,
  });
}
