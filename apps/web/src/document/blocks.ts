import type { Span } from '@termwise/engine';

export interface Block {
  span: Span;
  type: 'heading' | 'paragraph' | 'preformatted';
}

/** A tab or a run of spaces within a line, as in a table; or a line that ends as source code does. */
const ALIGNED_LINE = /\S(?:\t| {3})\s*\S|[{};]$/;

/** Splits a span of `text` at blank lines and around headings. Whitespace between blocks belongs to none. */
export function splitIntoBlocks(text: string, [start, end]: Span, headings: Span[]): Block[] {
  const chunkHeadings = headings.filter(([from, to]) => from >= start && to <= end);
  const blankLines = Array.from(text.slice(start, end).matchAll(/\n\s*\n|\f/g), ({ index }) => start + index);
  const boundaries = [...new Set([start, end, ...blankLines, ...chunkHeadings.flat()])].sort((a, b) => a - b);
  const headingStarts = new Set(chunkHeadings.map(([from]) => from));
  return boundaries.slice(0, -1).flatMap((from, i): Block[] => {
    const content = text.slice(from, boundaries[i + 1]).trimEnd();
    if (!content) return [];
    const span: Span = [from + (/^\s*[\n\f]/.exec(content)?.[0].length ?? 0), from + content.length];
    if (headingStarts.has(from)) return [{ span, type: 'heading' }];
    const lines = text.slice(...span).split('\n');
    const alignedCount = lines.filter((line) => ALIGNED_LINE.test(line)).length;
    return [{ span, type: alignedCount > 1 && alignedCount > lines.length / 3 ? 'preformatted' : 'paragraph' }];
  });
}
