import { describe, expect, it } from 'vitest';
import { createPdf } from '../../../../test/support/files.ts';
import { getHeadings } from '../../../../test/support/reading.ts';
import { parsePdf } from './parse-pdf.ts';

const getPageTexts = ({ text, $pages }) => $pages.map((start, i) => text.slice(start, $pages[i + 1]).trim());
const createPage = (pageNumber, ...lines) => [['Journal of Wings', 760], ...lines, [String(pageNumber), 40]];

describe('PDF', () => {
  it('removes running headers, dehyphenates, expands ligatures and records page offsets', async () => {
    const content = await parsePdf(
      createPdf([
        createPage(
          1,
          ['On Stalls', 700, 18],
          ['The \x01rst aero-', 670],
          ['dynamic test of a well-known and well-', 658],
          ['known wing met turbu-', 646],
        ),
        createPage(2, ['lence at once.', 700], ['A new paragraph.', 670]),
        createPage(3),
        createPage(4, ['The end.', 700]),
      ]),
    );
    expect(getPageTexts(content)).toEqual([
      'On Stalls\n\nThe first aerodynamic test of a well-known and well-known wing met turbulence',
      'at once.\n\nA new paragraph.',
      '',
      'The end.',
    ]);
    expect(content.title).toBe('On Stalls');
    expect(getHeadings(content)).toEqual(['On Stalls']);
  });

  it('preserves chapter headings that differ only in their numbers', async () => {
    const chapters = ['Lift', 'Drag', 'Thrust'].map((word, i) => [
      [`Chapter ${i + 1}`, 740, 18],
      [`${word} is a force on a wing.`, 600],
    ]);
    expect(getHeadings(await parsePdf(createPdf(chapters)))).toEqual(['Chapter 1', 'Chapter 2', 'Chapter 3']);
  });

  it('takes headings and their levels from the outline, even in the body font', async () => {
    const child = '<</Title(Flaps)/Dest[4 0 R/Fit]>>';
    const lines = [
      ['1 Wings', 700],
      ['Wings give lift and', 688],
      ['1.1 Flaps', 676],
      ['They add more.', 664],
    ];
    const objects = ['<</First 7 0 R>>', '<</Title(Wings)/Dest[4 0 R/Fit]/First 8 0 R>>', child];
    const content = await parsePdf(createPdf([lines], '/Outlines 6 0 R', objects));
    expect(getHeadings(content)).toEqual(['1 Wings', '1.1 Flaps']);
    expect(content.$headingLevels).toEqual([1, 2]);
  });

  it('derives heading levels from font sizes without an outline', async () => {
    const lines = [
      ['Wings', 700, 20],
      ['Flaps', 660, 14],
      ['They add lift at low speeds.', 630],
      ['Tails', 580, 20],
    ];
    expect((await parsePdf(createPdf([lines]))).$headingLevels).toEqual([1, 2, 1]);
  });

  it('joins letter-spaced words, but not letters with true spaces', async () => {
    const { text } = await parsePdf(
      createPdf([
        [
          [') Tj 2 Tc (TOP SECRET) Tj 0 Tc (', 700],
          ['Keys a s d f', 600],
        ],
      ]),
    );
    expect(text).toBe('TOP SECRET\n\nKeys a s d f');
  });

  it('preserves the printed page numbers', async () => {
    const pdf = createPdf([[['Preface', 500]], [['Lift', 500]]], '/PageLabels<</Nums[0<</S/r>>1<</S/D>>]>>');
    expect((await parsePdf(pdf)).$pageLabels).toEqual(['i', '1']);
  });

  it('reports pages without text as scanned', async () => {
    await expect(parsePdf(createPdf([[], []]))).rejects.toThrow(/scanned.*OCR/);
    expect(await parsePdf(createPdf([[['Cover', 500]], [], []]))).toMatchObject({
      text: 'Cover',
      problem: expect.stringMatching(/^2 of its 3/),
    });
  });
});
