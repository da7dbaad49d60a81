import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { formatMarkdownTable } from '../markdown.ts';

export const MEGABYTE = 1e6;

/** A bound on Termwise's figure or, if the row has a `baseline`, on its ratio to that. */
export interface Target {
  bound: 'at least' | 'at most';
  value: number;
}

export interface Row {
  measure: string;
  /** By system key. */
  figures: Record<string, number | undefined>;
  baseline?: { name: string; figure: number | undefined };
  target?: Target;
}

export function describeHardware(): string {
  const memory = `${(totalmem() / 2 ** 30).toFixed(0)} GiB of memory`;
  return `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()} ${process.arch}, Node ${process.versions.node}`;
}

export function computeMedian(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Returns a row whose baseline is its own Lucene figure. */
export function createLuceneRow(measure: string, figures: Row['figures'], target?: Target): Row {
  return { measure, figures, baseline: { name: 'Lucene', figure: figures.lucene }, target };
}

/** @param systemNames By system key. */
export function formatSpeedTable(systemNames: Record<string, string>, rows: Row[]): string {
  const keys = Object.keys(systemNames);
  const cells = rows.map((row) => [
    row.measure,
    ...keys.map((key) => formatFigure(row.figures[key])),
    ...evaluateTarget(row),
  ]);
  return formatMarkdownTable(['Measure', ...Object.values(systemNames), 'Ratio', 'Target', 'Met'], cells);
}

export function formatFigure(figure: number | undefined): string {
  if (figure === undefined) return '';
  return figure >= 100 ? Math.round(figure).toLocaleString('en') : figure.toPrecision(3);
}

export function evaluateTarget({
  figures: { termwise },
  baseline,
  target,
}: Row): [ratio: string, target: string, isMet: string] {
  const ratio = termwise === undefined || baseline?.figure === undefined ? undefined : termwise / baseline.figure;
  const ratioCell = ratio?.toFixed(2) ?? '';
  if (!target) return [ratioCell, '', ''];
  const targetCell = `${target.bound} ${target.value}${baseline ? ` × ${baseline.name}` : ''}`;
  const figure = baseline ? ratio : termwise;
  if (figure === undefined) return [ratioCell, targetCell, 'not measured'];
  const isMet = target.bound === 'at least' ? figure >= target.value : figure <= target.value;
  return [ratioCell, targetCell, isMet ? 'yes' : '**no**'];
}
