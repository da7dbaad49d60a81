import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitSections } from './split-sections.ts';

const PARAGRAPH = 'The wing stalls at a high angle of attack. '.repeat(12).trim();

/** Builds a document from blocks, of which `## Name` is a heading of level 2. */
function createDocument(blocks) {
  const document = { id: 'a', text: '', $headings: [], $headingLevels: [], $anchors: [] };
  for (const block of blocks) {
    const [, marks, content] = /^(#*) ?(.*)$/s.exec(block);
    if (marks) {
      document.$headings.push([document.text.length, document.text.length + content.length]);
      document.$headingLevels.push(marks.length);
      document.$anchors.push(content.toLowerCase());
    }
    document.text += `${content}\n\n`;
  }
  return document;
}

const listSections = (document) => splitSections(document).map(({ section }) => section);

describe('splitSections', () => {
  it('splits at headings, and gives each section its enclosing headings and anchor', () => {
    const blocks = [PARAGRAPH, '# Flight', '## Lift', PARAGRAPH, '## Drag', PARAGRAPH, '# Engines', PARAGRAPH];
    expect(listSections(createDocument(blocks)).map(({ headings, anchor }) => [headings, anchor])).toEqual([
      [[], undefined],
      [['Flight', 'Lift'], 'lift'],
      [['Flight', 'Drag'], 'drag'],
      [['Engines'], 'engines'],
    ]);
  });

  it('does not split a short document', () => {
    const document = createDocument(['# Notes', 'Call the plumber.', '## Later', 'Pay the invoice.']);
    expect(listSections(document)).toEqual([
      { headings: ['Notes'], anchor: 'notes', start: 0, end: document.text.length },
    ]);
  });

  it('splits a long span at paragraphs, else at sentences, and numbers the pages', () => {
    const paragraphs = { ...createDocument(Array(30).fill(PARAGRAPH)), $pages: [0, 5000] };
    const sections = listSections(paragraphs);
    expect(sections.length).toBeGreaterThan(4);
    for (const { start, end, page } of sections) {
      expect(paragraphs.text.slice(start, end)).toMatch(/\.\n\n$/);
      expect(page).toBe(start < 5000 ? 1 : 2);
    }
    const text = `${PARAGRAPH} `.repeat(30);
    const starts = listSections({ id: 'b', text }).map(({ start }) => text.slice(start, start + 8));
    expect(starts.length).toBeGreaterThan(4);
    expect(new Set(starts)).toEqual(new Set(['The wing']));
  });

  it('covers the text with contiguous, non-empty sections, whatever the heading offsets', () => {
    const offset = fc.integer({ min: -5, max: 20_000 });
    const blocks = fc.array(fc.constantFrom(PARAGRAPH, 'x'.repeat(5000), ' ', '翼'.repeat(900)), { minLength: 1 });
    fc.assert(
      fc.property(blocks, fc.array(fc.tuple(offset, offset)), (parts, $headings) => {
        const text = parts.join('\n');
        const sectionTexts = listSections({ id: 'a', text, $headings }).map(({ start, end }) => text.slice(start, end));
        expect(sectionTexts.join('') === text && !sectionTexts.includes('')).toBe(true);
      }),
    );
  });
});
