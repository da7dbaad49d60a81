/** Finds the indexed words that an unindexed query word was probably meant to be. */
import { type Analyzer, Feature } from '@termwise/ingest';
import type { Searcher, Term } from '../searcher.ts';
import type { Replacement } from './planning.ts';
import { createTerm, type QueryWord } from './query-terms.ts';

export interface TypoSource {
  analyzer: Analyzer;
  searcher: Searcher;
  /** Returns each term's document frequency in the search's scope. */
  countDocuments(terms: Term[]): Promise<number[]>;
}

const CORRECTABLE_FORM = /^[\p{L}\p{M}]{5,40}$/u;
/** Letters, hyphens and apostrophes, with no uppercase letter after a lowercase one: not an identifier or an address. */
const PROSE_TOKEN = /^(?!.*\p{Ll}\p{Lu})[\p{L}\p{M}'’\u00ad\u2010\u2011/-]+$/u;
const ADDRESS = /@|:\/\/|^www\./;
const QUOTATION = /["“„«＂][^"“”„«»＂]*["“”»＂]/g;
/** In a shorter word, two edits more often lead to an unrelated word than to the intended one. */
const MIN_TWO_EDIT_LENGTH = 8;
const MAX_NEAREST_WORDS = 3;
/** The weight of a correction, relative to a word that was typed. */
const PROBABLE_WEIGHT = 0.8;
const POSSIBLE_WEIGHT = 0.25;

/** False for short words, numbers, codes, acronyms, addresses and quoted text. */
export function isCorrectable({ form, features, spelling, start, end }: QueryWord, text: string): boolean {
  if (features & Feature.Unspaced || !CORRECTABLE_FORM.test(form) || !PROSE_TOKEN.test(spelling)) return false;
  if (features & Feature.AllCapitals && /\p{Ll}/u.test(text)) return false;
  const chunkEnd = text.indexOf(' ', end);
  if (ADDRESS.test(text.slice(text.lastIndexOf(' ', start) + 1, chunkEnd < 0 ? undefined : chunkEnd))) return false;
  for (const { index, 0: quotation } of text.matchAll(QUOTATION)) {
    if (index < start && end < index + quotation.length) return false;
  }
  return true;
}

/**
 * Tries one edit, then the words that begin with `form`, then two edits.
 * @param isDictionaryWord Whether `form` is spelled correctly, in which case only one edit is tried.
 */
export async function correctTypo(
  form: string,
  isDictionaryWord: boolean,
  source: TypoSource,
): Promise<Replacement | undefined> {
  const nearest = await findNearestWords(form, 1, isDictionaryWord ? POSSIBLE_WEIGHT : PROBABLE_WEIGHT, source);
  if (nearest || isDictionaryWord) return nearest;
  const prefix = createTerm('prefix', form);
  if ((await source.countDocuments([prefix]))[0] > 0) {
    const alternatives = [{ term: prefix, label: `${form}*`, weight: 1 }];
    return { weight: PROBABLE_WEIGHT, alternatives, isApplicable: isCorrectable };
  }
  return form.length >= MIN_TWO_EDIT_LENGTH ? findNearestWords(form, 2, POSSIBLE_WEIGHT, source) : undefined;
}

/** The most frequent word is the correction. The others are weighted by frequency, which offsets their higher IDF. */
async function findNearestWords(
  form: string,
  edits: number,
  weight: number,
  { analyzer, searcher, countDocuments }: TypoSource,
): Promise<Replacement | undefined> {
  const forms = (await searcher.findSimilarForms(form, edits))
    .filter((match) => match.distance === edits && /^[\p{L}\p{M}]+$/u.test(match.form))
    .map((match) => match.form)
    .filter((candidate) => edits === 1 || candidate[0] === form[0])
    .sort();
  if (forms.length === 0) return undefined;
  const counts = await countDocuments(forms.map((candidate) => createTerm('forms', candidate)));
  const [best, ...others] = forms
    .map((candidate, i) => ({ form: candidate, stem: analyzer.stem(candidate), count: counts[i] }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || Number(b.form[0] === form[0]) - Number(a.form[0] === form[0]))
    .filter(({ stem }, i, candidates) => candidates.findIndex((other) => other.stem === stem) === i)
    .slice(0, MAX_NEAREST_WORDS);
  if (!best) return undefined;
  const alternatives = others
    .filter((other) => !(analyzer.vocabulary.getFormFeatures(other.form) & Feature.FunctionWord))
    .map((other) => ({ term: createTerm('word', other.stem), label: other.form, weight: other.count / best.count }));
  return { correction: best.form, weight, alternatives, isApplicable: isCorrectable };
}
