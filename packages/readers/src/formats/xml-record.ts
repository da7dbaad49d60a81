import { type Element, isText } from 'domhandler';
import { FIELD_ROLES, type FieldRole, findRoleKeys } from '../field-names.ts';
import { parseHtml } from '../markup/html.ts';
import { getAttribute, getChildElements, getLocalName, visitTree } from '../markup/tree.ts';
import { setField } from '../records.ts';
import { collapseWhitespace, type Heading, SUPERSCRIPT_END, SUPERSCRIPT_START, TextBuilder } from '../text-builder.ts';
import type { Content, Fields, ReadOptions } from '../types.ts';

/** Role names of Reuters-21578, RSS and Atom, in addition to the default names of all records. */
const XML_ROLE_NAMES: Record<FieldRole, RegExp> = { id: /^(newid|guid)$/, title: /^$/, text: /^(summary|encoded)$/ };
/** The parts of a DocBook, TEI, JATS or DITA document. */
const PROSE_ELEMENT = /^(p|para|simpara|div\d?|sec|sect\d|section|chapter|preface|appendix|refentry|refsect\d)$/;
const INLINE_ELEMENT = /^(a|b|i|u|em|strong|span|sub|subscript|hi|emphasis|italic|bold|literal|code|link|xref|ulink)$/;
const MAX_ROLE_DEPTH = 4;

export function isProseElement(element: Element): boolean {
  return (
    PROSE_ELEMENT.test(getName(element)) ||
    getChildElements(element).some((child) => PROSE_ELEMENT.test(getName(child)) && getName(child) !== 'p')
  );
}

function getName(node: { name: string }): string {
  return getLocalName(node).toLowerCase();
}

function getRole(name: string, options: ReadOptions): FieldRole | undefined {
  return FIELD_ROLES.find((role) => {
    const fieldName = options[`${role}Field`];
    return findRoleKeys(role, [name], fieldName).length > 0 || (!fieldName && XML_ROLE_NAMES[role].test(name));
  });
}

/** Returns the roles that the attributes and descendants of `element` have or, if `depth` is 0, that it has itself. */
export function getRoles(element: Element, options: ReadOptions, depth = MAX_ROLE_DEPTH): Set<FieldRole | undefined> {
  if (depth === 0) return new Set([getRole(getName(element), options)]);
  const children = getChildElements(element);
  return new Set([
    ...[...(depth === MAX_ROLE_DEPTH ? element.attributes : []), ...children].map((node) =>
      getRole(getName(node), options),
    ),
    ...children.flatMap((child) => [...getRoles(child, options, depth - 1)]),
  ]);
}

/**
 * Converts an element to a record. The first id and title, and all text elements, may be at any depth. Other attributes
 * and child elements become fields. Without a text element, all of the content is the text.
 */
export function toRecord(root: Element, options: ReadOptions): Fields {
  const record: Fields = {};
  const texts: string[] = [];
  const usedElements = new Set<Element>();
  const isProse = isProseElement(root);

  function assignRole(name: string, getValue: () => string): boolean {
    const role = getRole(name, options);
    const key = role && (options[`${role}Field`] ?? role);
    if (role === 'text' && !isProse) texts.push(getValue());
    else if (key && role !== 'text' && !(key in record)) setField(record, key, collapseWhitespace(getValue()));
    else return false;
    return true;
  }

  function appendField(name: string, values: string[]): void {
    const allValues = [Object.hasOwn(record, name) ? record[name] : [], values.filter(Boolean)].flat(2);
    if (allValues.length > 0) setField(record, name, allValues.length === 1 ? allValues[0] : allValues);
  }

  const attributes = root.attributes.filter(({ name }) => !name.startsWith('xmlns'));
  const otherAttributes = attributes.filter((attribute) => !assignRole(getName(attribute), () => attribute.value));
  // Text elements are last, because they may contain the title.
  for (const isTextPass of [false, true]) {
    visitTree(root, {
      enter(element) {
        const name = getName(element);
        // In a feed, <name> is an author's name.
        if (name === 'name' && element.parent !== root) return true;
        if (usedElements.has(element)) return false;
        if ((getRole(name, options) === 'text') !== isTextPass) return true;
        if (assignRole(name, () => extractText(element, usedElements))) usedElements.add(element);
        return !usedElements.has(element);
      },
    });
  }
  const children = getChildElements(root).filter((child) => !usedElements.has(child));
  for (const child of isProse ? [] : children) {
    const values = extractText(child, usedElements).split('\n\n').map(collapseWhitespace);
    const name = getName(child);
    appendField(getRole(name, options) ? `original_${name}` : name, values);
  }
  for (const attribute of otherAttributes) {
    const name = getName(attribute);
    if (!children.some((child) => getName(child) === name)) appendField(name, [attribute.value]);
  }
  if (isProse) {
    const { text, ...headings } = extractContent(root, usedElements);
    return { ...record, [options.textField ?? 'text']: text, ...headings };
  }
  const ownText = root.children
    .map((node) => (isText(node) ? node.data : ''))
    .join('')
    .trim();
  if (texts.length === 0) texts.push(...otherAttributes.map(({ value }) => value), extractText(root, usedElements));
  else texts.push(ownText);
  setField(record, options.textField ?? 'text', texts.map(removeEscapedHtml).filter(Boolean).join('\n\n'));
  return record;
}

function extractText(root: Element, skippedElements: Set<Element>): string {
  return extractContent(root, skippedElements).text;
}

/** The title of a chapter or section is a heading, whose level is the depth of that section. */
function getHeading(element: Element): Heading | undefined {
  const parent = element.parent as Element;
  if (!/^(title|head)$/.test(getName(element)) || !PROSE_ELEMENT.test(getName(parent))) return undefined;
  let level = 0;
  for (let node = parent; node.name && PROSE_ELEMENT.test(getName(node)); node = node.parent as Element) level++;
  return { level, anchor: getAttribute(parent, 'id') };
}

function extractContent(root: Element, skippedElements: Set<Element>): Content {
  const builder = new TextBuilder();
  let block = '';
  function handleBoundary(element: Element, superscriptMarker: string): void {
    const name = getName(element);
    if (name === 'sup' || name === 'superscript') block += superscriptMarker;
    else if (!INLINE_ELEMENT.test(name)) {
      builder.add(block, superscriptMarker === SUPERSCRIPT_END ? getHeading(element) : undefined);
      block = '';
    }
  }
  visitTree(root, {
    enter(element) {
      handleBoundary(element, SUPERSCRIPT_START);
      return !skippedElements.has(element);
    },
    leave: (element) => handleBoundary(element, SUPERSCRIPT_END),
    // News wires delimit their parts with control characters.
    text: (text) => (block += text.replace(/[^\P{Cc}\n\t]/gu, ' ')),
  });
  builder.add(block);
  return builder.finish();
}

/** Feeds and database dumps contain HTML as escaped text. */
function removeEscapedHtml(text: string): string {
  return /<\/(p|a|div|li|b|i|em|strong)>|<br\b/i.test(text) ? parseHtml(text).text : text;
}
