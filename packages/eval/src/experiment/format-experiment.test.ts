import { expect, it } from 'vitest';
import { compareRuns, formatExperiment } from '../index.ts';
import { toTopicMap } from '../testing/tables.ts';

const createTopics = (scores) => toTopicMap(Object.fromEntries([1, 2, 3].map((topic) => [topic, scores])));
/** Returns a run that has the relevant document at `rank` in every topic. */
const createRun = (name, rank) => ({ name, topics: createTopics({ x: -1, y: -2, z: -3, a: 0.5 - rank }) });

async function createResult(options = {}, test = 't') {
  const compareRanks = (baseRank, goodRank, badRank) =>
    compareRuns(
      createTopics({ a: 1 }),
      [createRun('base', baseRank), createRun('good', goodRank), createRun('bad', badRank)],
      { measures: ['RR'], ...options },
    );
  const collections = [
    { name: 'one', comparison: await compareRanks(2, 1, 4) },
    { name: '<t_2>', comparison: await compareRanks(2, 2, 4) },
  ];
  return { systems: ['good', 'base', 'bad'], test, collections, tuning: [] };
}

it('marks significant differences, and aggregates the ratios to the baseline', async () => {
  expect(
    formatExperiment(await createResult())
      .split('\n')
      .slice(0, 4),
  ).toEqual([
    'Measure  System     one    <t_2>   Ratio  Minimum',
    'RR       good    1.0000+  0.5000   1.414    1.000',
    '         base    0.5000   0.5000   1.000    1.000',
    '         bad     0.2500-  0.2500-  0.500    0.500',
  ]);
});

it('marks by the selected test', async () => {
  // With three topics, the randomization test cannot reach p < 0.25.
  expect(formatExperiment(await createResult({}, 'randomization'))).not.toMatch(/\d[+-]/);
});

it('with allPairs, marks each system with those that it outperforms', async () => {
  expect(formatExperiment(await createResult({ allPairs: true }))).toMatch(
    /\(a\) good +1\.0000bc +0\.5000c .*\n.*\(b\) base +0\.5000c/,
  );
});

it.each([
  ['markdown', '\\<t\\_2\\>', '**1.0000**+'],
  ['latex', '\\textless{}t\\_2\\textgreater{}', '\\textbf{1.0000}$^{+}$'],
  ['html', '<h2>&#60;t_2&#62;</h2>', '<b>1.0000</b><sup class="mark" style="width: 1ch">+</sup>'],
])('escapes names and formats marks in %s', async (format, name, cell) => {
  const output = formatExperiment(await createResult(), format);
  expect(output).toContain(name);
  expect(output).toContain(cell);
});
