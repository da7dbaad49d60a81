import type { Span } from '@termwise/common';
import { toHeadingFields } from '../text-builder.ts';
import type { Content } from '../types.ts';

const UNDERLINED_HEADING = /^([\p{L}\p{N}`].{0,119})\n([=*~^#+-])\2{2,119}[ \t]*$/gmu;
/** The blank lines around it distinguish it from most comments in source code. */
const MARKDOWN_HEADING = /(?<=^|\n\n)(#{1,6}) +(\S.{0,119})(?=\n\n)/g;

/** Parses plain text, unchanged. A form feed ends a page, and an underlined line or a Markdown heading is a heading. */
export function parseText(text: string): Content {
  const content: Content = { text, ...toHeadingFields(findHeadings(text)) };
  const pages = Array.from(text.trimEnd().matchAll(/\f/g), ({ index }) => index + 1);
  if (pages.length > 0) content.$pages = [0, ...pages];
  // The title is a short first line that is followed by a blank line and is not a sentence.
  const prefix = text
    .trimStart()
    .slice(0, 1000)
    .replace(/^[=*#~-]{3,}\s+/, '');
  const title = /^([\p{L}\p{N}].{0,119})\n(?:[=*#~-]{3,})?[ \t]*\n\s*\S/u.exec(prefix)?.[1].trim();
  if (title && !/[.,;:]$/.test(title)) content.title = title;
  return content;
}

function findHeadings(text: string): { span: Span; level: number }[] {
  const underlinedHeadings = findUnderlinedHeadings(text);
  if (underlinedHeadings.length > 0) return underlinedHeadings;
  return Array.from(text.matchAll(MARKDOWN_HEADING), ({ index, 0: line, 1: marks, 2: heading }) => ({
    span: [index + line.length - heading.length, index + line.length],
    level: marks.length,
  }));
}

/** As in reStructuredText, levels follow the order in which the styles of underline first appear. */
function findUnderlinedHeadings(text: string): { span: Span; level: number }[] {
  const styles: string[] = [];
  return Array.from(text.matchAll(UNDERLINED_HEADING), ({ index, 1: line, 2: character }) => {
    const hasOverline = text.endsWith(`${character.repeat(3)}\n`, index);
    const style = character.repeat(hasOverline ? 2 : 1);
    if (!styles.includes(style)) styles.push(style);
    const span: Span = [index, index + line.trimEnd().length];
    return { span, level: styles.indexOf(style) + 1 };
  });
}
