import { expect, it } from 'vitest';
import { parseQuery } from './parse-query.ts';

const FIELDS = ['title', 'text', 'year', 'meta.author'];
const getNotices = (query) => {
  const notices = [];
  parseQuery(query, (name) => FIELDS.find((field) => field === name.toLowerCase()), {
    notices,
    suggestedFields: FIELDS,
  });
  return notices;
};

it.each([
  ['titel:opec', 'unknown-field', /"titel".*"title"/],
  ['oil -autor:"van Dijk"', 'unknown-field', /"autor".*"meta.author"/],
  ['color:(red blue)', 'unknown-field', /no field "color"\.$/],
  ['title: opec', 'incomplete-field', /remove the space/],
  ['title:*', 'incomplete-field', /Put a word/],
  ['"crude oil', 'unmatched-quote', /^"crude /],
  ['crude oil”', 'unmatched-quote', /^oil” /],
  ['title:"crude oil', 'unmatched-quote', /"crude /],
  ['"a b" "crude oil', 'unmatched-quote', /^"crude /],
  ['oil NOT', 'missing-operand', /^NOT /],
  ['oil NOT NOT', 'missing-operand', /^NOT /],
  ['OR oil', 'missing-operand', /^OR /],
  ['oil AND OR gas', 'missing-operand', /^OR /],
  ['(oil OR gas AND coal', 'unmatched-parenthesis', /parenthesis/],
  ['title:(oil gas', 'unmatched-parenthesis', /parenthesis/],
  ['year>=1987 oil', 'filter-in-query', /such as year>=1987/],
  ['oil price < 20', 'filter-in-query', /such as price<20/],
  ['year=1987', 'filter-in-query', /such as year=1987/],
  ['year:>1987', 'filter-in-query', /such as year>1987/],
  ['year:[1987 TO 1990]', 'filter-in-query', /filter/],
  ['oil && gas', 'unsupported-syntax', /AND, OR and NOT/],
  ['oil !gas', 'unsupported-syntax', /AND, OR and NOT/],
  ['*fuel', 'unsupported-syntax', /wildcard/],
  ['wom?n', 'unsupported-syntax', /wildcard/],
  ['oil^2 gas', 'unsupported-syntax', /weights/],
])('%s gets the notice %s', (query, code, message) => {
  expect(getNotices(query)).toEqual([{ code, message: expect.stringMatching(message) }]);
});

it.each([
  "Why doesn't my bread (rye/wheat) rise?",
  'a 5" nail and a 3" screw',
  'note: this at 10:30',
  'see https://example.org/a?title=c*d',
  'std::map, doi:10.1000/182',
  'E=mc2 if p<0.05 and x^2 > 4',
  '*stress* and 5*3',
  '1) first :(',
  'what is an OR gate?',
  'ANALYSIS AND DESIGN OF FILTERS',
  '"titel:opec year>=1987"',
  'title:"crude oil"~2 AND (gas OR coal*) -tar',
])('%s gets no notice', (query) => {
  expect(getNotices(query)).toEqual([]);
});

it('bounds the number and the length of notices', () => {
  const notices = getNotices(Array.from({ length: 500 }, (_, i) => `field${i}:${'x'.repeat(300)}`).join(' '));
  expect(notices).toHaveLength(3);
  expect(notices[0].message.length).toBeLessThan(200);
});
