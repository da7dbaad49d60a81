import { expect, test } from 'vitest';
import { Analyzer, loadModels } from '../analyzer.ts';
import { collectDocumentTerms } from '../extraction/document-terms.ts';
import { detectPlainHeadings } from '../extraction/plain-headings.ts';
import { rankTerms } from '../extraction/rank-terms.ts';
import { MainTerms } from './main-terms.ts';

const analyzer = new Analyzer(await loadModels(), 'en');

function listCandidates(text, title = undefined) {
  return collectDocumentTerms(analyzer, { text, title }).terms.map(({ term }) => term);
}

function listMainTerms(text, title = '') {
  const mainTerms = new MainTerms(analyzer);
  mainTerms.add(analyzer.analyze(text));
  mainTerms.add(analyzer.analyze(title, { role: 'title' }));
  return mainTerms.drainTerms();
}

test.each([
  ['They summoned the Soviet charge Constantin Politoff on Monday.', 'Constantin Politoff', /charge C/],
  ['The bill was opposed by Sen. Rudy Boschwitz.', 'Rudy Boschwitz', /Sen\. R/],
  ['They met Secretary of State George Shultz there.', 'George Shultz', /State G/],
  ["A strike by Brazil's 700,000 bankworkers began.", 'bankworker', /\S 700|000 \S/],
  ['The bank lent Mexico 500 mln dlrs.', 'Mexico', /Mexico 500/],
])('%j has the candidate %j, and none across its boundary', (text, expected, unexpected) => {
  expect(listCandidates(text)).toContain(expected);
  expect(listCandidates(text).filter((term) => unexpected.test(term))).toEqual([]);
});

test.each([
  ['We used the kernel Fisher discriminant.', 'kernel Fisher discriminant'],
  ['They bought a Boeing 747 jet.', 'Boeing 747 jet'],
  ['They read Ludwig van Beethoven.', 'Ludwig van Beethoven'],
  ['They disputed the 1990 census.', '1990 census'],
  ['We fit the 2-Poisson model to it.', '2-Poisson model'],
  ['Air   flows  over  the   boundary\nlayer of a wing.', 'boundary layer'],
])('%j retains the candidate %j', (text, expected) => {
  expect(listCandidates(text)).toContain(expected);
});

test.each([
  ['spaces', '         Avge   Rate-X  Level    Price  Loan Price\n Wheat   2.55   2.40       IV     4.65'],
  ['tabs', 'Avge\tRate-X\tLevel\tPrice\tLoan Price\r\nWheat\t2.55\t2.40\tIV\t4.65'],
])('no phrase spans table cells that are separated by %s', (_, text) => {
  const phrases = listCandidates(text).filter((term) => term.includes(' '));
  expect(phrases.map((phrase) => phrase.toLowerCase())).toEqual(['loan price']);
});

test('a person with and without a title is listed once', async () => {
  const text = `Sen. Rudy Boschwitz proposed a farm bill. Rudy Boschwitz said that the bill helps growers.
    The growers are grateful to Senator Boschwitz.`;
  const terms = (await rankTerms(analyzer, { text })).map(({ term }) => term);
  expect(terms.filter((term) => term.includes('Boschwitz'))).toEqual(['Rudy Boschwitz']);
  expect(listMainTerms(text).filter((term) => term.includes('Rudy'))).toEqual(['Rudy Boschwitz']);
});

test.each([
  ['GRAHAM-MCCORMICK TO SELL STAKE', 'The partnership sold it.', 'Graham-McCormick'],
  ['DUTCH REVIEW SURINAM POLICY', 'The government stopped its aid to Surinam.', 'Surinam policy'],
  ['NEW OPEC QUOTA', 'It was set by OPEC in June.', 'OPEC quota'],
])('the uppercase headline %j has the case of running text', (title, text, expected) => {
  expect(listCandidates(text, title)).toContain(expected);
  const [name] = expected.split(' ');
  const spellings = listMainTerms(text, title).join(' ').match(new RegExp(name, 'gi'));
  expect(new Set(spellings)).toEqual(new Set([name]));
});

test('a sign-off and units are not main terms', () => {
  const text =
    'Sales were up 12 pct at 40 mln dlrs, and output was up five pct at 900 bpd, or 1,000 bpd.\n Reuter\n\u0003';
  expect(listMainTerms(text).sort()).toEqual(['output', 'sale']);
});

test('the last word of a wrapped sentence is not a sign-off', () => {
  expect(listCandidates('The ministers who had met in the spring will meet again in\nGeneva')).toContain('Geneva');
});

test('tags, LaTeX and URLs in plain text have no candidates, unlike ticker symbols and prices', () => {
  const terms = listCandidates(`Wings<sup>1</sup> of <ACME> cost $5 for slats or $6, by $\\frac{a}{b} \\cdot \\log n$.
    See https://example.org/lift.html for $$W = \\sum_i \\mathrm{drag}$$ too.`);
  expect(terms).toEqual(expect.arrayContaining(['wing', 'ACME', 'slat']));
  expect(terms.join(' ')).not.toMatch(/sup|frac|cdot|log|http|example|mathrm|drag/);
});

test('a bibliography has no candidates, unless it is the whole document', () => {
  const bibliography = 'References\n\n1. Salton, G., Text Analysis, Academic Press (1970).';
  const prose = 'A wing stalls when the boundary layer separates from it. '.repeat(3);
  expect(listCandidates(`${prose}\n\n${bibliography}`)).not.toContain('Salton');
  expect(listCandidates(bibliography)).toContain('Salton');
});

test('the lines of a sentence that scanning has split are not headings', () => {
  const lines = [
    'Methods',
    'In this paper we consider the problem of making',
    'use of the model for a pro-',
    'cess',
    'It ends.',
  ];
  const text = lines.join('\n\n');
  expect(detectPlainHeadings(text).map((span) => text.slice(...span))).toEqual(['Methods']);
});
