import type { Paragraph as DocxParagraph, TextRun as DocxTextRun, IParagraphStyleOptions } from 'docx';
import type { BookIndex, Locator } from '../book-index/entries.ts';
import { formatLegend, formatRange, formatSection, getCrossReference, groupByLetter } from './book-index-layout.ts';

/** Word's built-in index styles, which a publisher's template redefines. Lengths are in twentieths of a point. */
const PARAGRAPH_STYLES: IParagraphStyleOptions[] = [
  { id: 'Index1', name: 'index 1', paragraph: { indent: { left: 480, hanging: 480 } } },
  { id: 'Index2', name: 'index 2', paragraph: { indent: { left: 480, hanging: 240 } } },
  {
    id: 'IndexHeading',
    name: 'index heading',
    run: { bold: true },
    paragraph: { keepNext: true, spacing: { before: 240, after: 80 } },
  },
];

/**
 * Formats a book index as a Word document in two columns, with one paragraph for each entry and subentry.
 * @example await writeFile('index.docx', await bookIndexDocx(await bookIndex(readDocuments(['book.pdf']))));
 */
export async function bookIndexDocx(index: BookIndex): Promise<Uint8Array> {
  const { Document, HeadingLevel, Packer, Paragraph, SectionType, TextRun } = await import('docx');
  // XML cannot represent most control characters.
  const createRun = (text: string, format = {}): DocxTextRun =>
    new TextRun({ text: text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '), ...format });
  const createLine = (
    style: string,
    term: string,
    locators: Locator[] = [],
    suffix: DocxTextRun[] = [],
  ): DocxParagraph => {
    const locatorRuns = locators.flatMap((locator) => [
      createRun(', '),
      createRun(formatRange(locator), { bold: locator.main }),
    ]);
    return new Paragraph({ style, children: [createRun(term), ...locatorRuns, ...suffix] });
  };

  const paragraphs: DocxParagraph[] = [];
  for (const [letter, entries] of groupByLetter(index.entries)) {
    paragraphs.push(createLine('IndexHeading', letter));
    for (const entry of entries) {
      const { label, targets } = getCrossReference(entry);
      const reference = targets.length
        ? [createRun('. '), createRun(label, { italics: true }), createRun(` ${targets.join('; ')}`)]
        : [];
      paragraphs.push(createLine('Index1', entry.term, entry.locators, reference));
      for (const { term, locators } of entry.subentries) paragraphs.push(createLine('Index2', term, locators));
    }
  }
  if (index.sections.length) paragraphs.push(createLine('IndexHeading', 'Sections'));
  for (const section of index.sections) paragraphs.push(createLine('Index1', formatSection(section)));

  const header = [
    new Paragraph({ text: 'Index', heading: HeadingLevel.HEADING_1 }),
    new Paragraph(formatLegend(index)),
  ];
  return Packer.toBuffer(
    new Document({
      title: 'Index',
      creator: 'Termwise',
      styles: { paragraphStyles: PARAGRAPH_STYLES },
      sections: [
        { children: header },
        { properties: { type: SectionType.CONTINUOUS, column: { count: 2, space: 480 } }, children: paragraphs },
      ],
    }),
  );
}
