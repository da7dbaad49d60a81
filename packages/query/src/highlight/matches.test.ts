import { readFileSync } from 'node:fs';
import { Analyzer, loadModels } from '@termwise/ingest';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import wordListPath from 'word-list';
import { listParts } from '../planner/query-terms.ts';
import { MatchFinder } from './matches.ts';

const analyzer = new Analyzer(await loadModels(), 'en');
const { morphology } = analyzer.vocabulary;

test('every English word starts with one of the prefixes of its stem', () => {
  const words = readFileSync(wordListPath, 'utf8').split('\n');
  const hasPrefix = (word) =>
    morphology.listFormPrefixes(morphology.stem(word)).some((prefix) => word.startsWith(prefix));
  expect(words.length).toBeGreaterThan(100_000);
  expect(words.filter((word) => !hasPrefix(word)).slice(0, 30)).toEqual([]);
});

test('tokenizing only the candidate spans finds the matches that tokenizing the whole text does', () => {
  const words =
    `data base bases database Databases mice mouse went go the of log in login e-mail email maxRetry MAX_RETRY
    retry café Éclair ﬁnal colour color 3 m 3m LX-K4410DN k4410 555 0142 202 C++ .NET U.S. us 图书馆 Okafor's`.split(
      /\s+/,
    );
  const arbitraryText = fc
    .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(' ', ' ', ' ', ', ', '-', '\n', ' (', '—')), {
      minLength: 1,
      maxLength: 25,
    })
    .map((parts) => parts.flat().join(''));
  const property = fc.property(arbitraryText, fc.nat(), fc.boolean(), (text, seed, isPhrase) => {
    const scan = analyzer.scan(text);
    const { form, count } = scan.occurrences;
    const forms = isPhrase
      ? listParts(analyzer, scan, 'forms')
      : Array.from(form.subarray(0, count), (id) => analyzer.vocabulary.forms[id]);
    const index = seed % forms.length;
    const stems = new Map(isPhrase ? [] : [[analyzer.stem(forms[index]), 1]]);
    const matcher = {
      stems,
      forms: new Map(),
      prefixes: new Map(),
      phrases: isPhrase ? [forms.slice(index, index + 3)] : [],
    };
    // A form that starts with punctuation makes the whole text a candidate.
    const unfilteredMatcher = { ...matcher, forms: new Map([['~', 1]]) };
    const expected = new MatchFinder(analyzer, unfilteredMatcher).findMatches(text);
    if (!isPhrase) expect(expected.length).toBeGreaterThan(0);
    expect(new MatchFinder(analyzer, matcher).findMatches(text)).toEqual(expected);
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});
