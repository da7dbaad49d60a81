import { escapeMarkdown, html, type Markup } from '@termwise/common';
import type { BookEntry, BookIndex, Locator } from '../book-index/entries.ts';
import { formatLegend, formatRange, formatSection, getCrossReference, groupByLetter } from './book-index-layout.ts';
import { renderPage } from './page.ts';

const STYLE = `
nav { display: flex; flex-wrap: wrap; gap: 0.2rem 0.8rem; font-family: system-ui, sans-serif }
.columns { columns: 19rem; column-gap: 2.5rem; font-size: 0.95rem; line-height: 1.4 }
h2 { break-after: avoid; margin: 1.2rem 0 0.4rem; border-bottom: 1px solid var(--border) }
li { break-inside: avoid; padding-left: 2em; text-indent: -2em }
li li { margin-left: -1em }
:target { background: rgb(240 130 20 / 0.25) }
@media print { nav { display: none } }`;

/**
 * Formats a book index as Markdown: a list per initial letter, then the list of sections.
 * @example await writeFile('index.md', bookIndexMarkdown(await bookIndex(readDocuments(['chapters']))));
 */
export function bookIndexMarkdown(index: BookIndex): string {
  // Unescaped, these characters would start a heading or a nested list.
  const escapeListItem = (term: string): string => escapeMarkdown(term).replace(/^[#+-]|(?<=^\d+)[.)](?= )/, '\\$&');
  const formatLine = (term: string, locators: Locator[]): string =>
    [escapeListItem(term), ...locators.map(formatLocator)].join(', ');
  const formatLocator = (locator: Locator): string =>
    locator.main ? `**${escapeMarkdown(formatRange(locator))}**` : escapeMarkdown(formatRange(locator));

  const lines = ['# Index', '', formatLegend(index)];
  for (const [letter, entries] of groupByLetter(index.entries)) {
    lines.push('', `## ${letter}`, '');
    for (const entry of entries) {
      const { term, locators, subentries } = entry;
      const { label, targets } = getCrossReference(entry);
      const reference = targets.length ? `. *${label}* ${targets.map(escapeMarkdown).join('; ')}` : '';
      lines.push(`- ${formatLine(term, locators)}${reference}`);
      for (const subentry of subentries) lines.push(`  - ${formatLine(subentry.term, subentry.locators)}`);
    }
  }
  if (index.sections.length) lines.push('', '## Sections', '');
  for (const section of index.sections) lines.push(`- ${escapeListItem(formatSection(section))}`);
  return lines.join('\n');
}

/**
 * Formats a book index as a self-contained HTML page, with links for cross-references and sections.
 * @example await writeFile('index.html', bookIndexHtml(await bookIndex(readDocuments(['book.pdf']))));
 */
export function bookIndexHtml(index: BookIndex): string {
  const groups = [...groupByLetter(index.entries)];
  const entryIndexes = new Map(index.entries.map(({ term }, i) => [term, i]));
  const sectionIndexes = new Map(index.sections.map(({ label }, i) => [label, i]));

  const renderLabel = (label: string): Markup => {
    const sectionIndex = sectionIndexes.get(label);
    return sectionIndex === undefined
      ? html`${label}`
      : html`<a href="#section-${sectionIndex}" title="${index.sections[sectionIndex].title}">${label}</a>`;
  };
  const renderLocator = ({ from, to, main }: Locator): Markup => {
    const range = to === undefined ? renderLabel(from) : html`${renderLabel(from)}–${renderLabel(to)}`;
    return main ? html`, <b>${range}</b>` : html`, ${range}`;
  };
  const renderReference = (entry: BookEntry): Markup => {
    const { label, targets: terms } = getCrossReference(entry);
    const links = terms.map(
      (term, i) => html`${i ? '; ' : ''}<a href="#entry-${entryIndexes.get(term) ?? 0}">${term}</a>`,
    );
    return terms.length ? html`. <i>${label}</i> ${links}` : html``;
  };
  const renderEntry = (entry: BookEntry): Markup => {
    const { term, locators, subentries } = entry;
    const subentryItems = subentries.map(
      (subentry) => html`<li>${subentry.term}${subentry.locators.map(renderLocator)}</li>`,
    );
    const references = renderReference(entry);
    return html`<li id="entry-${entryIndexes.get(term) ?? 0}">${term}${locators.map(renderLocator)}${references}${subentryItems.length ? html`<ul>${subentryItems}</ul>` : ''}</li>\n`;
  };
  const sections = index.sections.map(
    ({ label, title }, i) => html`<li id="section-${i}"><b>${label}</b> ${label === title ? '' : title}</li>\n`,
  );

  return renderPage(
    'Index',
    STYLE,
    html`<h1>Index</h1>
<p class="note">${formatLegend(index)}</p>
<nav>${groups.map(([letter], i) => html`<a href="#letter-${i}">${letter}</a>`)}</nav>
<main>${groups.map(([letter, entries], i) => html`<h2 id="letter-${i}">${letter}</h2>\n<ul class="columns">${entries.map(renderEntry)}</ul>\n`)}</main>
${sections.length ? html`<h1>Sections</h1>\n<ul class="columns">${sections}</ul>` : ''}`,
  );
}
