/**
 * The unit of indexing. Additional JSON fields are stored and returned with hits; nested fields are addressed with dots
 * (`metadata.year`). Fields that start with `$` are metadata, and only `$name` among them is searched.
 */
export interface Document {
  id: string;
  title?: string;
  text: string;
  /** The source file's path, relative to the index directory's parent, with `/` separators. */
  $source?: string;
  /** The source file's fingerprint, for change detection. Set on the last document of a completely read file. */
  $stamp?: string;
  /** The file's name without its extension. */
  $name?: string;
  /** The file's extension in lower case, or its format if it has none. */
  $type?: string;
  /** The path of each directory that contains the file, from the outermost. */
  $directory?: string[];
  /** The file's modification time, in ISO 8601. */
  $modified?: string;
  /** The offset in `text` at which each page begins. */
  $pages?: number[];
  /** The printed label of each page, if the labels are not 1, 2, 3... */
  $pageLabels?: string[];
  /** Start and end offsets in `text` of each heading. */
  $headings?: Span[];
  /** The level of each heading, from 1 (outermost). Default: 1. */
  $headingLevels?: number[];
  /** The URL fragment of each heading, without `#`; empty if it has none. */
  $anchors?: string[];
  [field: string]: unknown;
}

/** A part of a document's text: the unit of the default ranking. */
export interface Section {
  /** From the outermost heading to the section's own. */
  headings: string[];
  /** The URL fragment of the nearest heading that has one, without `#`. */
  anchor?: string;
  /** The 1-based number of the page on which the section starts. */
  page?: number;
  /** The section is `document.text.slice(start, end)`. */
  start: number;
  end: number;
}

/** The searched field that has the name of a document's file. */
export const FILE_NAME_FIELD = '$name';

/** The properties of a document's file that filters, facets and sorting can use. */
export const FILE_VALUE_FIELDS = ['$type', '$directory', '$modified'];

/** The field that stores each document's main index terms, for filters and facets. */
export const MAIN_TERMS = '$terms';

/** Start and end offsets in a string, in UTF-16 code units, as `slice` takes them. */
export type Span = [start: number, end: number];

/** Returns the 1-based number of the page that contains `offset`, or undefined if the document has no pages. */
export function getPageNumber({ $pages }: Pick<Document, '$pages'>, offset: number): number | undefined {
  return $pages && Math.max(1, $pages.findLastIndex((start) => start <= offset) + 1);
}
