/** The format-independent table of a comparison. */
import { formatFixed, formatSigned } from '../arithmetic.ts';
import type { PairedComparison, RunComparison, SignificanceTest } from './compare.ts';

export interface Cell {
  text: string;
  /** True for the highest mean and for a significant p-value. */
  isBold?: boolean;
  /** A significance mark, displayed as a superscript where the format has one. */
  mark?: string;
}

export interface Table {
  header: string[];
  /** The number of leading columns that contain names and are left-aligned. The other columns contain numbers. */
  nameColumnCount: number;
  /** The rows, in groups that rules separate. */
  groups: Cell[][][];
  caption: string[];
}

/** Returns the length of the longest mark in each column, to which marks are padded so that the digits align. */
export function getMarkWidths({ header, groups }: Table): number[] {
  return header.map((_, i) => Math.max(...groups.flat().map((cells) => cells[i].mark?.length ?? 0)));
}

export function createComparisonTable(comparison: RunComparison): Table {
  const testColumns = ['Change', 'Wins', 'Ties', 'Losses', 'p (t-test)', 'p (random.)'];
  const nameColumns = ['Measure', 'Run', ...(comparison.allPairs ? ['Against'] : [])];
  const header = [...nameColumns, 'Mean', ...(comparison.runs.length > 1 ? testColumns : [])];
  const groups = comparison.measures.map(({ name, runs, pairs }) => {
    const maxMean = Math.max(...runs.map(({ mean }) => mean));
    const rows = runs.flatMap(({ run, mean, againstBaseline }): Cell[][] => {
      const meanCell = { text: formatFixed(mean, 4), isBold: runs.length > 1 && mean === maxMean };
      if (!pairs)
        return [
          [{ text: run }, meanCell, ...(againstBaseline ? createTestCells(againstBaseline) : [{ text: 'baseline' }])],
        ];
      if (!againstBaseline) return [[{ text: run }, { text: '' }, meanCell]];
      return pairs
        .filter((pair) => pair.run === run)
        .map((pair) => [{ text: run }, { text: pair.reference }, meanCell, ...createTestCells(pair)]);
    });
    return rows.map((cells, i) =>
      header.map((_, column) => cells[column - 1] ?? { text: i + column === 0 ? name : '' }),
    );
  });
  return { header, nameColumnCount: nameColumns.length, groups, caption: createCaption(comparison) };
}

function createTestCells({ difference, wins, ties, losses, tTest, randomisation }: PairedComparison): Cell[] {
  const counts = [wins, ties, losses].map((count) => ({ text: `${count}` }));
  return [{ text: formatSigned(difference) }, ...counts, createPValueCell(tTest), createPValueCell(randomisation)];
}

function createPValueCell({ corrected, significant }: SignificanceTest): Cell {
  const text = corrected < 0.0001 ? '<0.0001' : formatFixed(corrected, 4);
  return { text: significant ? `* ${text}` : text, isBold: significant };
}

function createCaption(comparison: RunComparison): string[] {
  const { runs, topics, alpha, trials, allPairs } = comparison;
  const meansText = `Means over ${topics.length} judged topics; a topic that is missing from a run scores 0.`;
  if (runs.length === 1) return [meansText];
  const scope = allPairs ? 'of all pairs' : `against ${runs[0]}`;
  return [
    meansText,
    `Two-sided paired t and randomization tests (${trials.toLocaleString('en')} trials) ${scope}.`,
    `The p-values are ${describeCorrection(comparison)}; * marks p < ${alpha}.`,
  ];
}

export function describeCorrection({ runs, measures, correction }: RunComparison): string {
  const comparisonCount = (measures[0].pairs?.length ?? runs.length - 1) * measures.length;
  if (correction === 'none' || comparisonCount === 1) return 'not corrected';
  return `corrected for ${comparisonCount} comparisons by ${correction === 'holm' ? 'Holm' : 'Bonferroni'}'s method`;
}
