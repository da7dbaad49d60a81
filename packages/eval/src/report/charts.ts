/** The report's charts, in SVG, so that they need no script and print sharply. */

import { html, type Markup } from '@termwise/common';
import { formatFixed, formatSigned } from '../arithmetic.ts';
import type { ComparedRun } from '../comparison/compare.ts';

/** Okabe and Ito's palette, which is distinguishable with color blindness. */
const COLORS = ['#777777', '#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
const DASH_PATTERNS = ['none', '7 4', '2 3'];
const PLOT_LEFT = 50;
const PLOT_RIGHT = 428;

export function renderStroke(runIndex: number): Markup {
  const dashes = DASH_PATTERNS[Math.floor(runIndex / COLORS.length) % DASH_PATTERNS.length];
  return html`stroke="${COLORS[runIndex % COLORS.length]}" stroke-width="2" stroke-dasharray="${dashes}"`;
}

function renderGridLine(y: number, label: string): Markup {
  return html`<path class="grid" d="M${PLOT_LEFT} ${y}H${PLOT_RIGHT}"/><text x="${PLOT_LEFT - 6}" y="${y + 4}" text-anchor="end">${label}</text>`;
}

export function renderLegend(runs: string[]): Markup {
  const renderEntry = (run: string, i: number): Markup =>
    html`<li><svg width="28" height="10" aria-hidden="true"><path d="M0 5H28" ${renderStroke(i)}/></svg> ${run}</li>`;
  return html`<ul class="legend">${runs.map(renderEntry)}</ul>`;
}

export function renderRecallPrecisionChart(runs: string[], curves: number[][]): Markup {
  const toX = (recall: number): number => PLOT_LEFT + recall * (PLOT_RIGHT - PLOT_LEFT);
  const toY = (precision: number): number => 260 - precision * 250;
  const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1];
  const renderCurve = (precisions: number[], runIndex: number): Markup => {
    const renderPoint = (precision: number, i: number): Markup =>
      html`<circle cx="${toX(i / 10)}" cy="${toY(precision)}" r="2.5"><title>${runs[runIndex]}: ${formatFixed(precision, 4)} at recall ${i / 10}</title></circle>`;
    const line = precisions.map((precision, i) => html`${toX(i / 10)},${toY(precision)} `);
    return html`<g fill="${COLORS[runIndex % COLORS.length]}"><polyline fill="none" ${renderStroke(runIndex)} points="${line}"/>${precisions.map(renderPoint)}</g>`;
  };
  return html`<svg class="chart" viewBox="0 0 440 300" role="img" aria-label="Interpolated precision against recall">
${ticks.map((tick) => renderGridLine(toY(tick), formatFixed(tick, 1)))}
${ticks.map((tick) => html`<text x="${toX(tick)}" y="277" text-anchor="middle">${formatFixed(tick, 1)}</text>`)}
<text x="${toX(0.5)}" y="296" text-anchor="middle">Recall</text>
<text transform="translate(14 ${toY(0.5)}) rotate(-90)" text-anchor="middle">Precision</text>
${curves.map(renderCurve)}
</svg>`;
}

/** Renders one bar per topic, in descending order of score difference, on an axis from -`axisLimit` to `axisLimit`. */
export function renderDifferenceChart(
  topics: string[],
  baseline: ComparedRun,
  run: ComparedRun,
  axisLimit: number,
): Markup {
  const toY = (difference: number): number => 95 - (difference / axisLimit) * 85;
  const barWidth = (PLOT_RIGHT - PLOT_LEFT) / topics.length;
  const bars = topics
    .map((topic, i) => ({ topic, baselineScore: baseline.scores[i], runScore: run.scores[i] }))
    .sort((a, b) => b.runScore - b.baselineScore - (a.runScore - a.baselineScore))
    .map(({ topic, baselineScore, runScore }, i) => {
      if (runScore === baselineScore) return '';
      const pathData = html`M${PLOT_LEFT + i * barWidth} ${toY(0)}V${toY(runScore - baselineScore)}h${barWidth > 4 ? barWidth - 1 : barWidth + 0.1}V${toY(0)}`;
      const title = `Topic ${topic}: ${formatSigned(runScore - baselineScore)} (${formatFixed(baselineScore, 4)} to ${formatFixed(runScore, 4)})`;
      return html`<path class="${runScore > baselineScore ? 'win' : 'loss'}" d="${pathData}"><title>${title}</title></path>`;
    });
  return html`<svg class="chart" viewBox="0 0 440 205" role="img" aria-label="Each topic's difference from the baseline">
${[1, 0.5, 0, -0.5, -1].map((fraction) => renderGridLine(toY(fraction * axisLimit), formatSigned(fraction * axisLimit, 2)))}
${bars}
<text x="${(PLOT_LEFT + PLOT_RIGHT) / 2}" y="200" text-anchor="middle">${topics.length} topics, by difference</text>
</svg>`;
}
