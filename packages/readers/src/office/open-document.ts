import type { AnyNode, Document, Element } from 'domhandler';
import { findElements, getAttribute, getChild, getLocalName, getText, visitTree } from '../markup/tree.ts';
import { ReadError } from '../problems.ts';
import { findTitleHeading, type Heading, markSuperscript, SUPERSCRIPT_END, TextBuilder } from '../text-builder.ts';
import type { Content } from '../types.ts';
import { Package, readMetadata, resolvePartPath } from './package.ts';

/** Deleted revisions, generated numbers, embedded images, and the author and date of a comment. */
const SKIPPED_ELEMENT = /^(tracked-changes|page-number|page-count|binary-data|creator|creator-initials|date)$/;

export interface TextStyles {
  superscripts: Set<string | undefined>;
  titles: Set<string | undefined>;
}

export async function openOpenDocument(bytes: Uint8Array): Promise<Package> {
  const odf = await Package.open(bytes);
  if (findElements(await odf.readOptionalXml('META-INF/manifest.xml'), 'encryption-data').length > 0) {
    throw new ReadError('is encrypted. Save a copy without a password.');
  }
  return odf;
}

/** Extracts an OpenDocument text or presentation, followed by its formulas, headers and footers. Slides are pages. */
export async function parseOpenDocument(bytes: Uint8Array): Promise<Content> {
  const odf = await openOpenDocument(bytes);
  const contentXml = await odf.readXml('content.xml');
  const stylesXml = await odf.readOptionalXml('styles.xml');
  const styles = readTextStyles(contentXml, stylesXml);
  const builder = new TextBuilder();
  const [body] = findElements(contentXml, 'body');
  const slides = findElements(body, 'page');
  const pageOffsets: number[] = [];
  for (const part of slides.length > 0 ? slides : [body]) {
    if (slides.length > 0) pageOffsets.push(builder.offset);
    addOpenDocumentText(part, builder, styles);
    for (const object of findElements(part, 'object')) {
      const xml = await odf.readOptionalXml(resolvePartPath('', `${getAttribute(object, 'href')}/content.xml`));
      const [formula] = findElements(xml, 'math');
      if (formula) builder.add(getFormulaText(formula));
      else addOpenDocumentText(xml, builder, styles);
    }
  }
  // The master pages of a presentation contain only placeholder text.
  if (slides.length === 0) addOpenDocumentText(findElements(stylesXml, 'master-styles')[0], builder, styles);
  const content = builder.finish(pageOffsets);
  const { title, fields } = readMetadata(await odf.readOptionalXml('meta.xml'));
  return { title: findTitleHeading(content) ?? title, ...content, fields };
}

/** Adjacent single letters are joined: some producers write each letter of a name as an identifier. */
function getFormulaText(formula: Element): string {
  let text = '';
  visitTree(formula, {
    enter(element) {
      const name = getLocalName(element);
      const isToken = /^m([ino]|text)$/.test(name);
      const token = isToken ? getText(element) : ' ';
      text += name === 'mi' && token.length === 1 ? token : ` ${token} `;
      return !isToken && name !== 'annotation';
    },
  });
  return text.replace(/\s+/g, ' ');
}

export function readTextStyles(...parts: (Document | undefined)[]): TextStyles {
  const styles: TextStyles = { superscripts: new Set(), titles: new Set(['Title']) };
  for (const style of parts.flatMap((xml) => findElements(xml, 'style'))) {
    const name = getAttribute(style, 'name');
    const position = getAttribute(getChild(style, 'text-properties'), 'text-position') ?? '';
    if (position.startsWith('super') || Number.parseFloat(position) > 0) styles.superscripts.add(name);
    if (getAttribute(style, 'parent-style-name') === 'Title' && /^P\d+$/.test(name ?? '')) styles.titles.add(name);
  }
  return styles;
}

/** Appends the paragraphs under `root`. Notes, comments and ruby text follow the paragraph that they are in. */
export function addOpenDocumentText(root: AnyNode | undefined, builder: TextBuilder, styles: TextStyles): void {
  const paragraphs: string[] = [];
  let nestedBlocks: string[] = [];
  const appendText = (text: string): void => {
    if (paragraphs.length > 0) paragraphs[paragraphs.length - 1] += text;
  };
  visitTree(root, {
    enter(element) {
      const name = getLocalName(element);
      if (SKIPPED_ELEMENT.test(name) && element.name !== 'text:date') return false;
      if (name === 'p' || name === 'h') paragraphs.push('');
      else if (name === 's' || name === 'tab') appendText(' ');
      else if (name === 'line-break') appendText('\n');
      else if (name === 'note-citation') appendText(SUPERSCRIPT_END);
      else if (name === 'ruby-text' || name === 'desc' || element.name === 'svg:title')
        nestedBlocks.push(getText(element));
      else if (name === 'span' && styles.superscripts.has(getAttribute(element, 'style-name'))) {
        appendText(markSuperscript(getText(element)));
      } else return true;
      return name === 'p' || name === 'h';
    },
    leave(element) {
      if (!/^[ph]$/.test(getLocalName(element))) return;
      const text = paragraphs.pop() ?? '';
      if (paragraphs.length > 0) nestedBlocks.push(text);
      else {
        builder.add(text, getHeading(element, styles));
        for (const block of nestedBlocks) builder.add(block);
        nestedBlocks = [];
      }
    },
    text: (text) => appendText(text.replace(/[ \t\r\n]+/g, ' ')),
  });
  for (const block of nestedBlocks) builder.add(block);
}

function getHeading(paragraph: Element, { titles }: TextStyles): Heading | undefined {
  if (getLocalName(paragraph) === 'h') {
    return { level: Math.max(1, Number.parseInt(getAttribute(paragraph, 'outline-level') ?? '', 10) || 1) };
  }
  const frame = paragraph.parent?.parent as Element | undefined;
  const isSlideTitle = frame?.attribs?.['presentation:class'] === 'title';
  return isSlideTitle || titles.has(getAttribute(paragraph, 'style-name')) ? { level: 1 } : undefined;
}
