/** The format-independent tables of an experiment. */
import { computeGeometricMean, formatFixed } from '../arithmetic.ts';
import type { PairedComparison, RunComparison } from '../comparison/compare.ts';
import { type Cell, describeCorrection, type Table } from '../comparison/table.ts';
import type { ParameterValues } from './parameter-search.ts';
import type { ExperimentResult, TuningResult } from './result.ts';

/** Returns the table of means, followed by the selected parameters of each tuned system. */
export function createExperimentTables(result: ExperimentResult): Table[] {
  return [createMeansTable(result), ...result.tuning.map(createParameterTable)];
}

function createMeansTable(result: ExperimentResult): Table {
  const { systems, collections } = result;
  const [{ comparison: firstComparison }] = collections;
  const hasRatios = systems.length > 1 && collections.length > 1;
  const groups = firstComparison.measures.map(({ name }, measureIndex) => {
    const columns = collections.map(({ comparison }) => comparison.measures[measureIndex]);
    return systems.map((system, i): Cell[] => {
      const means = columns.map(({ runs }) => runs[firstComparison.runs.indexOf(system)].mean);
      const meanCells = columns.map((measure, column) => ({
        text: formatFixed(means[column], 4),
        isBold: systems.length > 1 && measure.runs.every(({ mean }) => mean <= means[column]),
        mark: getSignificanceMark(result, measure, system),
      }));
      const ratioCells = hasRatios
        ? createRatioCells(means.map((mean, column) => mean / columns[column].runs[0].mean))
        : [];
      const label = firstComparison.allPairs ? `(${getSystemLetter(i)}) ${system}` : system;
      return [{ text: i === 0 ? name : '' }, { text: label }, ...meanCells, ...ratioCells];
    });
  });
  const header = [
    'Measure',
    'System',
    ...collections.map(({ name }) => name),
    ...(hasRatios ? ['Ratio', 'Minimum'] : []),
  ];
  const caption = [
    'Means over all judged topics; a topic without hits scores 0.',
    ...(hasRatios
      ? [`Ratio is the geometric mean of the ratios to ${firstComparison.runs[0]}, and Minimum is the lowest.`]
      : []),
    ...(systems.length > 1 ? [describeMarks(result.test, firstComparison)] : []),
  ];
  return { header, nameColumnCount: 2, groups, caption };
}

/** A ratio is undefined if the baseline scores 0. */
function createRatioCells(ratios: number[]): Cell[] {
  const values = [ratios.includes(0) ? 0 : computeGeometricMean(ratios), Math.min(...ratios)];
  return values.map((value) => ({ text: ratios.every(Number.isFinite) ? formatFixed(value, 3) : 'n/a' }));
}

function getSignificanceMark(
  { systems, test }: ExperimentResult,
  { runs, pairs }: RunComparison['measures'][number],
  system: string,
): string {
  const isSignificant = (pair: PairedComparison): boolean =>
    (test === 't' ? pair.tTest : pair.randomisation).significant;
  if (pairs) {
    const outperformed = pairs.filter(isSignificant).flatMap(({ run, reference, difference }) => {
      const [better, worse] = difference > 0 ? [run, reference] : [reference, run];
      return better === system ? [systems.indexOf(worse)] : [];
    });
    return outperformed
      .sort((a, b) => a - b)
      .map(getSystemLetter)
      .join(systems.length > 26 ? ',' : '');
  }
  const pair = runs.find(({ run }) => run === system)?.againstBaseline;
  return pair && isSignificant(pair) ? (pair.difference > 0 ? '+' : '-') : '';
}

/** Returns a, b ... z, aa, ab... */
function getSystemLetter(index: number): string {
  return (index < 26 ? '' : getSystemLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));
}

function describeMarks(test: ExperimentResult['test'], comparison: RunComparison): string {
  const markerLegend = comparison.allPairs
    ? 'Letters name the systems with a significantly lower mean'
    : `The marks + and - denote a significant difference from ${comparison.runs[0]}`;
  const method = `two-sided paired ${test === 't' ? 't-test' : 'randomization test'}`;
  return `${markerLegend}: ${method}, p < ${comparison.alpha}, ${describeCorrection(comparison)} within each collection.`;
}

function createParameterTable({ system, holdOut, candidateCount, folds, overall }: TuningResult): Table {
  const names = Object.keys(overall);
  const createRow = (label: string, parameters: ParameterValues): Cell[] =>
    [label, ...names.map((name) => formatParameter(parameters[name]))].map((text) => ({ text }));
  const foldRows = folds.map(({ collection, parameters }, i) => {
    const foldNumber = i + 1 - folds.findIndex((fold) => fold.collection === collection);
    return createRow(holdOut === 'topics' ? `${collection}, fold ${foldNumber}` : collection, parameters);
  });
  const training = holdOut === 'topics' ? "the collection's other folds" : 'the other collections';
  return {
    header: ['Held out', ...names.map((name) => name.replace(/^search\./, ''))],
    nameColumnCount: 1,
    groups: [foldRows, [createRow('none', overall)]],
    caption: [
      `Parameters of ${system}, selected from ${candidateCount} candidates on ${training}.`,
      'The last row is tuned on all topics, and is not scored.',
    ],
  };
}

function formatParameter(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
