import type { Span } from '@termwise/common';
import type { Content } from './types.ts';

export interface Heading {
  /** 1 is the outermost level. */
  level: number;
  anchor?: string;
}

/** Unicode noncharacters that delimit a superscript in a block, until `TextBuilder.add` resolves them. */
export const SUPERSCRIPT_START = '\ufdd0';
export const SUPERSCRIPT_END = '\ufdd1';

/** Superscripts that are part of a word: an ordinal suffix, or the A of the LaTeX logo. */
const JOINED_SUPERSCRIPT = /\ufdd0(?:(?<=\d.)(st|nd|rd|th|er|re|ème)|(?<=L.)(A))\ufdd1/g;
const MARKERS_BETWEEN_WORDS = /(?<=[\p{L}\p{N}\p{M}][.,]?)[\ufdd0\ufdd1]+(?=[\p{L}\p{N}])/gu;

/** Joins blocks into a document's text, separated by blank lines, and records its headings. */
export class TextBuilder {
  private readonly blocks: string[] = [];
  private readonly headings: (Heading & { span: Span })[] = [];
  private length = 0;

  /** The offset at which the next block will start. */
  get offset(): number {
    return this.length;
  }

  /** Adds a paragraph or a heading, unless it is blank. */
  add(block: string, heading?: Heading): void {
    const text = separateSuperscripts(block).trim();
    if (!text) return;
    if (heading) this.headings.push({ ...heading, span: [this.length, this.length + text.length] });
    this.blocks.push(text);
    this.length += text.length + 2;
  }

  /** Adds a text that is already divided into blocks, with its headings. */
  addContent({ text, $headings = [], $headingLevels = [] }: Content): void {
    let offset = 0;
    for (const [i, [start, end]] of $headings.entries()) {
      this.add(text.slice(offset, start));
      this.add(text.slice(start, end), { level: $headingLevels[i] ?? 1 });
      offset = end;
    }
    this.add(text.slice(offset));
  }

  /** @param pageOffsets The value of `offset` at the start of each page. */
  finish(pageOffsets: number[] = []): Content {
    const text = this.blocks.join('\n\n');
    const $pages = pageOffsets.map((offset) => Math.min(offset, text.length));
    return { text, ...toHeadingFields(this.headings), ...($pages.length > 0 && { $pages }) };
  }
}

export function toHeadingFields(headings: (Heading & { span: Span })[]): Partial<Content> {
  if (headings.length === 0) return {};
  return {
    $headings: headings.map(({ span }) => span),
    $headingLevels: headings.map(({ level }) => level),
    $anchors: headings.map(({ anchor }) => anchor ?? ''),
  };
}

/** Returns the text of the first level 1 heading, or else of a heading at the start of the text. */
export function findTitleHeading({ text, $headings = [], $headingLevels = [] }: Content): string | undefined {
  const span = $headings[$headingLevels.indexOf(1)] ?? $headings.find(([start]) => start === 0);
  return span && collapseWhitespace(text.slice(...span));
}

export function markSuperscript(text: string): string {
  return SUPERSCRIPT_START + text + SUPERSCRIPT_END;
}

/** Makes each superscript a separate token: a footnote mark or an exponent is not part of the preceding word. */
export function separateSuperscripts(text: string): string {
  if (!/[\ufdd0\ufdd1]/.test(text)) return text;
  return text
    .replaceAll(SUPERSCRIPT_END + SUPERSCRIPT_START, '')
    .replace(JOINED_SUPERSCRIPT, '$1$2')
    .replace(MARKERS_BETWEEN_WORDS, ' ')
    .replace(/[\ufdd0\ufdd1]/g, '');
}

export function collapseWhitespace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
