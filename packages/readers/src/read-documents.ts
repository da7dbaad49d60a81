import { realpathSync } from 'node:fs';
import type { Document } from '@termwise/common';
import { checkSelectionOptions, type SelectionOptions } from './exclusion.ts';
import { findFiles } from './find-files.ts';
import { checkReadOptions, readInput } from './read-input.ts';
import type { ByteStream, ReadOptions } from './types.ts';

/**
 * Streams the documents of files and directories, in any supported format, optionally gzipped. `-` is standard input. A
 * file's id and `$source` are its path relative to `options.base` (default: the working directory).
 * @throws TermwiseError `not-found` for a missing path; `input` for an invalid file or record, unless `onProblem` is
 * set.
 * @example for await (const { id, text } of readDocuments(['papers', 'notes.csv'], { onProblem: console.error })) {}
 */
export async function* readDocuments(
  paths: string | string[],
  options: ReadOptions & SelectionOptions & { base?: string } = {},
): AsyncGenerator<Document> {
  checkReadOptions(options);
  checkSelectionOptions(options);
  const { files } = await findFiles([paths].flat(), { ...options, base: realpathSync(options.base ?? '.') });
  for (const file of files) {
    for await (const entries of readInput(file, options)) {
      for (const { document } of entries) yield assignSource(document, file.source);
    }
  }
}

/**
 * Streams the documents in a byte stream, such as an upload. `options.name` appears in messages and generated ids, and
 * its extension selects the format.
 * @throws TermwiseError `input` for invalid content, unless `onProblem` is set.
 * @example await index.add(readStream(request, { name: 'upload', format: 'jsonl' }));
 */
export async function* readStream(
  bytes: ByteStream,
  options: ReadOptions & { name: string },
): AsyncGenerator<Document> {
  checkReadOptions(options);
  const { name } = options;
  for await (const entries of readInput(
    { file: name, name, isExplicit: true, isPipe: true, openBytes: () => bytes },
    options,
  )) {
    for (const { document } of entries) yield assignSource(document);
  }
}

/** Sets `$source`. An exported document retains its original source, where `''` means none. */
export function assignSource(document: Document, source?: string): Document {
  if (document.$source === '') delete document.$source;
  else if (source !== undefined) document.$source ??= source;
  return document;
}
