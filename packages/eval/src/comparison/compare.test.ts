import { expect, it } from 'vitest';
import { compareRuns, formatComparison } from '../index.ts';
import { toTopicMap } from '../testing/tables.ts';

const [relevantFirst, relevantSecond] = [
  { a: 2, b: 1 },
  { a: 1, b: 2 },
];
const judgments = toTopicMap({ 1: { a: 1 }, 2: { a: 1 }, 10: { a: 1 }, '<i>': { a: 1 } });
const baseline = {
  name: 'base',
  topics: toTopicMap({ 1: relevantSecond, 2: relevantSecond, 10: relevantFirst, '<i>': relevantFirst }),
};
const otherRun = {
  name: '<b>|50%_\\x',
  topics: toTopicMap({ 1: relevantFirst, 2: relevantFirst, '<i>': relevantFirst }),
};
const compareTestRuns = (options = {}) =>
  compareRuns(judgments, [baseline, otherRun], { measures: ['map', 'P.1'], ...options });

it('counts wins, ties and losses, with a missing topic as zero', async () => {
  const { measures, topics, warnings } = await compareTestRuns();
  const { mean, scores, againstBaseline } = measures[0].runs[1];
  expect([mean, scores[topics.indexOf('10')]]).toEqual([0.75, 0]);
  expect(againstBaseline).toMatchObject({ difference: 0, wins: 2, ties: 1, losses: 1 });
  expect(warnings).toEqual([expect.stringContaining('lacks 1 of the 4')]);
});

it('decides significance after correcting for every row of the table', async () => {
  const getTTest = async (correction) =>
    (await compareTestRuns({ correction, alpha: 0.7 })).measures[1].runs[1].againstBaseline.tTest;
  expect(await getTTest('none')).toMatchObject({ corrected: expect.closeTo(0.6376, 4), significant: true });
  expect(await getTTest('holm')).toMatchObject({ p: expect.closeTo(0.6376, 4), corrected: 1, significant: false });
});

it.each([
  ['text', '<b>|50%_\\x  0.7500   +0.2500     2     1       1'],
  ['markdown', '| \\<b\\>\\|50%\\_\\\\x | **0.7500** | +0.2500 | 2 | 1 | 1 |'],
  ['latex', '\\textless{}b\\textgreater{}\\textbar{}50\\%\\_\\textbackslash{}x & \\textbf{0.7500} & $+0.2500$ & 2'],
  ['html', '&#60;b&#62;|50%_\\x</td>'],
])('escapes the run name in %s', async (format, row) => {
  expect(formatComparison(await compareTestRuns(), format)).toContain(row);
});

it('draws a curve for each run and a bar for each changed topic, without external resources', async () => {
  const page = formatComparison(await compareTestRuns({ measures: ['map'] }), 'html');
  expect(page.match(/<polyline/g)).toHaveLength(2);
  expect(page.match(/Topic \d+: \S+/g)).toEqual(['Topic 1: +0.5000', 'Topic 2: +0.5000', 'Topic 10: -1.0000']);
  expect(page).not.toMatch(/<i>|<script|src=|href=|NaN/);
});

it('tests all pairs, and corrects for their number', async () => {
  const thirdRun = { name: 'third', topics: toTopicMap({ 1: relevantSecond, 2: relevantSecond }) };
  const options = { measures: ['RR'], allPairs: true, correction: 'bonferroni' };
  const comparison = await compareRuns(judgments, [baseline, { ...otherRun, name: 'other' }, thirdRun], options);
  const { pairs } = comparison.measures[0];
  expect(pairs.map(({ run, reference, difference }) => [run, reference, difference])).toEqual([
    ['other', 'base', 0],
    ['third', 'base', -0.5],
    ['third', 'other', -0.5],
  ]);
  // The differences are -0.5, -0.5, 0 and -1: t = -2.449 with 3 degrees of freedom.
  expect(pairs[2].tTest).toMatchObject({ p: expect.closeTo(0.0917, 4), corrected: expect.closeTo(0.2752, 4) });
  expect(formatComparison(comparison)).toMatch(/third +other +0\.2500 +-0\.5000 +0 +1 +3 +0\.2752/);
});

it.each([{ measures: ['num_ret'] }, { alpha: 5 }, { trials: 0 }])('rejects %j', async (options) => {
  await expect(compareTestRuns(options)).rejects.toMatchObject({ code: 'usage' });
});
