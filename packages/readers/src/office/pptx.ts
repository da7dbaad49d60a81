import type { Document, Element } from 'domhandler';
import { findElements, getAttribute, getChild, getText } from '../markup/tree.ts';
import { findTitleHeading, TextBuilder } from '../text-builder.ts';
import type { Content } from '../types.ts';
import { addOoxmlText } from './ooxml-text.ts';
import { Package, readMetadata } from './package.ts';

const SECONDARY_PART = /^(diagramData|chart|notesSlide|comments)$/;
const TITLE_PLACEHOLDER = /^(title|ctrTitle)$/;
const GENERATED_PLACEHOLDER = /^(sldNum|dt)$/;

/** Extracts the slides of a presentation as pages, each with its title as a heading, and its notes and comments. */
export async function parsePptx(bytes: Uint8Array): Promise<Content> {
  const pptx = await Package.open(bytes);
  const mainPath = await pptx.findMainPart('ppt/presentation.xml');
  const pathsById = new Map((await pptx.readRelationships(mainPath)).map(({ id, path }) => [id, path]));
  const builder = new TextBuilder();
  const pageOffsets: number[] = [];
  const [slideList] = findElements(await pptx.readXml(mainPath), 'sldIdLst');
  for (const { attributes } of findElements(slideList, 'sldId')) {
    const relationshipId = attributes.find(({ name }) => name.endsWith(':id'))?.value ?? '';
    const slidePath = pathsById.get(relationshipId) ?? `slide ${relationshipId}`;
    pageOffsets.push(builder.offset);
    addSlide(await pptx.readXml(slidePath), builder);
    for (const { type, path } of await pptx.readRelationships(slidePath)) {
      if (SECONDARY_PART.test(type)) addSlide(await pptx.readOptionalXml(path), builder);
    }
  }
  const content = builder.finish(pageOffsets);
  const { title, fields } = readMetadata(await pptx.readOptionalXml('docProps/core.xml'));
  return { title: findTitleHeading(content) ?? title, ...content, fields };
}

function addSlide(xml: Document | undefined, builder: TextBuilder): void {
  const styles = { getHeading: () => undefined };
  // Shapes are in stacking order, in which the title need not be first.
  for (const shape of findElements(xml, 'sp')) {
    const type = getPlaceholderType(shape);
    if (TITLE_PLACEHOLDER.test(type)) {
      const titleBuilder = new TextBuilder();
      addOoxmlText(shape, titleBuilder, styles);
      builder.add(titleBuilder.finish().text.replace(/\s+/g, ' '), { level: 1 });
    }
    if (TITLE_PLACEHOLDER.test(type) || GENERATED_PLACEHOLDER.test(type)) shape.children = [];
  }
  addOoxmlText(xml, builder, styles);
  for (const comment of findElements(xml, 'cm')) builder.add(getText(getChild(comment, 'text')));
}

function getPlaceholderType(shape: Element): string {
  return getAttribute(getChild(shape, 'nvSpPr', 'nvPr', 'ph'), 'type') ?? '';
}
