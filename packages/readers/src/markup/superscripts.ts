import type { Element } from 'domhandler';

const SUPERSCRIPT_STYLE = /vertical-align:\s*super|position:\s*relative;\s*top:\s*-0?\.[3-6]\d*em/;

/** Returns the classes that a style sheet raises above the baseline, as word processors do when they export HTML. */
export function findSuperscriptClasses(css: string): string[] {
  return css.split('}').flatMap((rule) => {
    const [selectors = '', declarations] = rule.split('{').slice(-2);
    if (!SUPERSCRIPT_STYLE.test(declarations)) return [];
    return selectors.split(',').flatMap((selector) => /\.([\w-]+)$/.exec(selector.trim().slice(-200))?.[1] ?? []);
  });
}

export function isSuperscript({ name, attribs }: Element, superscriptClasses: Set<string>): boolean {
  if (name === 'sup' || attribs.role === 'doc-noteref' || attribs['epub:type'] === 'noteref') return true;
  if (attribs.style && SUPERSCRIPT_STYLE.test(attribs.style)) return true;
  return superscriptClasses.size > 0 && (attribs.class ?? '').split(/\s+/).some((key) => superscriptClasses.has(key));
}
