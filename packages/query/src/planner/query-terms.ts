import { type Analysis, type Analyzer, Feature } from '@termwise/ingest';
import type { RankingModel } from '../scoring/ranking-model.ts';
import type { Term } from '../searcher.ts';

export interface LabeledTerm {
  term: Term;
  /** The term's surface text in the query. */
  label: string;
  weight: number;
  /** An alternative was not typed, so it is discarded if it is not indexed. */
  isAlternative?: boolean;
}

export interface QueryTerm extends LabeledTerm {
  /** The query positions that the term covers, from `from` (inclusive) to `to` (exclusive). */
  from: number;
  to: number;
}

/** A searched word, a part of a compound, or a character bigram. */
export interface QueryWord {
  queryTerm: QueryTerm;
  form: string;
  /** Offsets in the text. */
  start: number;
  end: number;
  /** The index, text and `Feature` flags of the word's token. */
  token: number;
  spelling: string;
  features: number;
  /** Whether a joined form begins with this word. */
  isJoined: boolean;
}

export interface WeightedText {
  text: string;
  terms: QueryTerm[];
  words: QueryWord[];
  /** Whether the text consists only of function words. */
  isFunctionWordsOnly: boolean;
  /** Valid until the analyzer's next call. */
  analysis: Analysis;
}

/** The weight of the less likely way to write a compound: joined or in parts. */
export const ALTERNATE_SPELLING_WEIGHT = 0.4;
/** The weight of the joined form of two words. Above 1, so that the compound outranks either of its parts. */
export const JOINED_WEIGHT = 1.2;
/** The weight of a Chinese character, relative to the bigrams that contain it. */
const IDEOGRAPH_WEIGHT = 0.3;
const MIN_SENTENCE_CHARACTERS = 7;

export function createTerm(kind: Term['kind'], text: string, field?: string, slop?: number): Term {
  return { kind, text, field, slop, lemma: undefined };
}

/**
 * Converts plain text to weighted terms (Lahtinen 2000, 25.3). Tag weights determine which words and word sequences are
 * terms, and their weights.
 */
export function weighText(analyzer: Analyzer, text: string, model: RankingModel, field?: string): WeightedText {
  const analysis = analyzer.analyze(text, { role: 'query' });
  const { tokens, occurrences, coverage, unigramWeight: ownWeight } = analysis;
  const { vocabulary } = analyzer;
  const { meanCoverage } = analyzer.weigher.model;
  const terms: QueryTerm[] = [];
  const words: QueryWord[] = [];
  const functionWords: QueryWord[] = [];
  let isFunctionWordsOnly = true;

  for (let i = 0; i < occurrences.count; i++) {
    const token = occurrences.token[i];
    const features = vocabulary.getFeatures(tokens.word[token]);
    const width = occurrences.width[i];
    if (width === 0) continue;
    const isBigramPart = features & Feature.Unspaced && width === 1 && isInBigram(analysis, i);
    if (isBigramPart && !isPossibleWord(vocabulary.forms[occurrences.form[i]], analysis)) continue;
    const formId = occurrences.form[i];
    const stem = vocabulary.stems[vocabulary.stemIdByForm[formId]];
    const [start, end] = analyzer.getSpan(analysis, i);
    const label = text.slice(start, end);
    const from = occurrences.position[i];
    const weight = model.getWordWeight(ownWeight[token], coverage[token] / meanCoverage);
    const partCount = vocabulary.getPartCount(tokens.word[token]);
    const isPart = width === 1 || (features & Feature.Unspaced) !== 0;
    const isAlternative = !isPart && end > tokens.end[token];
    const term = createTerm('word', stem, field);
    term.lemma = vocabulary.getLemma(formId);
    const queryTerm: QueryTerm = { term, label, weight, from, to: from + width, isAlternative };
    if (isBigramPart) {
      terms.push({ ...queryTerm, weight: weight * IDEOGRAPH_WEIGHT, isAlternative: true });
      continue;
    }
    const form = vocabulary.forms[formId];
    const spelling = vocabulary.getSpelling(tokens.word[token]);
    const isJoined = i + 1 < occurrences.count && occurrences.position[i + 1] === from;
    const word: QueryWord = { queryTerm, form, start, end, token, spelling, features, isJoined };
    if (!vocabulary.isFunctionWord(tokens.word[token], formId)) {
      // The primary spelling of "water-cooled" is its parts; that of "JavaScript" is the joined form.
      if (isAlternative) queryTerm.weight *= JOINED_WEIGHT;
      else if (partCount > 1 && width > 1 === Boolean(features & Feature.Hyphen)) {
        queryTerm.weight *= ALTERNATE_SPELLING_WEIGHT;
      }
      isFunctionWordsOnly = false;
    } else if (ownWeight[token] > 0 && partCount === 1) {
      terms.push({ term: createTerm('name', stem, field), label, weight, from, to: from + width, isAlternative });
      // The plain word lets a mistagged document match.
      queryTerm.weight /= 2;
    } else {
      queryTerm.weight = 1;
      functionWords.push(word);
      continue;
    }
    terms.push(queryTerm);
    if (isPart) words.push(word);
  }

  addMultiwords(analyzer, analysis, model, field, terms);
  if (isFunctionWordsOnly && analysis.length > 1) {
    const phrase = createTerm('phrase', listParts(analyzer, analysis, 'forms').join(' '), field);
    terms.push({
      term: phrase,
      label: `"${text.trim()}"`,
      weight: 2,
      from: 0,
      to: analysis.length,
      isAlternative: false,
    });
  }
  const hasName = terms.some(({ term }) => term.kind === 'name');
  for (const word of isFunctionWordsOnly ? functionWords : []) {
    terms.push(word.queryTerm);
    words.push(word);
  }
  return { text, terms, words, isFunctionWordsOnly: isFunctionWordsOnly && !hasName, analysis };
}

