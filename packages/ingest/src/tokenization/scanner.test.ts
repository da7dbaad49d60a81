import { limits } from '@termwise/common';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TokenFlag } from '../analysis.ts';
import { readModel } from '../model-files.ts';
import { Parser } from '../tagging/parser.ts';
import { foldText } from './fold.ts';
import { getOccurrenceSpan } from './occurrence-span.ts';

const model = await readModel('tagger.model');
const parser = new Parser(model, 'en');
const { vocabulary } = parser;

/** Formats the parts in position order, then "|" and the joined forms. */
function formatForms(text) {
  const { form, width, count } = parser.scan(text).occurrences;
  const indexes = Array.from({ length: count }, (_, i) => i);
  const joinForms = (predicate) =>
    indexes
      .filter(predicate)
      .map((i) => vocabulary.forms[form[i]])
      .join(' ');
  return [joinForms((i) => width[i] === 1), joinForms((i) => width[i] > 1)].filter(Boolean).join(' | ');
}

function splitAtBoundary(text, boundary, options) {
  const { start, flags, count } = parser.scan(text, options).tokens;
  const starts = Array.from(start.subarray(0, count)).filter((_, i) => flags[i] & boundary);
  return starts.map((offset, i) => text.slice(offset, starts[i + 1]).trim());
}

describe('forms', () => {
  it.each([
    ['water-cooled', 'water cooled | watercooled'],
    ['inlet/outlet', 'inlet outlet | inletoutlet'],
    ['MAX_RETRY_DELAY', 'max retry delay | maxretrydelay maxretry retrydelay'],
    ['XMLHttpRequest', 'xml http request | xmlhttprequest xmlhttp httprequest'],
    ['JavaScript-based', 'java script based | javascriptbased javascript'],
    ['McDonald URLs pH PhD', 'mcdonald urls ph phd'],
    ['ines@quayside.example', 'ines quayside example | inesquaysideexample quaysideexample'],
    ['U.S. e-mail node.js', 'u s e mail node js | us email nodejs'],
    ['the end.Next a+b', 'the end next a b'],
    ['infor-\nmation', 'infor mation | information'],
    ['infor-\r\n\r\nmation', 'infor mation | information'],
    ['COVID-19-related', 'covid 19 related | covid19related covid19 19related'],
    ['covid19 10kg B12 21st', 'covid 19 10 kg b12 21st | covid19 10kg'],
    ['3-4 12:30 3½', '3 4 12 30 3 1/2 | 3-4 12:30 3-1/2'],
    ['2019³ estuary¹² Smithᵃ in² CO₂ km² m³', '2019 3 estuary 12 smith a in 2 co2 km2 m3'],
    ['1,000 1,234.50 .5 3.12.1.', '1000 1234.50 0.5 3.12.1'],
    ['v3.12.1', 'v 3.12.1 | v3.12.1'],
    ['C++, c#, F♯ and .NET; C net', 'c++ c# f# and .net c net'],
    ['C/C++ ASP.NET C++11', 'c c++ asp .net c++ 11 | cc++ aspnet c++11'],
    ['.gitignore count++', 'gitignore count'],
    ["Okafor’s OKAFOR'S students' doesn’t we'll", "okafor okafor students doesnt we'll"],
    ["O'Brien l’eau", 'o brien l eau | obrien leau'],
    ['soft\u00adhyphen \ufeffﬁne ＡＢＣ', 'softhyphen fine abc'],
    ['zero\u200bwidth', 'zero width | zerowidth'],
    ['Straße İstanbul ΟΔΌΣ οδός Łódź cre\u0300me', 'strasse istanbul οδοσ οδοσ lodz creme'],
    ['йод ёж हिन्दी مُحَمَّد', 'йод еж हिन्दी محمد'],
    ['ok👍🏽🇫🇷', 'ok 👍 🇫🇷'],
    ['去GPU图书\n馆。看', '去 gpu 图 书 馆 看 | 图书 书馆'],
    ['ｶﾞか\u3099', 'ガ が | ガが'],
    ['ที่นี่', 'ที่ นี่ | ที่นี่'],
    ['도서관에'.normalize('NFD'), '도 서 관 에 | 도서 서관 관에'],
    ['?! … \t', ''],
  ])('tokenizes %j as %j', (text, forms) => expect(formatForms(text)).toBe(forms));

  it('folds a query word as it folds the text', () => {
    expect(foldText('Crème’s Œuvre')).toBe("creme's oeuvre");
  });

  it('stems English words only, and no word when the language is "none"', () => {
    expect(['wings', 'c++', '1990s', 'книги'].map((form) => vocabulary.stem(form))).toEqual([
      'wing',
      'c++',
      '1990s',
      'книги',
    ]);
    expect(new Parser(model, 'none').vocabulary.stem('wings')).toBe('wings');
  });

  it('returns the offsets of a part, a joined form and a bigram', () => {
    const text = "👍 Water-cooled's 图书";
    const scan = parser.scan(text);
    const substrings = Array.from({ length: scan.occurrences.count }, (_, i) =>
      text.slice(...getOccurrenceSpan(scan, vocabulary, i)),
    );
    expect(substrings).toEqual(['👍', 'Water', 'Water-cooled', 'cooled', '图', '图书', '书']);
  });
});

