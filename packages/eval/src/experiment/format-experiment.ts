import { html } from '@termwise/common';
import { type ComparisonFormat, formatTable } from '../comparison/formats.ts';
import { renderComparisonDetails } from '../report/comparison-report.ts';
import { renderPage, renderTable, renderWarnings } from '../report/page.ts';
import type { ExperimentResult } from './result.ts';
import { createExperimentTables } from './tables.ts';

/**
 * Formats an experiment as tables or, for `html`, as a self-contained report with a section for each collection.
 * @example console.log(formatExperiment(await runExperiment('experiment.yaml'), 'markdown'));
 */
export function formatExperiment(result: ExperimentResult, format: ComparisonFormat = 'text'): string {
  const tables = createExperimentTables(result);
  if (format !== 'html') return tables.map((table) => formatTable(table, format)).join('\n\n');
  const sections = result.collections.map(
    ({ name, comparison }) => html`<details class="collection"><summary><h2>${name}</h2></summary>
${renderWarnings(comparison.warnings)}${renderComparisonDetails(comparison, 3)}</details>\n`,
  );
  const title = `Experiment on ${result.collections.map(({ name }) => name).join(', ')}`;
  return renderPage(title, html`<h1>Experiment</h1>\n${tables.map(renderTable)}${sections}`);
}
