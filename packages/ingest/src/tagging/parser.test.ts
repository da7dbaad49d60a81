import { expect, it } from 'vitest';
import { Role, Tag, TokenFlag } from '../analysis.ts';
import { readModel } from '../model-files.ts';
import { Parser } from './parser.ts';

const model = await readModel('tagger.model');
const parser = new Parser(model, 'en');

function getTokenColumn(name, text, tokenParser = parser) {
  const { tokens } = tokenParser.parse(text);
  return Array.from(tokens[name].subarray(0, tokens.count));
}
const formatTags = (text, tokenParser) =>
  getTokenColumn('tag', text, tokenParser)
    .map((tag) => Tag[tag])
    .join(' ');

it('tags a word by its context', () => {
  expect(formatTags('They control the flow.')).toBe('Pronoun Verb Determiner Noun Punctuation');
  expect(formatTags('The control will flow.')).toBe('Determiner Noun Auxiliary Verb Punctuation');
});

it('tags uppercase text like lowercase text', () => {
  expect(formatTags('THE ARMY CROSSED A WIDE ROAD')).toBe('Determiner Noun Verb Determiner Adjective Noun');
});

it('tags keyword queries as nouns', () => {
  expect(formatTags('wing flutter')).toBe('Noun Noun');
  expect(formatTags('heat transfer measurements')).toBe('Noun Noun Noun');
});

it('tags an uppercase pronoun as a proper noun', () => {
  expect(formatTags('The WHO asked who came')).toBe('Determiner ProperNoun Verb Pronoun Verb');
});

it('tags an uppercase letter after a noun as a proper noun', () => {
  expect(getTokenColumn('tag', 'Carrots give you vitamin A in plenty.')[4]).toBe(Tag.ProperNoun);
  expect(getTokenColumn('tag', 'She has type I diabetes')[3]).toBe(Tag.ProperNoun);
  expect(getTokenColumn('tag', 'The book I read')[2]).toBe(Tag.Pronoun);
  expect(getTokenColumn('tag', 'Is There A Need')[2]).toBe(Tag.Determiner);
});

it('tags every word as a noun when the language is "none"', () => {
  expect(formatTags('They ran.', new Parser(model, 'none'))).toBe('Noun Noun Punctuation');
});

it('assigns syntactic functions', () => {
  const formatRoles = (text) =>
    getTokenColumn('role', text)
      .filter(Boolean)
      .map((role) => Role[role])
      .join(' ');
  expect(formatRoles('Marx saw social structures in Europe.')).toBe('Subject Premodifier Object PrepositionComplement');
  expect(formatRoles('Basalt is a rock.')).toBe('Subject Complement');
});

it('assigns location tags to a text, and none to a query', () => {
  const { tokens } = parser.parse('Head\n\nA! B\n\nC', { headings: [[0, 4]] });
  const tokenFlags = Array.from(tokens.flags.subarray(0, tokens.count));
  const findTokens = (bit) => tokenFlags.flatMap((flags, i) => (flags & bit ? [i] : []));
  expect(
    [
      TokenFlag.Heading,
      TokenFlag.FirstParagraph,
      TokenFlag.LastParagraph,
      TokenFlag.FirstSentence,
      TokenFlag.LastSentence,
    ].map(findTokens),
  ).toEqual([[0], [1, 2, 3], [4], [1, 2, 4], [3, 4]]);
  expect(parser.parse('wing flutter', { role: 'query' }).tokens.flags[1]).toBe(0);
});

it('rejects a truncated model', () => {
  expect(() => new Parser(model.subarray(0, 1000), 'en')).toThrow(/damaged/);
});
