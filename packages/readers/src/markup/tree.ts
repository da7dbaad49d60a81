import { limits } from '@termwise/common';
import { type AnyNode, type Document, DomHandler, type Element, hasChildren, isTag, isText } from 'domhandler';
import { Parser, type ParserOptions } from 'htmlparser2';
import { createNestingError } from '../problems.ts';

export interface TreeVisitor {
  /** Returns false to skip the element's content and its `leave` call. */
  enter?(element: Element): boolean | undefined;
  leave?(element: Element): void;
  text?(text: string): void;
}

/** A parser's time per tag is proportional to the number of open tags, so that number is limited. */
export function checkNesting(depth: number): void {
  if (depth > limits.markupNesting) throw createNestingError('tags', limits.markupNesting);
}

class DepthLimitedHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    checkNesting(this.tagStack.length);
    super.onopentag(name, attributes);
  }
}

export function parseXml(xml: string, options: ParserOptions = { xmlMode: true }): Document {
  const handler = new DepthLimitedHandler();
  new Parser(handler, options).end(xml);
  return handler.root;
}

/** Visits the descendants of `root` in document order. It is iterative, so depth cannot overflow the stack. */
export function visitTree(root: AnyNode | undefined, visitor: TreeVisitor): void {
  let node = root && hasChildren(root) ? root.firstChild : null;
  while (node) {
    if (isText(node)) visitor.text?.(node.data);
    else if (hasChildren(node) && !(isTag(node) && visitor.enter?.(node) === false)) {
      if (node.firstChild) {
        node = node.firstChild;
        continue;
      }
      if (isTag(node)) visitor.leave?.(node);
    }
    while (!node.next) {
      node = node.parent;
      if (!node || node === root) return;
      if (isTag(node)) visitor.leave?.(node);
    }
    node = node.next;
  }
}

/** Returns a name without its namespace prefix, which the producer of a file is free to choose. */
export function getLocalName({ name }: { name: string }): string {
  return name.slice(name.indexOf(':') + 1);
}

export function getAttribute(element: Element | undefined, localName: string): string | undefined {
  return element?.attributes.find((attribute) => getLocalName(attribute) === localName)?.value;
}

export function getChildElements(parent: Document | Element | undefined): Element[] {
  return parent?.children.filter(isTag) ?? [];
}

/** Returns the descendant at a path of local names, taking the first matching child at each step. */
export function getChild(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce(
    (element, name) => getChildElements(element).find((child) => getLocalName(child) === name),
    parent,
  );
}

/** Returns the outermost descendants of `root` that have `localName`. */
export function findElements(root: AnyNode | undefined, localName: string): Element[] {
  const matches: Element[] = [];
  visitTree(root, {
    enter(element) {
      const isMatch = getLocalName(element) === localName;
      if (isMatch) matches.push(element);
      return !isMatch;
    },
  });
  return matches;
}

export function getText(root: AnyNode | undefined): string {
  let text = '';
  visitTree(root, { text: (data) => (text += data) });
  return text;
}
