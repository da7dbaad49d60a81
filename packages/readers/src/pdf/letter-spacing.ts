import { isEnglishWord } from '@termwise/common';
import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { TextLine } from './page-lines.ts';

/** The visible characters of a page in painting order, and the gap before each in thousandths of the font size. */
interface PaintedText {
  characters: string;
  gaps: number[];
}

const SPACED_LETTERS = /(?<!\S)(?:\p{L} ){2}\p{L}(?![\p{L}\p{N}])/u;
/** The gap that represents a painted space. */
const SPACE_GAP = Number.POSITIVE_INFINITY;
/** TeX paints no spaces: a gap between words exceeds the letter spacing by at least this much. */
const MIN_WORD_GAP = 170;

/**
 * Repairs letter-spaced runs such as "M E M O". PDF.js inserts a space at any gap above a tenth of the font size, so the
 * true spaces are recovered from the page's painting operators.
 */
export async function repairLetterSpacing(page: PDFPageProxy, runs: TextLine[]): Promise<void> {
  const spacedRuns = runs.filter(({ text }) => SPACED_LETTERS.test(text));
  if (spacedRuns.length === 0) return;
  const { characters, gaps } = await readPaintedText(page);
  let searchOffset = 0;
  for (const run of spacedRuns) {
    const letters = run.text.replace(/\s/g, '');
    const start = characters.indexOf(letters, searchOffset);
    if (start < 0) continue;
    searchOffset = start + letters.length;
    const runGaps = gaps.slice(start + 1, searchOffset);
    const letterGap = runGaps.toSorted((a, b) => a - b)[runGaps.length >> 2];
    if (letterGap === SPACE_GAP) continue;
    const text = letters.replace(/(?<=.)./gsu, (letter, offset) =>
      runGaps[offset - 1] >= letterGap + MIN_WORD_GAP ? ` ${letter}` : letter,
    );
    // Wide, even gaps may as well separate the symbols of a formula.
    const isWord = (word: string): boolean => word.length > 3 && isEnglishWord(word.toLowerCase());
    if (letterGap < MIN_WORD_GAP || text.split(/\P{L}+/u).some(isWord)) run.text = text;
  }
}

async function readPaintedText(page: PDFPageProxy): Promise<PaintedText> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const painted: PaintedText = { characters: '', gaps: [] };
  let gap = 0;
  for (const [i, operator] of fnArray.entries()) {
    if (operator !== OPS.showText) continue;
    for (const glyph of argsArray[i][0] as (number | { unicode: string })[]) {
      if (typeof glyph === 'number') gap -= glyph;
      else if (!glyph.unicode.trim()) gap = SPACE_GAP;
      else {
        painted.characters += glyph.unicode;
        while (painted.gaps.length < painted.characters.length) {
          painted.gaps.push(gap);
          gap = 0;
        }
      }
    }
  }
  return painted;
}
