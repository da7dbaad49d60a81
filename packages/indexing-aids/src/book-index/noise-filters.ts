/** Rules that reject candidates which are not subjects: symbols, words from code and tables, and generic words. */
import { readFile } from 'node:fs/promises';
import { getLexicalCategory, LexicalCategory, type TermModel } from '@termwise/ingest';
import { getFrequency, type Subject } from './subjects.ts';
import { getIdentityKey } from './surface-forms.ts';

/** snake_case, or camelCase unlike "iPhone" and "mRNA". */
const IDENTIFIER_PATTERN = /_|(?:^| )\p{Ll}{2,}\d*\p{Lu}\p{Ll}/u;
const CONSTANT_PATTERN = /^[A-Z][A-Z\d]+(?:_[A-Z\d]+)+$/;
/** A reference to a part of a table: "IDF-column". */
const TABLE_REFERENCE_PATTERN = /\p{Lu}{2}[ -](?:column|row|example)$/u;
/** A dictionary word with this many occurrences in prose is a subject, however often code also uses it. */
const MIN_ESTABLISHED_PROSE_COUNT = 10;
const MAX_SYMBOL_LENGTH = 4;
/** A word is generic if it occurs in this fraction of the background's sections, and is indexed in this few of those. */
const MIN_GENERIC_DOCUMENT_RATIO = 0.05;
const MAX_GENERIC_MARKED_RATIO = 0.04;
/** A common word has a technical sense, as "recall" can, if it repeats this much more than in the background. */
const MIN_TECHNICAL_BURSTINESS_RATIO = 3;

let dictionary: Promise<Set<string>> | undefined;

/** Returns a predicate for the subjects of an English book that an indexer would reject at sight. */
export async function createNoiseFilter(
  subjects: ReadonlyMap<string, Subject>,
  model: TermModel,
): Promise<(subject: Subject) => boolean> {
  // A glossary or a list of keywords has no prose to compare with.
  if (![...subjects.values()].some(({ proseCount }) => proseCount > 0)) return () => false;
  dictionary ??= loadDictionary();
  const words = await dictionary;
  const verbKeys = new Set(
    [...subjects.values()]
      .filter(({ nonNounCount, fullPhraseCount }) => nonNounCount > fullPhraseCount)
      .map(({ key }) => key),
  );

  /** A lowercase word that no dictionary lists, and that is short or also occurs in code: "dst", "sizeof". */
  const isVariableName = (word: string): boolean => {
    if (!/^[a-z]+$/.test(word) || words.has(word)) return false;
    const subject = subjects.get(getIdentityKey(word));
    if (word.length === 1 || !subject) return word.length <= MAX_SYMBOL_LENGTH && word !== 'a';
    if (subject.headingCount && subject.proseCount > 1) return false;
    return word.length <= MAX_SYMBOL_LENGTH || getProseRatio(subject) < 0.7;
  };

  return (subject) => {
    const { term, key, proseCount, isPerson, isCalled, headingCount } = subject;
    if (!proseCount) return true;
    if (isPerson) return false;
    // A manual's index lists its functions and constants.
    if (IDENTIFIER_PATTERN.test(term))
      return term.includes(' ') || term.length <= MAX_SYMBOL_LENGTH || !(isCalled || CONSTANT_PATTERN.test(term));
    if (TABLE_REFERENCE_PATTERN.test(term) || term.split(' ').some(isVariableName)) return true;
    if (getProseRatio(subject) < 1 / 3 && proseCount < MIN_ESTABLISHED_PROSE_COUNT) return true;
    const isMistaggedVerb =
      verbKeys.has(key) && !subject.hasNounContext && !/(?:ion|ment|ing|[ae]nce|ity|ism|er)$/.test(term);
    return !headingCount && (isMistaggedVerb || isGeneric(subject, model));
  };
}

async function loadDictionary(): Promise<Set<string>> {
  const { default: path } = await import('word-list');
  return new Set((await readFile(path, 'utf8')).split('\n'));
}

function getProseRatio(subject: Subject): number {
  return subject.proseCount / Math.max(1, getFrequency(subject) - subject.headingCount);
}

/** Whether a subject is too general to look up: "proportion", "different approach". */
function isGeneric(subject: Subject, { background }: TermModel): boolean {
  const { term, key, weights } = subject;
  if (!/^\p{Ll}/u.test(term)) return false;
  const entry = background.get(key);
  const [firstWord, secondWord] = term.split(' ');
  if (secondWord) return getLexicalCategory(firstWord) === LexicalCategory['vague modifier'] && !entry?.markedCount;
  return (
    entry !== undefined &&
    entry.documents > MIN_GENERIC_DOCUMENT_RATIO * background.size.documents &&
    entry.markedCount < MAX_GENERIC_MARKED_RATIO * entry.documents &&
    getFrequency(subject) / weights.length < (MIN_TECHNICAL_BURSTINESS_RATIO * entry.moments[0]) / entry.documents
  );
}
