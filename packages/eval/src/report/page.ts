/** The document, style sheet and tables that the HTML reports share. */
import { html, type Markup, renderStaticPage } from '@termwise/common';
import { type Cell, getMarkWidths, type Table } from '../comparison/table.ts';

const STYLE = `
:root { color-scheme: light dark; --border: #8884; --muted: #595f66; --win: #0072b2; --loss: #c25400; }
@media (prefers-color-scheme: dark) { :root { --muted: #a8aeb5; --win: #56b4e9; --loss: #f08a3c; } }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 58rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h2 { margin: 2.5rem 0 0.5rem; }
h3, h4 { margin: 2rem 0 0.5rem; }
.note, figcaption span { color: var(--muted); font-size: 0.9rem; }
.warning { border-left: 4px solid var(--loss); padding: 0.25rem 0.75rem; }
.scroll { overflow: auto; }
details .scroll { max-height: 28rem; }
summary { cursor: pointer; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 0.25rem 0.6rem; text-align: right; }
th { position: sticky; top: 0; background: Canvas; }
.name { text-align: left; }
tbody { border-block: 1px solid var(--border); }
tbody tr:hover { background: #8882; }
figure { margin: 0; min-width: 0; }
figcaption span { display: block; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: 1rem 2rem; }
.curves { display: flex; flex-wrap: wrap; align-items: center; gap: 0 2rem; }
.chart { width: 100%; max-width: 36rem; }
.chart text { font-size: 11px; fill: var(--muted); }
.grid { stroke: var(--border); }
.win { color: var(--win); fill: currentColor; }
.loss { color: var(--loss); fill: currentColor; }
.chart :is(.win, .loss):hover { fill: CanvasText; }
.legend { list-style: none; padding: 0; }
.mark { display: inline-block; text-align: left; }
.collection { border-top: 1px solid var(--border); padding: 0.5rem 0; }
summary h2 { display: inline; font-size: 1.25rem; }
.topic { border-top: 1px solid var(--border); padding: 0.4rem 0; }
.topic table { white-space: normal; }
.topic td { vertical-align: top; }
.topic td:not(.name) { white-space: nowrap; }
.terms { list-style: none; padding: 0; display: flex; flex-wrap: wrap; gap: 0.3rem; }
.terms li { background: #8882; border-radius: 0.3rem; padding: 0 0.4rem; }`;

/** Renders a self-contained page with no scripts or external resources. */
export function renderPage(title: string, body: Markup): string {
  return renderStaticPage(title, STYLE, body);
}

export function renderHeading(level: number, text: string): Markup {
  return html`<h${level}>${text}</h${level}>`;
}

export function renderWarnings(warnings: string[]): Markup {
  return html`${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}`;
}

export function renderTable(table: Table): Markup {
  const { header, nameColumnCount, groups, caption } = table;
  const markWidths = getMarkWidths(table);
  const getColumnClass = (column: number): string => (column < nameColumnCount ? 'name' : '');
  const renderCell = ({ text, isBold, mark = '' }: Cell, i: number): Markup => {
    const superscript =
      markWidths[i] > 0 ? html`<sup class="mark" style="width: ${markWidths[i]}ch">${mark}</sup>` : '';
    return html`<td class="${getColumnClass(i)}">${isBold ? html`<b>${text}</b>` : text}${superscript}</td>`;
  };
  return html`<div class="scroll"><table>
<thead><tr>${header.map((name, i) => html`<th class="${getColumnClass(i)}">${name}</th>`)}</tr></thead>
${groups.map((rows) => html`<tbody>${rows.map((cells) => html`<tr>${cells.map(renderCell)}</tr>\n`)}</tbody>`)}
</table></div>
<p class="note">${caption.join(' ')}</p>\n`;
}
