export { type BatchLimits, BatchTracker, splitIntoBatches } from './batching.ts';
export { isEnglishWord } from './dictionary.ts';
export {
  type Document,
  FILE_NAME_FIELD,
  FILE_VALUE_FIELDS,
  getPageNumber,
  MAIN_TERMS,
  type Section,
  type Span,
} from './document.ts';
export { type ErrorCode, getErrorMessage, isTermwiseError, TermwiseError } from './errors.ts';
export { checkDocument, flattenFields, type Scalar } from './fields.ts';
export { formatIdSample } from './id-sample.ts';
export { hasTooManyValues } from './json-values.ts';
export { limits } from './limits.ts';
export { decodeUtf8, type Line, type LineLimit, readLines, splitLines } from './lines.ts';
export { MEMORY_LOCATION } from './location.ts';
export { escapeLatex, escapeMarkdown, html, type Markup, renderStaticPage } from './markup.ts';
export { checkOptionNames, type OptionNames } from './option-names.ts';
export { runInTimeSlices } from './time-slices.ts';
export { iterateUntilAborted } from './until-aborted.ts';
