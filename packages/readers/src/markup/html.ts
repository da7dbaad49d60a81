import type { Document, Element } from 'domhandler';
import { parse } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import {
  collapseWhitespace,
  findTitleHeading,
  type Heading,
  SUPERSCRIPT_END,
  SUPERSCRIPT_START,
  TextBuilder,
} from '../text-builder.ts';
import type { Content } from '../types.ts';
import { findExcludedElements } from './html-filter.ts';
import { findSuperscriptClasses, isSuperscript } from './superscripts.ts';
import { checkNesting, findElements, getText, parseXml, visitTree } from './tree.ts';

const BLOCK_TAG =
  /^(p|div|h[1-6]|pre|xmp|listing|li|d[dlt]|[ou]l|menu|dir|tr|table|caption|blockquote|section|article|main|aside|header|footer|nav|figure|figcaption|details|summary|dialog|address|hr|body|center|form|fieldset|legend|textarea|svg)$/;
/** Inline elements that are rendered apart from adjacent text. */
const SEPARATED_TAG = /^(td|th|img|input|label|button|text|m[ino]|mtext)$/;
const PERMALINK_TEXT = /^\s*[#¶§🔗]?\s*$/u;

export interface HtmlOptions {
  /** Generates the anchor of a heading from its text and its id, if any. */
  createAnchor?(text: string, id?: string): string | undefined;
  /** The result of `findSuperscriptClasses` for the page's external style sheets. */
  superscriptClasses?: string[];
}

/** Extracts a page's visible text without navigation, and its headings, title, author, description and keywords. */
export function parseHtml(html: string, isXhtml = hasXhtmlSyntax(html)): Content {
  const builder = new TextBuilder();
  const { title, ...fields } = addHtml(parsePage(html, isXhtml), builder);
  const content = builder.finish();
  return { title: title || findTitleHeading(content), ...content, fields };
}

/** Parses HTML as a browser does. In XHTML, any tag may be self-closing, and CDATA sections are text. */
export function parsePage(html: string, isXhtml = false): Document {
  // Not `xmlMode`: XHTML's DTD defines the entities of HTML.
  if (isXhtml) return parseXml(html, { recognizeSelfClosing: true, recognizeCDATA: true });
  let depth = 0;
  const treeAdapter = { ...adapter, onItemPush: () => checkNesting(++depth), onItemPop: () => void depth-- };
  return parse(html, { treeAdapter });
}

function hasXhtmlSyntax(html: string): boolean {
  return (
    html.slice(0, 2000).includes('http://www.w3.org/1999/xhtml') &&
    /<(script|style|title|textarea|iframe|a)\b[^<>]*["'\s]\/>|<(script|title)\/>/.test(html)
  );
}

/**
 * Appends the text of `page` to `builder`, and returns its title, author, description and keywords.
 */
export function addHtml(
  page: Document,
  builder: TextBuilder,
  { createAnchor = (_text, id) => id, superscriptClasses = [] }: HtmlOptions = {},
): Record<string, string> {
  const styleSheets = findElements(page, 'style').map(getText);
  const raisedClasses = new Set([...superscriptClasses, ...styleSheets.flatMap(findSuperscriptClasses)]);
  const excluded = findExcludedElements(page);
  const metadata: Record<string, string> = {};
  let text = '';
  let rubyText = '';
  let preDepth = 0;
  let heading: (Heading & { element: Element }) | undefined;
  /** The last id with no text after it: a link to it leads to the next heading. */
  let precedingId: string | undefined;

  function endBlock(): void {
    const block = preDepth ? text : text.replace(/ +/g, ' ').replace(/ ?\n ?/g, '\n');
    const anchor = heading && createAnchor(block.trim(), heading.anchor || precedingId);
    builder.add(block, heading && { level: heading.level, anchor });
    // Readings follow their block, so that they do not split the words that they annotate.
    builder.add(rubyText);
    if (heading) precedingId = undefined;
    text = rubyText = '';
  }

  function handleBoundary(element: Element, isStart: boolean): void {
    const { name } = element;
    if (BLOCK_TAG.test(name) && (!heading || heading.element === element || text.length > 200)) {
      // A heading that is unclosed, or that wraps the page, ends at the first long block.
      endBlock();
      heading = undefined;
    } else if (SEPARATED_TAG.test(name) || BLOCK_TAG.test(name)) text += ' ';
    else if (name === 'br' && isStart) text += '\n';
    else if (isSuperscript(element, raisedClasses)) {
      text += isStart ? SUPERSCRIPT_START : SUPERSCRIPT_END;
    }
    if (name === 'pre') preDepth += isStart ? 1 : -1;
  }

  visitTree(page, {
    enter(element) {
      const { name, attribs } = element;
      const id = attribs.id || (name === 'a' ? attribs.name : undefined);
      if (heading) heading.anchor ||= id;
      if (excluded.has(element)) return false;
      if (heading && name === 'a' && element.children.length < 2 && PERMALINK_TEXT.test(getText(element))) return false;
      if (name === 'title' || name === 'rt') {
        if (name === 'rt') rubyText += getText(element);
        else if ((element.parent as Element).name !== 'svg') metadata.title ||= collapseWhitespace(getText(element));
        return false;
      }
      if (name === 'ruby') rubyText += ' ';
      const key = name === 'meta' && attribs.name?.toLowerCase();
      if (key && /^(author|description|keywords)$/.test(key) && attribs.content) metadata[key] = attribs.content;
      if (/^h[1-6]$/.test(name)) {
        endBlock();
        heading = { element, level: Number(name[1]), anchor: id };
      } else handleBoundary(element, true);
      if (id && !heading) precedingId = id;
      return true;
    },
    leave: (element) => handleBoundary(element, false),
    text(data) {
      text += preDepth ? data : data.replace(/[\t\n\f\r]/g, ' ');
      if (precedingId && !heading && data.trim()) precedingId = undefined;
    },
  });
  endBlock();
  return metadata;
}
