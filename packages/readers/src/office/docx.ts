import type { Document, Element } from 'domhandler';
import { parseHtml } from '../markup/html.ts';
import { findElements, getAttribute, getChild } from '../markup/tree.ts';
import { findTitleHeading, TextBuilder } from '../text-builder.ts';
import type { Content } from '../types.ts';
import { addOoxmlText, type OoxmlStyles } from './ooxml-text.ts';
import { Package, readMetadata } from './package.ts';

/** Relationship types of the parts whose text follows the body, in this order. */
const SECONDARY_PARTS = ['diagramData', 'chart', 'footnotes', 'endnotes', 'comments', 'header', 'footer'];
/** The outline level of body text. Headings have 0 to 8. */
const BODY_OUTLINE_LEVEL = 9;
const MAX_STYLE_DEPTH = 20;

/** Extracts the body of a Word document, followed by its notes, comments, headers and footers. */
export async function parseDocx(bytes: Uint8Array): Promise<Content> {
  const docx = await Package.open(bytes);
  const mainPath = await docx.findMainPart('word/document.xml');
  const relationships = await docx.readRelationships(mainPath);
  const getPaths = (type: string): string[] =>
    relationships.filter((relationship) => relationship.type === type).map(({ path }) => path);
  const styles = createStyles(await docx.readOptionalXml(getPaths('styles')[0]));
  const builder = new TextBuilder();
  addOoxmlText(await docx.readXml(mainPath), builder, styles);
  // Report generators embed HTML, which Word converts when it opens the file.
  for (const path of getPaths('aFChunk').filter((path) => /\.x?html?$/i.test(path))) {
    builder.add(parseHtml(await docx.readText(path)).text);
  }

  // Each section may repeat the same header.
  const secondaryTexts = new Set<string>();
  for (const path of SECONDARY_PARTS.flatMap(getPaths)) {
    const partBuilder = new TextBuilder();
    addOoxmlText(await docx.readOptionalXml(path), partBuilder, styles);
    secondaryTexts.add(partBuilder.finish().text);
  }
  for (const text of secondaryTexts) builder.add(text);

  const content = builder.finish();
  // The title property is often inherited from a template or from the file that this one was copied from.
  const { title, fields } = readMetadata(await docx.readOptionalXml('docProps/core.xml'));
  return { title: findTitleHeading(content) ?? title, ...content, fields };
}

function createStyles(xml: Document | undefined): OoxmlStyles {
  const stylesById = new Map(findElements(xml, 'style').map((style) => [getAttribute(style, 'styleId'), style]));
  const getValue = (element: Element | undefined, ...path: string[]): string | undefined =>
    getAttribute(getChild(element, ...path), 'val');

  function getOutlineLevel(styleId: string | undefined, depth = 0): number | undefined {
    if (styleId === undefined || depth > MAX_STYLE_DEPTH) return undefined;
    const style = stylesById.get(styleId);
    // Style ids are localized; the names of built-in styles are not.
    const name = getValue(style, 'name') ?? styleId;
    if (/^(subtitle|author|date|toc heading)$/i.test(name)) return undefined;
    const [isBuiltIn, level = 1] = /^(?:title|heading ?([1-9]))$/i.exec(name) ?? [];
    if (isBuiltIn) return Number(level) - 1;
    const outlineLevel = getValue(style, 'pPr', 'outlineLvl');
    return outlineLevel ? Number(outlineLevel) : getOutlineLevel(getValue(style, 'basedOn'), depth + 1);
  }

  return {
    getHeading(paragraph) {
      const level = Number(
        getValue(paragraph, 'pPr', 'outlineLvl') ?? getOutlineLevel(getValue(paragraph, 'pPr', 'pStyle')),
      );
      return Number.isInteger(level) && level >= 0 && level < BODY_OUTLINE_LEVEL ? { level: level + 1 } : undefined;
    },
    isSuperscript: (styleId) => !!styleId && getValue(stylesById.get(styleId), 'rPr', 'vertAlign') === 'superscript',
  };
}
