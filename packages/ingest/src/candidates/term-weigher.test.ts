import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Analyzer, loadModels } from '../analyzer.ts';
import { getCandidateKey } from '../extraction/document-terms.ts';
import { rankTerms } from '../extraction/rank-terms.ts';
import { Background, type BackgroundEntry, encodeBackgroundTable } from './background.ts';
import { MainTerms } from './main-terms.ts';
import { singularizeByRule } from './singular.ts';
import { readTermModel } from './term-model.ts';

const models = await loadModels();
const analyzer = new Analyzer(models, 'en');

function getWeights(text, textAnalyzer: Analyzer = analyzer) {
  const { tokens, unigramWeight } = textAnalyzer.analyze(text, { role: 'query' });
  return new Map(
    Array.from({ length: tokens.count }, (_, token) => [
      text.slice(tokens.start[token], tokens.end[token]),
      unigramWeight[token],
    ]),
  );
}

function getKeys(text) {
  const { tokens, candidates } = analyzer.analyze(text);
  const getSurfaceForm = (i) => text.slice(tokens.start[candidates.first[i]], tokens.end[candidates.last[i]]);
  return new Map(Array.from({ length: candidates.count }, (_, i) => [getSurfaceForm(i), getCandidateKey(analyzer, i)]));
}

test('the query of 25.3 weights names above nouns, nouns above verbs, and function words at 0', () => {
  const { Islam, Pakistan, role, women, play, restricting, ...rest } = Object.fromEntries(
    getWeights('What role does Islam play in restricting women in Pakistan?'),
  );
  expect(Math.min(Islam, Pakistan)).toBeGreaterThan(Math.max(role, women));
  expect(Math.min(role, women)).toBeGreaterThan(Math.max(play, restricting));
  expect(Math.min(play, restricting)).toBeGreaterThan(0);
  expect(rest).toEqual({ What: 0, does: 0, in: 0, '?': 0 });
});

test('nested phrases, of-terms and and-terms are candidates, and none spans a verb or a sentence boundary', () => {
  const surfaceForms = [
    ...getKeys('The oppressive social structures shape the division of labour. We study race and class.').keys(),
  ];
  expect(surfaceForms).toEqual(
    expect.arrayContaining([
      'oppressive social structures',
      'social structures',
      'structures',
      'oppressive',
      'division of labour',
      'race and class',
    ]),
  );
  expect(surfaceForms.filter((surfaceForm) => /shape |\./.test(surfaceForm))).toEqual([]);
});

test('an of-term and its noun compound have equal keys', () => {
  expect(getKeys('We study the retrieval of information.').get('retrieval of information')).toBe('inform retriev');
  expect(getKeys('We study information retrieval.').get('information retrieval')).toBe('inform retriev');
});

test.each([
  ['IT jobs in Leeds', 'IT'],
  ['a report by the WHO', 'WHO'],
  ['WHO', 'WHO'],
  ['The Who', 'Who'],
  ['We need plan A today.', 'A'],
  ['vitamin a deficiency', 'a'],
  ['the causes of World War I', 'I'],
  ['the problem of free will', 'will'],
])('a function word is classified as a name or a noun in "%s"', (text, word) => {
  expect(getWeights(text).get(word)).toBeGreaterThan(0);
});

test.each([
  ['WHO IS IT FOR', 'WHO'],
  ['A wing stalls.', 'A'],
  ['Is Life A Dream Or Not', 'A'],
  ['In Paris I saw a play.', 'I'],
  ["It doesn't fly.", "doesn't"],
])('a function word has weight 0 in "%s"', (text, word) => {
  expect(getWeights(text).get(word)).toBe(0);
});

test("coverage combines the tag weights of a word's candidates", () => {
  const { candidates, coverage } = analyzer.analyze('boundary layer');
  const [wordWeight, phraseWeight] = candidates.weight;
  expect(candidates.count).toBe(3);
  expect(coverage[0]).toBeCloseTo(1 - (1 - wordWeight) * (1 - phraseWeight), 6);
});