/** Unspaced scripts are searched by character bigrams, but in a sentence, many Chinese words are one character. */
function isPossibleWord(character: string, { length }: Analysis): boolean {
  return length >= MIN_SENTENCE_CHARACTERS && /\p{Script=Han}/u.test(character);
}

function isInBigram({ occurrences: { count, width, position } }: Analysis, i: number): boolean {
  const isBigramAt = (index: number, start: number): boolean =>
    index >= 0 && index < count && width[index] === 2 && position[index] === start;
  return isBigramAt(i + 1, position[i]) || isBigramAt(i - 1, position[i] - 1);
}

function addMultiwords(
  { vocabulary }: Analyzer,
  { text, tokens, occurrences, candidates }: Analysis,
  model: RankingModel,
  field: string | undefined,
  terms: QueryTerm[],
): void {
  for (let i = 0, first = 0; i < candidates.count; i++) {
    const [start, end] = [candidates.stemsStart[i], candidates.stemsStart[i + 1]];
    const weight = end - start > 1 ? model.getMultiwordWeight(candidates.weight[i]) : 0;
    if (weight === 0) continue;
    let key = vocabulary.stems[candidates.stems[start]];
    for (let index = start + 1; index < end; index++) key += ` ${vocabulary.stems[candidates.stems[index]]}`;
    while (occurrences.token[first] < candidates.first[i]) first++;
    let last = first;
    while (last + 1 < occurrences.count && occurrences.token[last + 1] <= candidates.last[i]) last++;
    terms.push({
      term: createTerm('multiword', key, field),
      label: text.slice(tokens.start[candidates.first[i]], tokens.end[candidates.last[i]]),
      weight,
      from: occurrences.position[first],
      to: occurrences.position[last] + 1,
      isAlternative: false,
    });
  }
}

/** Returns a text's forms or stems, one per position. */
export function listParts(
  { vocabulary }: Analyzer,
  { occurrences }: Pick<Analysis, 'occurrences'>,
  unit: 'forms' | 'stems',
): string[] {
  const parts: string[] = [];
  for (let i = 0; i < occurrences.count; i++) {
    const form = occurrences.form[i];
    if (occurrences.width[i] !== 1) continue;
    parts.push(unit === 'forms' ? vocabulary.forms[form] : vocabulary.stems[vocabulary.stemIdByForm[form]]);
  }
  return parts;
}
