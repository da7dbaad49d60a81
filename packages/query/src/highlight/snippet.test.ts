import { Analyzer, loadModels } from '@termwise/ingest';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Highlighter } from './snippet.ts';

const analyzer = new Analyzer(await loadModels(), 'en');
const createFiller = (sentenceCount) => 'Nothing much happens in this dull sentence. '.repeat(sentenceCount);

function createMatcher(words, { forms = [], prefixes = [], phrases = [] } = {}) {
  const toWeightMap = (terms) => new Map(terms.map((term) => [term, 1]));
  return {
    stems: toWeightMap(words.map((word) => analyzer.stem(word))),
    forms: toWeightMap(forms),
    prefixes: toWeightMap(prefixes),
    phrases,
  };
}

const sliceSpans = (text, spans) => spans.map((span) => text.slice(...span));
function getSnippet(document, matcher, fields = ['title', 'text', 'tags'], maxLength = undefined) {
  const { text } = document;
  const stored = { document: { id: 'a', ...document }, section: { start: 0, end: text.length }, text, sectionCount: 1 };
  return new Highlighter(analyzer, matcher, fields, maxLength).createSnippet(stored).snippet;
}

describe('findHighlights', () => {
  it.each([
    [
      '👩‍🔬 Crème bru\u0302le\u0301e 😀 wings',
      createMatcher(['creme', 'brulee', 'wing']),
      ['Crème', 'bru\u0302le\u0301e', 'wings'],
    ],
    ['MAX_RETRY_DELAY and maxRetry', createMatcher(['retry']), ['RETRY', 'Retry']],
    ['a water-cooled engine', createMatcher(['water', 'watercooled']), ['water-cooled']],
    ['我们去图书馆看书', createMatcher(['图书', '书馆']), ['图书馆']],
    [
      'wing, wings, navigation',
      createMatcher([], { forms: ['wings'], prefixes: ['navigati'] }),
      ['wings', 'navigation'],
    ],
    ['The cat saw The Who. Who?', createMatcher([], { phrases: [['the', 'who']] }), ['The Who']],
  ])('highlights exactly the matches in %s', (text, matcher, expected) => {
    expect(sliceSpans(text, new Highlighter(analyzer, matcher, []).findHighlights(text))).toEqual(expected);
  });
});

describe.each([
  ['a short text', 8],
  ['a book', 2000],
])('createSnippet in %s', (_, sentenceCount) => {
  const joinWithFiller = (...parts) => ['', ...parts, ''].join(` ${createFiller(sentenceCount)}`);

  it('prefers distinct terms, close together, and starts at their sentence', () => {
    const text = joinWithFiller(
      'Solar, solar, solar.',
      'Solar storms worried the panel.',
      'Hail cracked the solar panels.',
    );
    const { snippet, highlights, passage } = getSnippet({ text }, createMatcher(['solar', 'panel']));
    expect(snippet).toMatch(/^Hail cracked.*\.$/);
    expect(sliceSpans(snippet, highlights)).toEqual(['solar', 'panels']);
    expect(text.slice(passage.start, passage.end)).toBe(snippet);
  });

  it('prefers a phrase match to single words', () => {
    const text = joinWithFiller('The station police saw hail.', 'Turn at the Police\nStation.');
    const matcher = createMatcher(['police', 'station', 'hail'], { phrases: [['police', 'station']] });
    expect(getSnippet({ text }, matcher).snippet).toMatch(/^Turn at/);
  });

  it.each([
    ['Éclairs', 'eclair'],
    ['re\u0301sume\u0301', 'resume'],
    ['ﬁnancial', 'financial'],
    ['Straße', 'strasse'],
    ['ΟΔΌΣ', 'οδοσ'],
    ['Москва', 'москва'],
    ['dying', 'die'],
    ['happy', 'happiness'],
    ['hoping', 'hope'],
    ['possibility', 'possible'],
    ['e-mail', 'email'],
    ['1,500', '1500'],
    ['C++', 'c++'],
    ['图书', '图书'],
    ['🚀', '🚀'],
  ])('finds %s for %s', (surfaceForm, form) => {
    const { snippet, highlights } = getSnippet(
      { text: joinWithFiller(`Look: ${surfaceForm} here.`) },
      createMatcher([form]),
    );
    expect(sliceSpans(snippet, highlights)).toEqual([surfaceForm]);
  });

  it('does not match words that only share a prefix', () => {
    const text = `${'A category of cattle. '.repeat(sentenceCount)}One cat slept. ${createFiller(9)}`;
    expect(getSnippet({ text }, createMatcher(['cat'])).snippet).toMatch(/^One cat/);
  });

  it('finds the only co-occurrence of a rare term and a frequent term', () => {
    const text = `${'Wings again. '.repeat(3 * sentenceCount)}${joinWithFiller(...Array(15).fill('Ice.'), 'Ice on wings.')}`;
    const matcher = { ...createMatcher([]), stems: new Map(Object.entries({ ice: 3, wing: 1 })) };
    expect(getSnippet({ text }, matcher).snippet).toMatch(/^Ice on wings/);
  });

  it('returns the page of the match', () => {
    const text = joinWithFiller('Wings stall.');
    expect(
      getSnippet({ text, $pages: [0, 50, text.indexOf('Wings'), text.length - 9] }, createMatcher(['stall'])).page,
    ).toBe(3);
  });

  it('falls back to another field, then to the start of the text', () => {
    const document = {
      title: 'Rotors',
      text: `\n First words. ${createFiller(sentenceCount)}`,
      tags: ['old', 'wings'],
    };
    expect(getSnippet(document, createMatcher(['wing']))).toMatchObject({
      snippet: 'old, wings',
      highlights: [[5, 10]],
      passage: { field: 'tags' },
    });
    expect(getSnippet(document, createMatcher(['rotor'])).snippet).toMatch(/^First words.*\.$/);
    expect(getSnippet(document, createMatcher(['wing', 'dull']), ['title']).highlights).toEqual([]);
  });
});

describe('createSnippet', () => {
  it('shows context on both sides in a text with no sentences', () => {
    const { snippet } = getSnippet(
      { text: `${'and so on '.repeat(90)}wing ${'and so on '.repeat(90)}` },
      createMatcher(['wing']),
    );
    expect(snippet).toMatch(/^(and|so|on) .{50,} wing .{100,} (and|so|on)$/);
  });

  it('returns a bounded, well-formed substring that contains a match', () => {
    const fragmentArbitrary = fc.constantFrom(
      ' wing ',
      ' ',
      '. ',
      '\n\n',
      '😀',
      'é',
      'x'.repeat(140),
      '𝐀'.repeat(90),
      'The',
      '-',
      '图',
      '.'.repeat(99),
    );
    const checkInvariants = (text) => {
      const { snippet, highlights, passage } = getSnippet({ text }, createMatcher(['wing']));
      expect(text.slice(passage.start, passage.end)).toBe(snippet);
      expect(snippet.length).toBeLessThanOrEqual(250);
      expect(snippet).not.toMatch(/\p{Surrogate}/u);
      expect(new Set(sliceSpans(snippet, highlights))).toEqual(new Set(text.includes('wing') ? ['wing'] : []));
    };
    fc.assert(fc.property(fc.string({ unit: fragmentArbitrary, maxLength: 40, size: 'max' }), checkInvariants), {
      seed: 5,
      numRuns: 1000,
    });
  });
});