test('weights do not depend on earlier calls, or on a reset', () => {
  const text = 'Shock waves thicken the boundary layer of a swept wing.';
  const expected = getWeights(text, new Analyzer(models, 'en'));
  analyzer.analyze('Other words come first in the vocabulary. '.repeat(100));
  expect(getWeights(text)).toEqual(expected);
  analyzer.reset();
  expect(getWeights(text)).toEqual(expected);
});

test('the candidate count is linear in the length of a noun phrase', () => {
  expect(analyzer.analyze('data '.repeat(5000)).candidates.count).toBeLessThan(3 * 5000);
});

test('when the language is "none", every word is a candidate with the same weight', () => {
  const languageNeutralAnalyzer = new Analyzer(models, 'none');
  expect(new Set(getWeights('the Flügel of a wing', languageNeutralAnalyzer).values()).size).toBe(1);
  expect(languageNeutralAnalyzer.analyze('the Flügel of a wing.').candidates.count).toBe(5);
});

test('main terms are singular, lowercase unless they are names, and cleared after they are read', () => {
  const mainTerms = new MainTerms(analyzer);
  mainTerms.add(analyzer.analyze('Boundary Layers', { role: 'title' }));
  mainTerms.add(
    analyzer.analyze(
      'Boundary layers were described by Ludwig Prandtl. Prandtl saw that boundary layers shed vortices. The vortices grow.',
    ),
  );
  expect(mainTerms.drainTerms()).toEqual(expect.arrayContaining(['boundary layer', 'Ludwig Prandtl']));
  expect(mainTerms.drainTerms()).toEqual([]);
});

test('plurals are singularized, and invariant nouns are unchanged', () => {
  const pairs =
    'theories theory,classes class,hypotheses hypothesis,cases case,wolves wolf,valves valve,wives wife,olives olive,campuses campus,houses house,topics topic,ethics ethics,analysis analysis,rights rights,chairwomen chairwoman,specimen specimen';
  for (const [plural, singular] of pairs.split(',').map((pair) => pair.split(' ')))
    expect(singularizeByRule(plural)).toBe(singular);
});

test('the background returns the entry of each stored key, and undefined for other keys', () => {
  const entries: [string, BackgroundEntry][] = ['a', 'wing', 'wing tip', 'wings', 'zone'].map((key, i) => [
    key,
    { documents: 40 + i, markedCount: i, capitalizedCount: 0, moments: [99, 999, 99999] },
  ]);
  const background = new Background(encodeBackgroundTable(entries), { documents: 50, averageLength: 10 });
  for (const [key, entry] of entries) expect(background.get(key)).toEqual(entry);
  for (const key of ['', 'win', 'wing t', 'zones', 'é']) expect(background.get(key)).toBeUndefined();
  expect([...background.entries()]).toEqual(entries);
  expect(analyzer.termModel.getBackgroundIdf('peopl')).toBeLessThan(analyzer.termModel.getBackgroundIdf('neuron'));
});

test('a missing, invalid or truncated model is rejected with the cause', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'termwise-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const path = join(directory, 'custom.model');
  await expect(readTermModel(path)).rejects.toThrow('no such model');
  writeFileSync(path, '{"text": "a corpus"}\n');
  await expect(readTermModel(path)).rejects.toThrow('not a term model');
  writeFileSync(path, models.terms.subarray(0, -10));
  await expect(readTermModel(path)).rejects.toThrow('modified or truncated');
});

test('a version 1 model loads, and its ranker reads the features that it was trained on', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'termwise-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const [, weights, extras, ...table] = Buffer.from(models.terms).toString().split('\n');
  // Feature 104, the last of version 1, is the share of a term's occurrences that "and" follows.
  const body = [weights, JSON.stringify({ ...JSON.parse(extras), ranker: [[104, 0.5, -9000, 9000]] }), ...table].join(
    '\n',
  );
  const path = join(directory, 'old.model');
  writeFileSync(path, `termwise term model 1 ${createHash('sha256').update(body).digest('hex').slice(0, 16)}\n${body}`);
  const terms = await rankTerms(new Analyzer(await loadModels(path), 'en'), { text: 'Wings need a slat and a flap.' });
  expect(terms.filter(({ weight }) => weight > 0.5).map(({ term }) => term)).toEqual(['slat']);
});
