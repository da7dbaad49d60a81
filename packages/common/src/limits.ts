/** Input that exceeds one of these limits is rejected with an error that names it. See docs/guarantees.md. */
export const limits = {
  /** Characters in all the fields of one document. */
  documentLength: 64_000_000,
  /** List elements and object members in one document, row or JSON request. */
  documentValues: 5_000_000,
  /** The same, in a JSON file that is one object and so is loaded into memory in full. */
  wholeFileValues: 20_000_000,
  /** Characters in a document id. */
  idLength: 2_000,
  /** Fields in one document, nested ones included. */
  fields: 1_000,
  /** Distinct fields across all documents of an index. */
  indexFields: 5_000,
  /** Nesting depth of arrays and objects in a document, and of parentheses in a query. */
  nesting: 64,
  /** Indexed characters of a token. Longer tokens are truncated. */
  tokenLength: 255,
  /** Characters of a value that sorting, prefix filters and facets use. Equality filters compare all of it. */
  filterValueLength: 1_000,
  /** Fields and operators in one `filters` option. A list of values counts once. */
  filterConditions: 1_000,
  /** Buckets in one range facet. */
  rangeBuckets: 1_000,
  /** Decompressed bytes of a file that is loaded into memory in full: PDF, DOCX, HTML, Markdown, text. */
  wholeFileBytes: 512_000_000,
  /** Parser timeout for a PDF, DOCX or large HTML file: a base, plus an allowance per megabyte. */
  parseSeconds: 30,
  parseSecondsPerMegabyte: 20,
  /** Bytes of memory for parsing one such file. */
  parseMemory: 2_000_000_000,
  /** Tags open at once in HTML, SGML or XML. */
  markupNesting: 5_000,
  /** Characters in a document whose index terms are ranked. */
  termTextLength: 10_000_000,
  /** Total characters that `terms`, `train` or `eval-terms` load into memory. */
  termCollectionLength: 100_000_000,
  /** Characters in a controlled vocabulary. */
  vocabularyLength: 200_000_000,
  /** Sentences in a summary. */
  summarySentences: 1_000,
  /** Characters in a query. */
  queryLength: 200_000,
  /** Indexed forms that one fuzzy term (`typo~`) may expand to. */
  expansions: 200_000,
  /** Prefix and fuzzy terms in one query. */
  patternTerms: 100,
  /** `offset + limit` of a search. */
  depth: 1_000_000,
  /** Bytes in a JSON request, or in one line of an upload, authorized by the server's write token. */
  requestBytes: 400_000_000,
  /** Bytes in a request without the write token. */
  readerRequestBytes: 8_000_000,
  /** Hits or terms in one response to a request without the write token. */
  readerResults: 10_000,
  /** Bytes of JavaScript heap for one read in a server's worker process. */
  requestMemory: 2_000_000_000,
  /** Bytes in a request's URL and headers. */
  headerBytes: 65_536,
} as const;
