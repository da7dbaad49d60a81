import { escapeLatex, escapeMarkdown } from '@termwise/common';
import { renderComparisonReport } from '../report/comparison-report.ts';
import type { RunComparison } from './compare.ts';
import { type Cell, createComparisonTable, getMarkWidths, type Table } from './table.ts';

export type ComparisonFormat = 'text' | 'markdown' | 'latex' | 'html';

/**
 * Formats a comparison as a table or, for `html`, as a self-contained report with charts. The default is `text`.
 * @example await writeFile('report.html', formatComparison(await compareRuns(judgments, runs), 'html'));
 */
export function formatComparison(comparison: RunComparison, format: ComparisonFormat = 'text'): string {
  return format === 'html'
    ? renderComparisonReport(comparison)
    : formatTable(createComparisonTable(comparison), format);
}

export function formatTable(table: Table, format: Exclude<ComparisonFormat, 'html'>): string {
  return { text: formatTextTable, markdown: formatMarkdownTable, latex: formatLatexTable }[format](table).join('\n');
}

function formatTextTable(table: Table): string[] {
  const { header, nameColumnCount, groups, caption } = table;
  const markWidths = getMarkWidths(table);
  const rows = [header.map((text): Cell => ({ text })), ...groups.flat()].map((cells) =>
    cells.map(({ text, mark = '' }, i) => text + mark.padEnd(markWidths[i])),
  );
  const widths = header.map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const padCell = (cell: string, i: number): string =>
    i < nameColumnCount ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return [...rows.map((row) => row.map(padCell).join('  ').trimEnd()), '', ...caption];
}

function formatMarkdownTable({ header, nameColumnCount, groups, caption }: Table): string[] {
  const formatCell = ({ text, isBold, mark = '' }: Cell): string =>
    (isBold ? `**${escapeMarkdown(text)}**` : escapeMarkdown(text)) + mark;
  const alignment = header.map((_, i) => (i < nameColumnCount ? '---' : '---:'));
  const rows = [header.map(escapeMarkdown), alignment, ...groups.flat().map((cells) => cells.map(formatCell))];
  return [...rows.map((row) => `| ${row.join(' | ')} |`), '', ...caption.map(escapeMarkdown)];
}

function formatLatexTable({ header, nameColumnCount, groups, caption }: Table): string[] {
  const formatCell = ({ text, isBold, mark }: Cell): string => {
    const content = /^[-+]\d+\.\d+$/.test(text) ? `$${text}$` : escapeLatex(text);
    return (isBold ? `\\textbf{${content}}` : content) + (mark ? `$^{${mark}}$` : '');
  };
  const formatRow = (cells: string[]): string => `    ${cells.join(' & ')} \\\\`;
  return [
    '% Needs \\usepackage{booktabs}.',
    '\\begin{table}',
    '  \\centering\\small',
    `  \\caption{${escapeLatex(caption.join(' '))}}`,
    `  \\begin{tabular}{${header.map((_, i) => (i < nameColumnCount ? 'l' : 'r')).join('')}}`,
    '    \\toprule',
    formatRow(header.map(escapeLatex)),
    ...groups.flatMap((rows) => ['    \\midrule', ...rows.map((cells) => formatRow(cells.map(formatCell)))]),
    '    \\bottomrule',
    '  \\end{tabular}',
    '\\end{table}',
  ];
}
