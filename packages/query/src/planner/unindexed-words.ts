/** Replaces the query words that no document in the scope has: by their two parts, or by the nearest indexed words. */

import { isEnglishWord } from '@termwise/common';
import { Feature } from '@termwise/ingest';
import { countDocumentsInScope, isRestricted, type Scope } from '../filters/scope.ts';
import type { Notice } from '../options.ts';
import { getTermKey, type Scoring, type Term } from '../searcher.ts';
import type { WeightedClause } from './clauses.ts';
import { listSplits } from './compound-splits.ts';
import type { PlanningContext, Replacement } from './planning.ts';
import { createTerm, type QueryWord, type WeightedText } from './query-terms.ts';
import { listCoveringTerms } from './text-plan.ts';
import { correctTypo, isCorrectable, type TypoSource } from './typos.ts';

export interface ResolutionRequest {
  texts: WeightedText[];
  clauses: WeightedClause[];
  scoring: Scoring;
  scope: Scope;
  typos: boolean;
  /** Receives a notice for each corrected word. */
  notices: Notice[];
}

/** Both maps are by the form of an unindexed word. */
export interface Resolution {
  replacements: Map<string, Replacement>;
  /** The word as it would be typed correctly. It is unchanged if it matches as a compound, a synonym or a prefix. */
  corrections: Map<string, string>;
}

interface CheckedWord {
  word: QueryWord;
  text: string;
  /** The terms any of which is a match for the word, in all searched fields and in the word's own. */
  terms: Term[];
  hasMatch?: boolean;
}

/** Bounds on the work per query: distinct unindexed words that are examined, and those that are replaced. */
const MAX_CHECKED_WORDS = 32;
const MAX_REPLACED_WORDS = 8;

export async function resolveUnindexedWords(
  request: ResolutionRequest,
  { analyzer, searcher }: PlanningContext,
): Promise<Resolution> {
  const { scoring, scope, typos, notices } = request;
  const countDocuments = (terms: Term[]): Promise<number[]> => countDocumentsInScope(searcher, terms, scoring, scope);
  const source: TypoSource = { analyzer, searcher, countDocuments };
  const isDictionaryWord = (form: string): boolean => analyzer.language === 'en' && isEnglishWord(form);
  const replacements = new Map<string, Replacement>();
  const corrections = new Map<string, string>();
  let lookupCount = 0;
  for (const { word, text, hasMatch } of await listUnindexedWords(request, source, isDictionaryWord)) {
    const { form } = word;
    if (!hasMatch && ++lookupCount > MAX_REPLACED_WORDS) break;
    const split = hasMatch ? undefined : await splitCompound(form, source);
    if (split) replacements.set(form, split);
    if (hasMatch || split) corrections.set(form, form);
    else if (typos && isCorrectable(word, text)) {
      const replacement = await correctTypo(form, isDictionaryWord(form), source);
      if (!replacement) continue;
      replacements.set(form, replacement);
      corrections.set(form, replacement.correction ?? `${form}*`);
      notices.push(createTypoNotice(text.slice(word.start, word.end), replacement));
    }
  }
  return { replacements, corrections };
}

/**
 * In a restricted scope, `clauses` count only its documents. A dictionary word is then left as it is: otherwise, each
 * narrow filter would turn "contract" into "contact".
 */
async function listUnindexedWords(
  { texts, clauses, scope }: ResolutionRequest,
  { countDocuments }: TypoSource,
  isDictionaryWord: (form: string) => boolean,
): Promise<CheckedWord[]> {
  const isScoped = isRestricted(scope);
  const indexedKeys = new Set<string>();
  for (const { term, documentFrequency } of clauses) {
    if (documentFrequency > 0) indexedKeys.add(getTermKey(term));
  }
  const isIndexed = (term: Term): boolean => indexedKeys.has(getTermKey(term));

  const wordsByForm = new Map<string, CheckedWord>();
  for (const { text, words, terms: queryTerms } of texts) {
    for (const word of words) {
      const { form, features, queryTerm } = word;
      if (wordsByForm.size === MAX_CHECKED_WORDS || wordsByForm.has(form) || isIndexed(queryTerm.term)) continue;
      if (features & (Feature.Unspaced | Feature.Letterless) || (isScoped && isDictionaryWord(form))) continue;
      const terms = listCoveringTerms(queryTerms, queryTerm).map(({ term }) => term);
      if (queryTerm.term.field !== undefined) terms.push(createTerm('word', queryTerm.term.text));
      wordsByForm.set(form, { word, text, terms });
    }
  }
  const checkedWords = [...wordsByForm.values()];
  const uncountedTerms = checkedWords.flatMap(({ word, terms }) =>
    word.queryTerm.term.field === undefined ? [] : terms.slice(-1),
  );
  const counts = await countDocuments(uncountedTerms);
  for (const [i, count] of counts.entries()) if (count > 0) indexedKeys.add(getTermKey(uncountedTerms[i]));
  return checkedWords.map((checked) => ({ ...checked, hasMatch: checked.terms.some(isIndexed) }));
}

async function splitCompound(form: string, { analyzer, countDocuments }: TypoSource): Promise<Replacement | undefined> {
  const sequences = listSplits(analyzer.vocabulary, form).map((stems) => createTerm('sequence', stems));
  const counts = await countDocuments(sequences);
  const alternatives = sequences.filter((_, i) => counts[i] > 0).map((term) => ({ term, weight: 1 }));
  return alternatives.length > 0 ? { weight: 1, alternatives, isApplicable: () => true } : undefined;
}

function createTypoNotice(word: string, { correction, alternatives }: Replacement): Notice {
  const searched = [correction, ...alternatives.map(({ label }) => label)].filter(Boolean).map((form) => `"${form}"`);
  const message = `No document has "${word}": searched for ${searched.join(' or ')} instead. Quote a word to search for it as typed.`;
  return { code: 'typo-corrected', message };
}
