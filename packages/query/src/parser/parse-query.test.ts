import { isTermwiseError, limits } from '@termwise/common';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseQuery } from './parse-query.ts';

const lookUpField = (name) => ['title', 'text', 'note', 'meta.author'].find((field) => field === name.toLowerCase());
const parseText = (query) => parseQuery(query, lookUpField);

/** Formats plain text as <text>, and a group as (+must should -not). */
function formatTree(node) {
  if (node.kind === 'group') {
    const formatClauses = (sign, clauses) => clauses.map((clause) => sign + formatTree(clause));
    return `(${[...formatClauses('+', node.must), ...formatClauses('', node.should), ...formatClauses('-', node.not)].join(' ')})`;
  }
  const formats = {
    text: `<${node.text}>`,
    phrase: `"${node.text}"${node.slop ? `~${node.slop}` : ''}`,
    prefix: `${node.text}*`,
    fuzzy: `${node.text}~${node.distance ?? ''}`,
  };
  return (node.field ? `${node.field}:` : '') + formats[node.kind];
}

const normalizeText = (text) => text.toLowerCase().replace(/[-_.]/g, '');
const listLeaves = (node) =>
  node.kind === 'group' ? [...node.must, ...node.should, ...node.not].flatMap(listLeaves) : [node];

describe('parseQuery', () => {
  it.each([
    '',
    "Why doesn't my bread (rye/wheat) rise?",
    'what is (roughly) this?',
    'a stray " quote',
    '"never closed',
    'never opened”',
    'a 5" nail and a 3" screw',
    '"" and "?"',
    'wings - a survey',
    'wings -mostly- stall',
    '-5 degrees',
    'the +1 nucleosome, +44 20 7946',
    'git push --force',
    'ls -l',
    'C++ and C# + more',
    'note: this',
    'unknown:word at 10:30',
    'see https://example.org/a?b=c*d',
    'text::size',
    '5*3',
    '*stress* and **more stress**',
    'A* search',
    '~5 or 5~10',
    '1) first :( (((',
    'MATHEMATICAL ANALYSIS AND DESIGN OF FILTERS',
    'TO BE OR NOT TO BE',
    'NOT NULL constraint',
    'why does my bread NOT rise?',
    'AND gate',
    'this OR',
    'AND',
    'ORANGE NOTES',
    `${'('.repeat(500)}deep*er${')'.repeat(500)}`,
  ])('parses as plain text: %s', (text) => {
    expect(parseText(text)).toEqual({ kind: 'text', text });
  });

  it.each([
    ['"police station"', '"police station"'],
    ['“police station”', '"police station"'],
    ['„police station“', '"police station"'],
    ['"platform 9"', '"platform 9"'],
    ['"near by"~3', '"near by"~3'],
    ['"a AND b"', '"a AND b"'],
    ['"boundary layer" heat flow', '(+"boundary layer" <heat flow>)'],
    ['"stray "real one"', '(+"real one" <"stray>)'],
    ['who wrote "old man"?', '(<who wrote "old man"?> "old man")'],
    ['他说"图书馆"', '(+"图书馆" <他说>)'],
    ['+wing stall -rotor', '(+<wing> <stall> -<rotor>)'],
    ['+C++ -.NET', '(<C++> -<.NET>)'],
    ['engine -water-cooled', '(<engine> -("water-cooled" "watercooled"))'],
    ['engine -"water cooled" -(oil gas)', '(<engine> -"water cooled" -<oil gas>)'],
    ['wings +1990', '(+<1990> <wings>)'],
    ['-rotor', '(-<rotor>)'],
    ['NOT rotor', '(-<rotor>)'],
    ['IBM AND NASA', '(+<IBM> +<NASA>)'],
    ['solar panel AND wind', '(+<solar panel> +<wind>)'],
    ['a OR b AND c', '(<a> (+<b> +<c>))'],
    ['(a OR b) AND c', '(+(<a> <b>) +<c>)'],
    ['a AND(b OR c)', '(+<a> +(<b> <c>))'],
    ['a AND NOT b', '(+<a> -<b>)'],
    ['a AND (NOT b)', '(+<a> -<b>)'],
    ['a NOT b', '(<a> -<b>)'],
    ['a NOT (b OR c)', '(<a> -(<b> <c>))'],
    ['NOT NOT a', '<a>'],
    ['a NOT NOT b', '(+<b> <a>)'],
    ['NOT NOT NOT a', '(-<a>)'],
    ['NOT -ab', '<ab>'],
    ['a NOT (NOT b)', '(+<b> <a>)'],
    ['a OR NOT b', '(<a> (-<b>))'],
    ['cats OR dogs -mice', '(<cats> <dogs> -<mice>)'],
    ['cats AND -mice', '(<cats> -<mice>)'],
    ['"a b" OR "c d"', '("a b" "c d")'],
    ['a AND b AND', '(+<a> +<b AND>)'],
    ['(a AND b', '(+<a> +<b>)'],
    ['Title:wing', 'title:<wing>'],
    ['meta.author:smith wing stall', '(+meta.author:<smith> <wing stall>)'],
    ['title:(a b)', 'title:<a b>'],
    ['title:(a OR text:b)', '(title:<a> text:<b>)'],
    ['title:"a b"~2', 'title:"a b"~2'],
    ['wing -title:rot*', '(<wing> -title:rot*)'],
    ['coastal navigati*', '(<coastal> navigati*)'],
    ['typo~ typo~1 typo~7', '(typo~ typo~1 typo~2)'],
  ])('parses %s as %s', (query, tree) => {
    expect(formatTree(parseText(query))).toBe(tree);
  });

  it('rejects parentheses nested deeper than limits.nesting', () => {
    const createNestedQuery = (depth) => `${'a OR ('.repeat(depth)}b${')'.repeat(depth)}`;
    expect(listLeaves(parseText(createNestedQuery(limits.nesting)))).toHaveLength(limits.nesting + 1);
    expect(() => parseText(createNestedQuery(limits.nesting + 1))).toThrow(/more than 64 deep/);
  });

  it('rejects more prefix and fuzzy terms than limits.patternTerms', () => {
    expect(listLeaves(parseText('wing~ '.repeat(limits.patternTerms)))).toHaveLength(limits.patternTerms);
    expect(() => parseText(`${'wing~ '.repeat(limits.patternTerms)}rot*`)).toThrow(/101 .* limit is 100/);
  });

  it('throws only limit errors, and every leaf is a substring of the query', () => {
    const fragmentArbitrary = fc.constantFrom(
      ...'"“”()+-*~:? '.split(''),
      ' ',
      ' AND ',
      ' OR ',
      ' NOT ',
      'title:',
      'ab',
      'C',
      '3',
      '😀',
    );
    const query = fc.oneof(
      fc.string({ unit: fragmentArbitrary, maxLength: 30, size: 'max' }),
      fc.string({ unit: 'binary' }),
    );
    const checkInvariants = (text) => {
      try {
        for (const leaf of listLeaves(parseText(text))) expect(normalizeText(text)).toContain(normalizeText(leaf.text));
      } catch (error) {
        if (!isTermwiseError(error) || error.code !== 'limit') throw error;
      }
    };
    fc.assert(fc.property(query, checkInvariants), { seed: 5, numRuns: 5000 });
  });
});
