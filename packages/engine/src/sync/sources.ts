import { resolve } from 'node:path';
import type { AnySearchIndex } from '@termwise/client';
import { TermwiseError } from '@termwise/common';
import { getRelativeSegments, PIPE_SOURCE } from '@termwise/readers';
import { getBaseDirectory, isMissing } from './source-paths.ts';

export interface Source {
  /** The file's path relative to the index directory's parent, or `-` for standard input. */
  source: string;
  documents: number;
  /** Whether the file no longer exists. */
  missing: boolean;
}

/**
 * Lists the source files of an index's documents, in natural order.
 * @example const missingSources = (await listSources(index)).filter(({ missing }) => missing);
 */
export async function listSources(index: AnySearchIndex): Promise<Source[]> {
  const base = getBaseDirectory(index.location);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return (await index.sources())
    .map(({ source, documents }) => ({ source, documents, missing: isMissing(base, source) }))
    .sort((a, b) => compare(a.source, b.source));
}

/**
 * Returns the ids of the documents from files or directories, which need not exist any more.
 * @param paths Relative to the working directory or, if that matches nothing, as `listSources` returns them.
 * @throws TermwiseError `not-found` if a path matches no source.
 * @example await index.delete(await idsUnder(index, ['drafts']));
 */
export async function idsUnder(index: AnySearchIndex, paths: string[]): Promise<string[]> {
  const base = getBaseDirectory(index.location);
  const sources = (await index.sources()).map(({ source }) => source);
  const findSourcesUnder = (path: string): string[] =>
    sources.filter((source) => source !== PIPE_SOURCE && getRelativeSegments(path, resolve(base, source)));
  const selectedSources = paths.flatMap((path) => {
    // An empty path, as from an unset shell variable, must not match the working directory.
    const pathMatches = !path
      ? []
      : path === PIPE_SOURCE
        ? sources.filter((source) => source === path)
        : findSourcesUnder(resolve(path));
    if (pathMatches.length > 0) return pathMatches;
    // `.` in a directory without sources must not match every source.
    const sourceMatches = sources.filter(
      (source) => `${source}/`.startsWith(path.replace(/\/?$/, '/')) && !/^[./]*$/.test(path),
    );
    if (sourceMatches.length > 0) return sourceMatches;
    throw new TermwiseError(
      'not-found',
      `No document has a source under "${path}". "termwise stats" lists the sources.`,
    );
  });
  return index.idsFrom([...new Set(selectedSources)]);
}
