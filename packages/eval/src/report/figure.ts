import { html, type Markup } from '@termwise/common';
import { renderRecallPrecisionChart, renderStroke } from './charts.ts';

/** Renders 11-point recall-precision curves as a standalone SVG file with a legend. */
export function renderRecallPrecisionFigure(names: string[], curves: number[][]): string {
  const renderLegendEntry = (name: string, i: number): Markup =>
    html`<path d="M452 ${20 + 20 * i}h28" ${renderStroke(i)}/><text x="486" y="${24 + 20 * i}">${name}</text>`;
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 310" width="900" height="465">
<style>text { font: 11px system-ui, sans-serif; fill: #333 } .grid { stroke: #ddd }</style>
<rect width="600" height="310" fill="#fff"/>
<svg y="4" width="440" height="300">${renderRecallPrecisionChart(names, curves)}</svg>
${names.map(renderLegendEntry)}
</svg>
`.source;
}
