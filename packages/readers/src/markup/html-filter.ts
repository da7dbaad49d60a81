import type { Document, Element } from 'domhandler';
import { visitTree } from './tree.ts';

const INVISIBLE_TAG =
  /^(script|style|noscript|template|iframe|noembed|select|datalist|annotation|annotation-xml|rp|desc|metadata)$/;
const CONTENT_TAG = /^(html|body|main|article|section|h[1-6])$/;
const NAVIGATION_ROLE = /^(navigation|search|menu|menubar|contentinfo)$/;
/** Navigation ids and classes of pre-HTML5 pages and common documentation generators. */
const NAVIGATION_NAME =
  /(^|\s)(nav|navbar|navigation|navheader|navfooter|nav-panel|breadcrumbs?|headerlink|sphinxsidebar|skip-link)(\s|$)/i;

/**
 * Returns the elements of a page that are not its content: invisible ones, navigation and the page footer. An element
 * that contains <main> or most of the unlinked text is content whatever its name: it is a wrapper, or is unclosed.
 */
export function findExcludedElements(page: Document): Set<Element> {
  const excluded = new Set<Element>();
  const navigationLengths = new Map<Element, number>();
  const openCounts = { link: 0, article: 0, heading: 0 };
  let textLength = 0;

  function countOpenTag({ name, attribs }: Element, delta: 1 | -1): void {
    if (name === 'a' && attribs.href) openCounts.link += delta;
    else if (/^(article|main|section|blockquote)$/.test(name)) openCounts.article += delta;
    else if (/^(h[1-6]|summary|dt)$/.test(name)) openCounts.heading += delta;
  }

  const mainElements: Element[] = [];
  visitTree(page, {
    enter(element) {
      const { name, attribs } = element;
      const isHidden = (attribs.hidden === '' || attribs.hidden === 'hidden') && !CONTENT_TAG.test(name);
      // A button in a heading is the label of a collapsible section.
      if (INVISIBLE_TAG.test(name) || isHidden || (name === 'button' && !openCounts.heading)) {
        excluded.add(element);
        return false;
      }
      if (name === 'main' || attribs.role === 'main') mainElements.push(element);
      if (isNavigation(element) || (name === 'footer' && !openCounts.article))
        navigationLengths.set(element, textLength);
      countOpenTag(element, 1);
      return true;
    },
    leave(element) {
      countOpenTag(element, -1);
      const startLength = navigationLengths.get(element);
      if (startLength !== undefined) navigationLengths.set(element, textLength - startLength);
    },
    text(text) {
      if (!openCounts.link) textLength += text.trim().length;
    },
  });
  for (const [element, length] of navigationLengths) if (length <= textLength / 2) excluded.add(element);
  for (let node = mainElements[0]; node; node = node.parent as Element) excluded.delete(node);
  return excluded;
}

function isNavigation({ name, attribs: { role = '', id = '', class: classes = '' } }: Element): boolean {
  if (CONTENT_TAG.test(name)) return false;
  // An anchor is often unclosed, and its id may be that of a section about navigation.
  const names = name === 'a' ? classes : `${id} ${classes}`;
  return name === 'nav' || NAVIGATION_ROLE.test(role) || NAVIGATION_NAME.test(names);
}
