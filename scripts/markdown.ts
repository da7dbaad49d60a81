/** Formats a Markdown table. The first column is left-aligned, and the others are right-aligned. */
export function formatMarkdownTable(header: string[], rows: string[][]): string {
  const alignment = header.map((_, i) => (i === 0 ? '---' : '---:'));
  return [header, alignment, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
