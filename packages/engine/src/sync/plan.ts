import type { SourceStats } from '@termwise/client';
import { type Exclusion, type FileInput, findFiles, isUnsupportedFile, toProblem } from '@termwise/readers';
import {
  computeFingerprint,
  computeStatusKey,
  type FileState,
  getCompleteState,
  getStoredFingerprint,
  hashValue,
} from './fingerprints.ts';
import { findMissingSources } from './missing-sources.ts';
import type { IndexFilesOptions } from './options.ts';
import { type FileReadOptions, SavedOptions, selectReadOptions } from './saved-options.ts';
import { getBaseDirectory, isIndexDirectory, isMissing, isUrl } from './source-paths.ts';

export interface PlannedFile extends FileInput {
  /** Undefined for a pipe. */
  state?: FileState;
  readOptions: FileReadOptions;
  /** The file's position in the run. With `replace`, the later of two files with the same id takes precedence. */
  order: number;
}

/** The work of one run, determined without parsing any file. */
export interface SyncPlan {
  indexedSources: Map<string, SourceStats>;
  /** New and changed files, and unchanged files with several documents whose `$modified` or `$stamp` is outdated. */
  filesToRead: PlannedFile[];
  /** Unchanged files with one document whose `$modified` or `$stamp` is outdated. */
  filesToRestamp: PlannedFile[];
  /** The total size of `filesToRead`, unless one is a pipe. */
  totalBytes?: number;
  unchanged: Map<string, PlannedFile>;
  excluded: Exclusion[];
  /** Maps each source missing from the input directories to whether its documents may be deleted. */
  missingSources: Map<string, boolean>;
  /** Whether `file` has the content of `source`, which no longer exists. */
  isRenamed(source: string, file: PlannedFile): boolean;
}

export async function createSyncPlan(
  location: string,
  sources: SourceStats[],
  paths: string[],
  options: IndexFilesOptions,
): Promise<SyncPlan> {
  const base = getBaseDirectory(location);
  const indexedSources = new Map(sources.map((stats) => [stats.source, stats]));
  const savedOptions = new SavedOptions(base, sources);
  savedOptions.applyRunOptions(paths, options);
  const getSelection = savedOptions.getPathOptions.bind(savedOptions);
  const listing = await findFiles(paths, { ...options, base, getSelection, shouldSkipDirectory: isIndexDirectory });
  for (const path of listing.unlistedPaths) savedOptions.addOptions(path, { isUnlisted: true });

  const storedStates = new Map(sources.map((stats) => [stats.source, getCompleteState(stats)]));
  const files: PlannedFile[] = [];
  for (const [order, input] of listing.files.entries()) {
    options.signal?.throwIfAborted();
    try {
      const file = input.isPipe
        ? { readOptions: selectReadOptions(options) }
        : await inspectFile(input, savedOptions, storedStates);
      if (file) files.push({ ...input, ...file, order });
      else options.onIgnore?.(input.file);
    } catch (error) {
      options.onProblem?.(toProblem(input.file, error));
    }
  }

  const currentFingerprints = new Set(files.flatMap(({ state }) => state?.fingerprint ?? []));
  const missingSources = findMissingSources(sources, listing, {
    base,
    savedOptions,
    isShared: isUrl(location),
    isSafeToDelete: (stats) => options.prune || currentFingerprints.has(getStoredFingerprint(stats) ?? ''),
  });
  const hasChanged = ({ source, state }: PlannedFile): boolean =>
    !state || state.fingerprint !== storedStates.get(source)?.fingerprint;
  // Banners depend only on the pages, which need not be opened if none has changed.
  const pages = files.filter(({ getBanners }) => getBanners);
  if (missingSources.size > 0 || pages.some(hasChanged)) await updateBannerKeys(pages);

  const plan: SyncPlan = {
    indexedSources,
    filesToRead: [],
    filesToRestamp: [],
    unchanged: new Map(),
    excluded: [...listing.excluded.values()],
    missingSources,
    isRenamed(source, { state }) {
      const stats = indexedSources.get(source);
      return !!stats && !!state && getStoredFingerprint(stats) === state.fingerprint && isMissing(base, source);
    },
  };
  for (const file of files) {
    const { source, state } = file;
    const stored = storedStates.get(source);
    if (!state || !stored || hasChanged(file) || state.bannerKey !== stored.bannerKey) plan.filesToRead.push(file);
    else {
      plan.unchanged.set(source, file);
      const isOutdated = state.modifiedKey !== stored.modifiedKey || state.savedOptions !== stored.savedOptions;
      const isSingleDocument = indexedSources.get(source)?.documents === 1;
      if (isSingleDocument && (isOutdated || state.statusKey !== stored.statusKey)) plan.filesToRestamp.push(file);
      else if (isOutdated && !options.dryRun) plan.filesToRead.push(file);
    }
  }
  if (!plan.filesToRead.some(({ isPipe }) => isPipe)) {
    plan.totalBytes = plan.filesToRead.reduce((sum, { stats }) => sum + (stats?.size ?? 0), 0);
  }
  return plan;
}

/** Returns `undefined` for an unsupported file. As in git, a file is hashed only if its size, times or inode changed. */
async function inspectFile(
  input: FileInput,
  allSavedOptions: SavedOptions,
  storedStates: Map<string, FileState | undefined>,
): Promise<Pick<PlannedFile, 'state' | 'readOptions'> | undefined> {
  const { readOptions, savedOptions } = allSavedOptions.resolveSource(input.source);
  if (!storedStates.has(input.source) && (await isUnsupportedFile(input, readOptions))) return undefined;
  const stored = storedStates.get(input.source);
  const statusKey = computeStatusKey(input, readOptions);
  const fingerprint =
    stored?.statusKey === statusKey ? stored.fingerprint : await computeFingerprint(input, readOptions);
  const modifiedKey = hashValue(input.modified ?? '', 6);
  return {
    readOptions,
    state: { fingerprint, statusKey, modifiedKey, bannerKey: stored?.bannerKey ?? '', savedOptions },
  };
}

async function updateBannerKeys(pages: PlannedFile[]): Promise<void> {
  for (const { state, getBanners } of pages) {
    const banners = await getBanners?.();
    if (state) state.bannerKey = banners?.length ? hashValue(banners, 6) : '';
  }
}
