export { type BookIndexOptions, buildBookIndex } from './book-index/book-index.ts';
export type { BookEntry, BookIndex, Locator, Subentry } from './book-index/entries.ts';
export { bookIndexHtml, bookIndexMarkdown } from './output/book-index.ts';
export { heatMap } from './output/heat-map.ts';
export type { Passage, TermSpan, TermStructure } from './structure/structure.ts';
export type { StructureOptions } from './structure/term-structure.ts';
export { buildTermStructure } from './structure/term-structure.ts';
