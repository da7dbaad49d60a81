import { html, type Markup } from '@termwise/common';
import type { TermStructure } from '../structure/structure.ts';
import { renderPage } from './page.ts';

const STYLE = `
article { display: grid; grid-template-columns: minmax(0, 1fr) 17rem; gap: 0 2.5rem; margin-bottom: 4rem }
article > header { grid-column: 1 / -1; border-bottom: 1px solid var(--border); margin-bottom: 1rem }
aside { font: 0.85rem/1.5 system-ui, sans-serif; position: sticky; top: 0; align-self: start; max-height: 100vh; overflow: auto }
aside li { display: flex; justify-content: space-between; gap: 0.75rem; margin-bottom: 0.2rem }
aside a { color: inherit }
aside .note { white-space: nowrap }
section p { margin: 0 0 0.9rem; padding-left: 1rem; border-left: 0.4rem solid rgb(31 110 190 / var(--heat)) }
mark { color: inherit; border-radius: 0.2em; background: rgb(240 130 20 / calc(0.08 + 0.62 * var(--heat))) }
mark.main { font-weight: bold }
mark:target { outline: 2px solid var(--link) }
.summary { text-decoration: underline dotted var(--muted); text-underline-offset: 0.25em }
@media (max-width: 48rem) { article { display: block } aside { position: static; max-height: none } }`;

/**
 * Renders index-term-structures as one self-contained HTML page, with each term highlighted by its weight.
 * @example await writeFile('paper.html', heatMap(await termStructure(text)));
 */
export function heatMap(structures: TermStructure | readonly TermStructure[]): string {
  const structureList = [structures].flat();
  const title =
    structureList.length === 1 ? structureList[0].title || structureList[0].id : `${structureList.length} documents`;
  return renderPage(`${title}: index terms`, STYLE, html`${structureList.map(renderArticle)}`);
}

function renderArticle(structure: TermStructure, documentIndex: number): Markup {
  const { id, title, terms, spans, density } = structure;
  const firstSpans = new Map(spans.toReversed().map((span) => [span.term, span]));
  const list = terms.map(({ term, topic }) => {
    const first = firstSpans.get(term);
    const link = first
      ? html`<a href="#offset-${documentIndex}-${first.start}"><mark style="--heat:${first.weight}">${term}</mark></a>`
      : term;
    return html`<li><span>${link}</span> <span class="note">${topic}</span></li>\n`;
  });
  return html`<article>
<header><h1>${title || id}</h1>
<p class="note">Density ${density.toFixed(3)}. A darker highlight means a higher term weight; main topics are bold.
The bar beside a paragraph shows its density, and the summary's sentences are underlined. Hover over any of them for its value.</p></header>
<section>${renderParagraphs(structure, documentIndex)}</section>
<aside><h2>Index terms</h2><ol>${list}</ol></aside>
</article>`;
}

function renderParagraphs(
  { text, spans, sentences, paragraphs, summary }: TermStructure,
  documentIndex: number,
): Markup[] {
  // The scale ends at the 85th percentile, because a single-term heading is far denser than prose.
  const scale =
    paragraphs.map(({ density }) => density).sort((a, b) => a - b)[Math.floor(paragraphs.length * 0.85)] || 1;
  const summaryOffsets = new Set(summary.map(([start]) => start));
  let offset = 0;
  let spanIndex = 0;
  let sentenceIndex = 0;
  const consumeText = (end: number): string => {
    const fragment = text.slice(offset, end);
    offset = Math.max(offset, end);
    return fragment;
  };
  const consumeMarkedText = (end: number): Markup[] => {
    const fragments: Markup[] = [];
    for (; spans[spanIndex]?.start < end; spanIndex++) {
      const { start, end: spanEnd, term, weight, topic } = spans[spanIndex];
      const className = topic === 'main topic' ? 'main' : '';
      fragments.push(
        html`${consumeText(start)}<mark id="offset-${documentIndex}-${start}" class="${className}" style="--heat:${weight}" title="${term}: ${weight}, ${topic}">${consumeText(spanEnd)}</mark>`,
      );
    }
    return [...fragments, html`${consumeText(end)}`];
  };

  return paragraphs.map((paragraph) => {
    const fragments: Markup[] = [];
    offset = paragraph.start;
    for (; sentences[sentenceIndex]?.start < paragraph.end; sentenceIndex++) {
      const { start, end, density } = sentences[sentenceIndex];
      const className = summaryOffsets.has(start) ? 'summary' : '';
      fragments.push(
        html`${consumeText(start)}<span class="${className}" title="Sentence density ${density.toFixed(3)}">${consumeMarkedText(end)}</span>`,
      );
    }
    return html`<p style="--heat:${Math.min(1, paragraph.density / scale)}" title="Paragraph density ${paragraph.density.toFixed(3)}">${fragments}</p>\n`;
  });
}
