import { escapeLatex } from '@termwise/common';
import type { BookIndex, Locator } from '../book-index/entries.ts';
import { formatLegend, formatRange, getCrossReference, groupByLetter } from './book-index-layout.ts';

/** pdfLaTeX has Greek letters only in math mode. The list follows Unicode's order from U+03B1. */
const GREEK_LETTERS =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau upsilon phi chi psi omega'.split(
    ' ',
  );

/**
 * Formats a book index as a `theindex` environment, as makeindex writes it, for `\input` into a LaTeX document.
 * @example await writeFile('book.ind', bookIndexLatex(await bookIndex(readDocuments(['book.pdf']))));
 */
export function bookIndexLatex(index: BookIndex): string {
  const formatLocator = (locator: Locator): string =>
    locator.main ? `\\textbf{${toLatex(formatRange(locator))}}` : toLatex(formatRange(locator));
  const formatLine = (term: string, locators: Locator[]): string =>
    [toLatex(term), ...locators.map(formatLocator)].join(', ');

  const lines = ['\\begin{theindex}', '', `  \\item \\emph{${formatLegend(index)}}`];
  for (const entries of groupByLetter(index.entries).values()) {
    lines.push('', '  \\indexspace', '');
    for (const entry of entries) {
      const { label, targets } = getCrossReference(entry);
      const reference = targets.length ? `. \\emph{${label}} ${targets.map(escapeLatex).join('; ')}` : '';
      lines.push(`  \\item ${formatLine(entry.term, entry.locators)}${reference}`);
      for (const { term, locators } of entry.subentries) lines.push(`    \\subitem ${formatLine(term, locators)}`);
    }
  }
  return [...lines, '', '\\end{theindex}'].join('\n');
}

function toLatex(text: string): string {
  return escapeLatex(text.replace(/\p{Cc}/gu, ' ')).replace(/[α-ωΓΔΘΛΞΠΣΥΦΨΩ]/g, (letter) => {
    const name = GREEK_LETTERS[letter.toLowerCase().charCodeAt(0) - 0x3b1];
    const command = letter === letter.toLowerCase() ? name : name[0].toUpperCase() + name.slice(1);
    return name === 'o' ? name : `\\ensuremath{\\${command}}`;
  });
}
