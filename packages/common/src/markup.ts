/** HTML that is already escaped. */
export interface Markup {
  source: string;
}

type TemplateValue = string | number | Markup | TemplateValue[];

/** A template tag that HTML-escapes every interpolated value except `Markup`. */
export function html(strings: TemplateStringsArray, ...parts: TemplateValue[]): Markup {
  return { source: String.raw({ raw: strings }, ...parts.map(serializePart)) };
}

function serializePart(part: TemplateValue): string {
  if (Array.isArray(part)) return part.map(serializePart).join('');
  if (typeof part === 'number') return `${+part.toFixed(2)}`;
  return typeof part === 'string' ? part.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`) : part.source;
}

/** Escapes Markdown syntax in `text` and collapses its whitespace to single spaces. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~$]/g, '\\$&').replace(/\s+/g, ' ');
}

const LATEX_ESCAPES: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '[': '{[}',
  '–': '--',
};

/** Escapes LaTeX syntax in `text` and collapses its whitespace to single spaces. */
export function escapeLatex(text: string): string {
  return text.replace(/[\\~^<>|[–#$%&_{}]/g, (symbol) => LATEX_ESCAPES[symbol] ?? `\\${symbol}`).replace(/\s+/g, ' ');
}

/** Renders a self-contained page whose content security policy forbids scripts and external resources. */
export function renderStaticPage(title: string, style: string, body: Markup): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ source: style }}</style>
${body}
</html>`.source;
}
