import { html, type Markup } from '@termwise/common';
import { formatFixed, formatSigned } from '../arithmetic.ts';
import type { ComparedRun, RunComparison } from '../comparison/compare.ts';
import { createComparisonTable } from '../comparison/table.ts';
import { renderDifferenceChart, renderLegend, renderRecallPrecisionChart } from './charts.ts';
import { renderFailureAnalysis } from './failure-analysis.ts';
import { renderHeading, renderPage, renderTable, renderWarnings } from './page.ts';

export function renderComparisonReport(comparison: RunComparison): string {
  const body = html`<h1>Comparison of runs</h1>
${renderWarnings(comparison.warnings)}
${renderTable(createComparisonTable(comparison))}
${renderComparisonDetails(comparison, 2)}`;
  return renderPage(`Comparison of ${comparison.runs.join(', ')}`, body);
}

/** Renders the charts and the per-topic sections, under headings of `headingLevel`. */
export function renderComparisonDetails(comparison: RunComparison, headingLevel: number): Markup {
  const { runs, topics, measures, recallPrecision, failureAnalysis } = comparison;
  const renderMeasure = ({ name, runs }: RunComparison['measures'][number]): Markup =>
    html`${renderHeading(headingLevel + 1, name)}${renderDifferenceCharts(topics, runs)}${renderTopicTable(topics, runs)}`;
  return html`${renderHeading(headingLevel, 'Recall and precision')}
<p class="note">Interpolated precision at eleven levels of recall, averaged over topics.</p>
<div class="curves">${renderRecallPrecisionChart(runs, recallPrecision)}${renderLegend(runs)}</div>
${renderHeading(headingLevel, 'Topic by topic')}
${runs.length > 1 ? html`<p class="note">Each bar is one topic's difference from ${runs[0]}. Hover over it to see the topic and its scores.</p>` : ''}
${measures.map(renderMeasure)}
${failureAnalysis ? [renderHeading(headingLevel, 'Missed documents'), renderFailureAnalysis(comparison, failureAnalysis)] : ''}`;
}

function renderDifferenceCharts(topics: string[], [baseline, ...otherRuns]: ComparedRun[]): Markup {
  // All runs share one axis, so that their charts are comparable.
  const maxDifference = otherRuns
    .flatMap(({ scores }) => scores.map((score, i) => Math.abs(score - baseline.scores[i])))
    .reduce((a, b) => Math.max(a, b), 0.01);
  const axisLimit = Math.ceil(maxDifference * 10 - 1e-6) / 10;
  const renderFigure = (run: ComparedRun): Markup => {
    const { wins = 0, ties = 0, losses = 0 } = run.againstBaseline ?? {};
    return html`<figure><figcaption>${run.run} <span>better on ${wins}, the same on ${ties}, worse on ${losses}</span></figcaption>
${renderDifferenceChart(topics, baseline, run, axisLimit)}</figure>`;
  };
  return html`<div class="figures">${otherRuns.map(renderFigure)}</div>`;
}

function renderTopicTable(topics: string[], [baseline, ...otherRuns]: ComparedRun[]): Markup {
  const renderRow = (topic: string, i: number): Markup => {
    const cells = otherRuns.map(({ scores }) => {
      const change = scores[i] - baseline.scores[i];
      const className = change > 0 ? 'win' : change < 0 ? 'loss' : '';
      return html`<td>${formatFixed(scores[i], 4)}</td><td class="${className}">${formatSigned(change)}</td>`;
    });
    return html`<tr><td class="name">${topic}</td><td>${formatFixed(baseline.scores[i], 4)}</td>${cells}</tr>\n`;
  };
  return html`<details><summary>Every topic's scores</summary><div class="scroll"><table>
<thead><tr><th class="name">Topic</th><th>${baseline.run}</th>${otherRuns.map(({ run }) => html`<th>${run}</th><th>Change</th>`)}</tr></thead>
<tbody>${topics.map(renderRow)}</tbody></table></div></details>`;
}
