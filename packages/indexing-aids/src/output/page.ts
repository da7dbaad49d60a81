import { type Markup, renderStaticPage } from '@termwise/common';

const BASE_STYLE = `
:root { color-scheme: light dark; --foreground: #1d2126; --background: #fdfcf9; --muted: #626a73; --border: #dcd9d0; --link: #1f5c99 }
@media (prefers-color-scheme: dark) {
  :root { --foreground: #e4e2dc; --background: #17191c; --muted: #9aa1a9; --border: #363a40; --link: #8ab8e8 }
}
body { max-width: 68rem; margin: 2rem auto; padding: 0 1.25rem; font: 1rem/1.55 Georgia, serif; color: var(--foreground);
  background: var(--background); overflow-wrap: anywhere }
h1, h2, .note { font-family: system-ui, sans-serif; line-height: 1.3 }
h2 { font-size: 1.05rem }
a { color: var(--link); text-decoration: none }
a:hover { text-decoration: underline }
ul, ol { list-style: none; margin: 0; padding: 0 }
.note { color: var(--muted); font-size: 0.85rem }`;

/** Renders a self-contained page whose content security policy forbids scripts. */
export function renderPage(title: string, style: string, body: Markup): string {
  return renderStaticPage(title, BASE_STYLE + style, body);
}
