import { resolve } from 'node:path';
import type { SourceStats } from '@termwise/client';
import { type FileListing, getAncestors, getRelativeSegments, isExcludedPath, PIPE_SOURCE } from '@termwise/readers';
import type { SavedOptions } from './saved-options.ts';

interface DeletionContext {
  base: string;
  savedOptions: SavedOptions;
  /** Whether the index is at a URL, where a source may belong to another machine. */
  isShared: boolean;
  isSafeToDelete(stats: SourceStats): boolean;
}

/**
 * Maps each source that is missing from the listed directories, or excluded, to whether its documents may be deleted.
 * Deletion needs `prune` if the index is shared, or if a directory lost more than half of its documents, which
 * suggests an unmounted disk.
 */
export function findMissingSources(
  sources: SourceStats[],
  listing: FileListing,
  { base, savedOptions, isShared, isSafeToDelete }: DeletionContext,
): Map<string, boolean> {
  const listedSources = new Set(listing.files.map(({ source }) => source));
  const unreadablePaths = new Set(listing.unreadable);
  const missingSources = new Map<string, boolean>();
  const absentSources = sources.filter(({ source }) => {
    if (listedSources.has(source) || source === PIPE_SOURCE) return false;
    const ancestors = getAncestors(resolve(base, source));
    const excludedIndex = ancestors.findIndex((path) => listing.excluded.has(path));
    if (excludedIndex < 0) return !ancestors.some((path) => unreadablePaths.has(path));
    const isRetained =
      listing.excluded.get(ancestors[excludedIndex])?.reason !== 'exclude' &&
      ancestors.slice(0, excludedIndex + 1).some((path) => savedOptions.getPathOptions(path)?.isUnlisted);
    if (!isRetained) missingSources.set(source, true);
    return false;
  });
  if (absentSources.length === 0) return missingSources;

  for (const directory of listing.directories) {
    // A hidden file that was indexed explicitly is not deleted with its directory's missing files.
    const isInDirectory = ({ source }: SourceStats): boolean => {
      const segments = source === PIPE_SOURCE ? undefined : getRelativeSegments(directory, resolve(base, source));
      return segments !== undefined && !isExcludedPath(segments);
    };
    const missing = absentSources.filter(isInDirectory);
    const isMajorityMissing =
      countDocuments(missing.filter((stats) => !isSafeToDelete(stats))) >
      countDocuments(sources.filter(isInDirectory)) / 2;
    for (const stats of missing) {
      const isDeletable = !(isMajorityMissing || isShared) || isSafeToDelete(stats);
      missingSources.set(stats.source, isDeletable && missingSources.get(stats.source) !== false);
    }
  }
  return missingSources;
}

function countDocuments(sources: SourceStats[]): number {
  return sources.reduce((sum, { documents }) => sum + documents, 0);
}