describe('boundaries', () => {
  it.each([
    [['Dr. J. Smith saw Fig. 3 in the U.S.', 'The end came.']],
    [['They took vitamin C.', 'Patients healed in vitro.', 'Results follow.']],
    [['He said "Stop."', '(She left.)', 'Why?']],
    [['A line that is\nWrapped goes on.', 'Yahoo! is a name.']],
    [['no capitals here .', 'nor here .']],
    [['明天下雨。', '我们看书。']],
  ])('finds the sentences %j', (sentences) => {
    expect(splitAtBoundary(sentences.join(' '), TokenFlag.SentenceStart)).toEqual(sentences);
  });

  it('starts a sentence at each item of a list', () => {
    expect(splitAtBoundary('Pack\n- a lantern\n1. A compass', TokenFlag.SentenceStart)).toEqual([
      'Pack',
      '- a lantern',
      '1. A compass',
    ]);
  });

  it('ends a paragraph at a blank line, a heading or a line too long to be wrapped', () => {
    const longLine = `${'Long '.repeat(40)}line.`;
    const paragraphs = splitAtBoundary(`Head\nOne.\r\nTwo.\r\n \r\n${longLine}\nLast.`, TokenFlag.ParagraphStart, {
      headings: [[0, 4]],
    });
    expect(paragraphs).toEqual(['Head', 'One.\r\nTwo.', longLine, 'Last.']);
  });
});

describe('arbitrary text', () => {
  const fragments = [
    ..."aZs19.,-_/'’+#@: \n\u200b\u00ad\u0301²图ก👍ﷺͺﾞ",
    '\ud83d',
    '.NET',
    'Dr.',
    '://',
    'x'.repeat(130),
  ];
  const texts = fc.oneof(
    fc.string({ unit: fc.constantFrom(...fragments), maxLength: 30 }),
    fc.string({ unit: 'binary' }),
  );

  it('has ordered offsets, consecutive positions and well-formed forms', () => {
    const assertInvariants = (text) => {
      const scan = parser.parse(text);
      const { tokens, occurrences } = scan;
      for (let i = 0; i < tokens.count; i++) {
        expect(tokens.start[i] >= (i && tokens.end[i - 1]) && tokens.start[i] < tokens.end[i]).toBe(true);
        expect(text.slice(tokens.start[i], tokens.end[i]).startsWith(vocabulary.getSpelling(tokens.word[i]))).toBe(
          true,
        );
      }
      let partCount = 0;
      for (let i = 0; i < occurrences.count; i++) {
        if (occurrences.width[i] === 1) partCount++;
        const [start, end] = getOccurrenceSpan(scan, vocabulary, i);
        const form = vocabulary.forms[occurrences.form[i]];
        expect(occurrences.position[i]).toBe(partCount - 1);
        expect(start >= tokens.start[occurrences.token[i]] && start < end && end <= text.length).toBe(true);
        expect(form).toMatch(/^[^\s\p{Cc}\p{Cs}]+$/u);
        expect(form.length).toBeLessThanOrEqual(limits.tokenLength);
      }
      expect(scan.length).toBe(partCount);
    };
    fc.assert(fc.property(texts, assertInvariants), { seed: 2, numRuns: 500 });
  });

  it('produces equal forms for NFC and NFD input', () => {
    const words = fc.string({ unit: fc.constantFrom(...'aAéÉñÅйЙώが한19-. '), maxLength: 12 });
    fc.assert(
      fc.property(words, (text) => formatForms(text) === formatForms(text.normalize('NFD'))),
      { seed: 2, numRuns: 1500 },
    );
  });

  it('truncates a long token, and retains every part of a long compound', () => {
    expect(formatForms('x'.repeat(1_000_000))).toBe('x'.repeat(limits.tokenLength));
    expect(parser.scan('ab-'.repeat(10_000)).length).toBe(10_000);
  });
});
