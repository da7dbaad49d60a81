import type { Span } from '@termwise/common';
import { type Analyzer, Feature } from '@termwise/ingest';
import { tokenizeQuery } from '../parser/lexer.ts';
import { type FuzzyMatch, getDefaultMaxEdits } from './fuzzy.ts';

/** The vocabulary lookups that spelling correction needs. */
export interface SpellingSource {
  /** The corrections that the search has already applied, by form. */
  knownCorrections?: Map<string, string>;
  /** For each form, the number of documents with its stem. */
  getDocumentFrequencies(forms: string[]): Promise<number[]>;
  findSimilarForms(form: string, distance: number): Promise<(FuzzyMatch & { documents: number })[]>;
}

interface QueryWord {
  form: string;
  span: Span;
  /** The form of the entire token, which may be indexed even if this part is not. */
  tokenForm: string;
}

/** Bounds on the work per query: characters checked, and distinct words corrected. */
const MAX_CHECKED_LENGTH = 1000;
const MAX_CORRECTIONS = 8;

/** Tokens with these features are never corrected. */
const SKIPPED_FEATURES = Feature.Digit | Feature.FunctionWord | Feature.Unspaced;

/** Replaces each unindexed word with the closest, most frequent indexed form. Undefined if nothing changes. */
export async function correctSpelling(
  query: string,
  analyzer: Analyzer,
  source: SpellingSource,
): Promise<string | undefined> {
  const words = listCheckedWords(query, analyzer);
  const forms = [...new Set(words.flatMap(({ form, tokenForm }) => [form, tokenForm]))];
  const frequencies = await source.getDocumentFrequencies(forms);
  const indexedForms = new Set(forms.filter((_, i) => frequencies[i] > 0));
  const unindexedWords = words.filter(({ form, tokenForm }) => !indexedForms.has(form) && !indexedForms.has(tokenForm));

  const corrections = new Map<string, string | undefined>();
  for (const form of [...new Set(unindexedWords.map((word) => word.form))].slice(0, MAX_CORRECTIONS)) {
    const correction = source.knownCorrections?.get(form) ?? (await findCorrection(form, source));
    if (correction !== form) corrections.set(form, correction);
  }

  let correctedQuery = query;
  for (const { form, span } of unindexedWords.toReversed()) {
    const correction = corrections.get(form);
    if (correction)
      correctedQuery =
        correctedQuery.slice(0, span[0]) +
        copyLetterCase(query.slice(...span), correction) +
        correctedQuery.slice(span[1]);
  }
  return correctedQuery === query ? undefined : correctedQuery;
}

/** Lists the parts of words and phrases, excluding operators, field names, prefixes, fuzzy terms, emails and URLs. */
function listCheckedWords(query: string, analyzer: Analyzer): QueryWord[] {
  const checked =
    query.length > MAX_CHECKED_LENGTH ? query.slice(0, query.lastIndexOf(' ', MAX_CHECKED_LENGTH) + 1) : query;
  const words: QueryWord[] = [];
  for (const { kind, start, end } of tokenizeQuery(checked, (name) => name)) {
    const text = query.slice(start, end);
    if ((kind !== 'word' && kind !== 'phrase') || /@|:\/\//.test(text)) continue;
    const scan = analyzer.scan(text);
    const { vocabulary } = analyzer;
    const { occurrences, tokens } = scan;
    for (let i = 0; i < occurrences.count; i++) {
      const word = tokens.word[occurrences.token[i]];
      const [from, to] = analyzer.getSpan(scan, i);
      if (
        occurrences.width[i] !== 1 ||
        vocabulary.getFeatures(word) & SKIPPED_FEATURES ||
        !isAlphabeticWord(text.slice(from, to))
      )
        continue;
      const [form, tokenForm] = [
        vocabulary.forms[occurrences.form[i]],
        vocabulary.forms[vocabulary.getJoinedForm(word)],
      ];
      words.push({ form, tokenForm, span: [start + from, start + to] });
    }
  }
  return words;
}

/** Tries smaller distances first, which is much cheaper. Frequency ties prefer the same initial letter. */
async function findCorrection(form: string, source: SpellingSource): Promise<string | undefined> {
  const scoreInitialMatch = (other: string): number => Number(other[0] === form[0]);
  for (let distance = 1; distance <= getDefaultMaxEdits(form); distance++) {
    const [best] = (await source.findSimilarForms(form, distance))
      .filter((candidate) => candidate.documents > 0 && candidate.form !== form && isAlphabeticWord(candidate.form))
      .sort(
        (a, b) =>
          b.documents - a.documents ||
          scoreInitialMatch(b.form) - scoreInitialMatch(a.form) ||
          (a.form < b.form ? -1 : 1),
      );
    if (best) return best.form;
  }
  return undefined;
}

function isAlphabeticWord(word: string): boolean {
  return /^[\p{L}\p{M}]{3,}$/u.test(word);
}

/** A correction never becomes an operator: "ADN" is corrected to "and". */
function copyLetterCase(original: string, form: string): string {
  if (original === original.toLowerCase() || form === 'and' || form === 'not') return form;
  return original === original.toUpperCase() ? form.toUpperCase() : form[0].toUpperCase() + form.slice(1);
}
