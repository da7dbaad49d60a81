import type { Span } from '@termwise/common';
import type { Analyzer, TermSource } from '@termwise/ingest';
import { repairBrokenLines } from './broken-lines.ts';
import type { Chapter } from './chapters.ts';
import { maskEnumerators } from './masking.ts';

/** A span of a chapter that is weighted as a separate document. */
export interface Excerpt extends TermSource {
  chapter: number;
  offset: number;
}

/** In characters. The models were trained on sections of about this size; longer ones dilute local subjects. */
const MIN_EXCERPT_LENGTH = 8_000;
const MAX_EXCERPT_LENGTH = 20_000;

/** Splits the chapters at headings if possible, otherwise at paragraph or sentence boundaries. */
export function splitExcerpts(chapters: readonly Chapter[], analyzer: Analyzer): Excerpt[] {
  const isKnownWord = (word: string): boolean => analyzer.termModel.background.get(analyzer.stem(word)) !== undefined;
  return chapters.flatMap((chapterDocument, chapter) => {
    const { title, $headings } = chapterDocument;
    const text = repairBrokenLines(maskEnumerators(chapterDocument), isKnownWord);
    const excerpts: Excerpt[] = [];
    for (let offset = 0, end = 0; offset < text.length; offset = end) {
      const headingsInRange = $headings.filter(([start]) => start >= offset && start < offset + MAX_EXCERPT_LENGTH);
      const heading = headingsInRange.find(
        ([start]) => start >= offset + MIN_EXCERPT_LENGTH && start <= text.length - MIN_EXCERPT_LENGTH / 2,
      );
      end =
        text.length - offset <= MAX_EXCERPT_LENGTH
          ? text.length
          : (heading?.[0] ?? findBreakOffset(text, offset + MAX_EXCERPT_LENGTH));
      excerpts.push({
        chapter,
        offset,
        title: offset === 0 ? title : undefined,
        text: text.slice(offset, end),
        $headings: headingsInRange
          .filter(([start]) => start < end)
          .map(([from, to]): Span => [from - offset, to - offset]),
      });
    }
    return excerpts;
  });
}

function findBreakOffset(text: string, limit: number): number {
  const window = text.slice(limit - MIN_EXCERPT_LENGTH, limit);
  const breakIndex = ['\n\n', '\n\r\n', '. ', ' ']
    .map((separator) => window.lastIndexOf(separator))
    .find((index) => index >= 0);
  return breakIndex === undefined ? limit : limit - MIN_EXCERPT_LENGTH + breakIndex + 1;
}
