import type { AnyNode, Element } from 'domhandler';
import { findElements, getAttribute, getChild, getLocalName, getText, visitTree } from '../markup/tree.ts';
import { type Heading, markSuperscript, SUPERSCRIPT_END, type TextBuilder } from '../text-builder.ts';

export interface OoxmlStyles {
  getHeading(paragraph: Element): Heading | undefined;
  isSuperscript?(styleId: string | undefined): boolean;
}

/** Deleted revisions, duplicate content for older applications, and formatting. */
const SKIPPED_ELEMENT = /^(del|moveFrom|Fallback|pPr|rPr)$/;
/** The arguments of a fraction, radical, script or function in an equation. */
const MATH_ARGUMENT = /^(oMath|num|den|deg|sup|fName|lim|d|nary|mr)$/;
const CHARACTER_ELEMENTS = new Map([
  ['br', '\n'],
  ['cr', '\n'],
  ['tab', '\t'],
  ['ptab', '\t'],
  ['sym', ' '],
  ['noBreakHyphen', '-'],
  ['footnoteReference', SUPERSCRIPT_END],
  ['endnoteReference', SUPERSCRIPT_END],
]);

/** Appends the paragraphs of WordprocessingML or DrawingML under `root`. A table row is one block. */
export function addOoxmlText(root: AnyNode | undefined, builder: TextBuilder, styles: OoxmlStyles): void {
  /** The open paragraphs. A text box nests paragraphs within a paragraph. */
  const paragraphs: { text: string; annotations: string }[] = [];
  let rowCells: string[] = [];
  let rowDepth = 0;

  function appendText(text: string): void {
    const paragraph = paragraphs.at(-1);
    if (paragraph) paragraph.text += text;
  }

  function endRow(): void {
    builder.add(rowCells.join('\t'));
    rowCells = [];
  }

  visitTree(root, {
    enter(element) {
      const name = getLocalName(element);
      if (SKIPPED_ELEMENT.test(name)) return false;
      if (name === 'rt') {
        const paragraph = paragraphs.at(-1);
        if (paragraph) paragraph.annotations += findElements(element, 't').map(getText).join('');
        return false;
      }
      if (name === 'p') paragraphs.push({ text: '', annotations: '' });
      else if (name === 'tr') rowDepth++;
      else if (name === 't') {
        const text = getText(element);
        appendText(isSuperscriptRun(element.parent as Element, styles) ? markSuperscript(text) : text);
      } else appendText(CHARACTER_ELEMENTS.get(name) ?? (MATH_ARGUMENT.test(name) ? ' ' : ''));
      return true;
    },
    leave(element) {
      const name = getLocalName(element);
      if (name === 'tr') {
        rowDepth--;
        endRow();
      } else if (name === 'p') {
        const { text = '', annotations = '' } = paragraphs.pop() ?? {};
        const heading = styles.getHeading(element);
        if (rowDepth > 0 && !heading) rowCells.push(`${text} ${annotations}`.trim());
        else {
          endRow();
          builder.add(text, heading);
          builder.add(annotations);
        }
      } else if (MATH_ARGUMENT.test(name) || (name === 'e' && getLocalName(element.parent as Element) !== 'sSub')) {
        appendText(' ');
      }
    },
  });
}

function isSuperscriptRun(run: Element, styles: OoxmlStyles): boolean {
  const properties = getChild(run, 'rPr');
  if (!properties) return false;
  const alignment = getAttribute(getChild(properties, 'vertAlign'), 'val');
  if (alignment) return alignment === 'superscript';
  if (Number.parseFloat(getAttribute(properties, 'baseline') ?? '') > 0) return true;
  return styles.isSuperscript?.(getAttribute(getChild(properties, 'rStyle'), 'val')) ?? false;
}
