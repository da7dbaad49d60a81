import { isEnglishWord } from '@termwise/common';
import { type Analyzer, Feature, foldText } from '@termwise/ingest';
import type { SearchOptions } from '../options.ts';
import type { Syntax } from '../parser/syntax-tree.ts';
import type { WeightedClause } from '../planner/clauses.ts';
import type { PreparedQuery } from '../planner/prepare-query.ts';
import { createTerm, listParts } from '../planner/query-terms.ts';
import type { SearchContext } from '../search-context.ts';
import type { Term } from '../searcher.ts';
import { computeDotProduct } from './vectors.ts';

/** A word with a digit or an underscore, or in camelCase. */
const CODE_PATTERN = /[\d_]|^\p{Ll}+\p{Lu}/u;
const WORD_PATTERN = /[\p{L}\p{M}\p{N}_]+/gu;
/** A longer query is a description, not a name. */
const MAX_NAME_WORDS = 4;
/** A name or a number in a longer query is incidental, and does not determine the top hit. */
const MAX_LOOKUP_WORDS = 8;
const MAX_EXACT_TERMS = 8;

/** The properties of a query that semantic retrieval and reranking use. */
export interface SemanticQuery {
  /** The query without operators, exclusions, field clauses and disabled words. */
  text: string;
  /** Whether the words of the query are all optional, so that a similar section can match without them. */
  areTermsOptional: boolean;
  /** Whether the query has only codes. Their embeddings are near those of every similar code. */
  isCodesOnly: boolean;
  /** Whether no word is in the dictionary, so that the query is a name, jargon or nonsense. */
  isUnknownWordsOnly: boolean;
  /** The codes and names in the query, and the whole query if it is short. */
  exactTerms: Term[];
  /** The Euclidean norm of the term weights. Semantic scores are proportional to it, as lexical scores are. */
  norm: number;
}

interface ContentWord {
  spelling: string;
  isCode: boolean;
  isUnknown: boolean;
  isName: boolean;
}

function listTexts(syntax: Syntax): string[] {
  if (syntax.kind === 'group') return [...syntax.must, ...syntax.should].flatMap(listTexts);
  return syntax.field === undefined ? [syntax.text] : [];
}

function isPlainText(syntax: Syntax, allowsExclusions = false): boolean {
  if (syntax.kind !== 'group') return syntax.kind === 'text' && syntax.field === undefined;
  const hasConstraint = syntax.must.length > 0 || (syntax.not.length > 0 && !allowsExclusions);
  return !hasConstraint && syntax.should.every((part) => isPlainText(part));
}

/** Returns the term that matches `text` as written, if it has a word. */
function createExactTerms(analyzer: Analyzer, text: string): Term[] {
  const forms = listParts(analyzer, analyzer.scan(text), 'forms');
  return forms.length === 0 ? [] : [createTerm(forms.length > 1 ? 'phrase' : 'forms', forms.join(' '))];
}

/** Returns the whitespace-separated parts of `text` that have a content word. */
function listContentWords(analyzer: Analyzer, text: string): ContentWord[] {
  const isEnglish = analyzer.language === 'en';
  const isSentenceCase = isEnglish && /(^|\s)\p{Ll}/u.test(text);
  return (text.match(/\S+/g) ?? []).flatMap((spelling, position) => {
    const { tokens } = analyzer.scan(spelling);
    const features = Array.from({ length: tokens.count }, (_, i) => analyzer.vocabulary.getFeatures(tokens.word[i]));
    if (features.every((flags) => flags & (Feature.FunctionWord | Feature.Punctuation))) return [];
    const isUnspaced = features.some((flags) => flags & Feature.Unspaced);
    const isCode = !isUnspaced && CODE_PATTERN.test(spelling);
    const forms = foldText(spelling).match(/\p{L}{2,}/gu) ?? [];
    const isUnknown = isEnglish && !isUnspaced && !forms.some(isEnglishWord);
    const isName = isUnknown || (isSentenceCase && position > 0 && /^\p{Lu}/u.test(spelling));
    return { spelling, isCode, isUnknown, isName };
  });
}

/** An unindexed word counts as the rarest one, so the embedding weighs more the less of the query the terms cover. */
function computeNorm(clauses: WeightedClause[], sectionCount: number): number {
  const weights = clauses.map(({ term, weight, queryWeight, documentFrequency }) =>
    documentFrequency === 0 && term.kind === 'word' ? queryWeight * Math.log(1 + 2 * sectionCount) : weight,
  );
  return Math.sqrt(computeDotProduct(weights, weights));
}

export function createSemanticQuery(
  { syntax, clauses, corrections }: PreparedQuery,
  { analyzer, searcher }: SearchContext,
  { weights = [], operator }: SearchOptions,
): SemanticQuery {
  const disabledWords = new Set(weights.filter(({ weight }) => weight === 0).map(({ term }) => term.toLowerCase()));
  const text = listTexts(syntax)
    .join(' ')
    .replace(WORD_PATTERN, (word) => {
      const form = word.toLowerCase();
      if (disabledWords.has(form)) return '';
      const correction = corrections?.get(form) ?? form;
      return correction === form || isEnglishWord(form) ? word : correction.replace(/\*$/, '');
    })
    .trim();
  const words = listContentWords(analyzer, text);
  const exactTexts = words
    .filter(({ spelling, isCode, isName }) =>
      words.length <= MAX_LOOKUP_WORDS ? isCode || isName : isCode && /\p{L}/u.test(spelling),
    )
    .map(({ spelling }) => spelling)
    .slice(0, MAX_EXACT_TERMS);
  if (words.length <= MAX_NAME_WORDS) exactTexts.push(text);
  return {
    text: words.length > 0 ? text : '',
    norm: computeNorm(clauses, searcher.sectionCount),
    areTermsOptional: operator !== 'and' && isPlainText(syntax, true),
    isCodesOnly: words.length > 0 && words.every(({ isCode }) => isCode),
    isUnknownWordsOnly: words.length > 0 && words.every(({ isUnknown }) => isUnknown),
    exactTerms: [...new Set(exactTexts)].flatMap((exactText) => createExactTerms(analyzer, exactText)),
  };
}
