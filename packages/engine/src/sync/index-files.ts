import type { AnySearchIndex, SearchIndex } from '@termwise/client';
import { checkReadOptions, checkSelectionOptions } from '@termwise/readers';
import { DocumentLoader } from './document-loader.ts';
import { formatStamp } from './fingerprints.ts';
import type { IndexFilesOptions, IndexFilesResult } from './options.ts';
import { createSyncPlan, type SyncPlan } from './plan.ts';

const MAX_RETAINED_PROBLEMS = 1000;
/** A file with at least this many documents needs `prune` to lose more than half of them: it may be truncated. */
const MIN_GUARDED_DOCUMENTS = 10;
const RESTAMP_BATCH_SIZE = 5000;

/**
 * Synchronizes an index with files and directories: reads new and changed files, and deletes the documents of missing
 * files. It commits in batches, so repeating an interrupted call completes it. Invalid files and records are skipped
 * and listed in the result.
 * @throws TermwiseError `not-found` if a path does not exist; `usage` for an invalid option.
 * @example const { added, problems } = await indexFiles(index, ['papers', 'notes.csv']);
 */
export function indexFiles(
  index: AnySearchIndex,
  paths: string | string[],
  options: IndexFilesOptions = {},
): Promise<IndexFilesResult> {
  return syncFiles(index.location, index, [paths].flat(), options);
}

/**
 * Returns the result that `indexFiles` would have for a new index at `location`, without creating it.
 * @example const { added, problems } = await previewNewIndex('.termwise', ['papers']);
 */
export function previewNewIndex(
  location: string,
  paths: string | string[],
  options: IndexFilesOptions = {},
): Promise<IndexFilesResult> {
  return syncFiles(location, undefined, [paths].flat(), options);
}

async function syncFiles(
  location: string,
  index: SearchIndex | undefined,
  paths: string[],
  userOptions: IndexFilesOptions,
): Promise<IndexFilesResult> {
  checkReadOptions(userOptions);
  checkSelectionOptions(userOptions);
  const result: IndexFilesResult = {
    added: 0,
    replaced: 0,
    skipped: 0,
    deleted: 0,
    kept: 0,
    unchanged: 0,
    passedOver: [],
    excluded: [],
    changes: [],
    problems: [],
  };
  const options: IndexFilesOptions = {
    ...userOptions,
    onProblem(problem) {
      if (++result.skipped <= MAX_RETAINED_PROBLEMS) result.problems.push(problem);
      userOptions.onProblem?.(problem);
    },
    onIgnore(file) {
      result.passedOver.push(file);
      userOptions.onIgnore?.(file);
    },
  };
  const { dryRun, onCommit, signal } = options;
  const nonEmptyIndex = index && (await index.stats()).documents > 0 ? index : undefined;
  const plan = await createSyncPlan(location, (await nonEmptyIndex?.sources()) ?? [], paths, options);
  const loader = new DocumentLoader(plan, options, nonEmptyIndex);

  if (dryRun || !index) for await (const _document of loader.loadDocuments());
  else if (plan.filesToRead.length > 0) await index.add(loader.loadDocuments(), { batches: true, onCommit, signal });
  // Deletion is last, so that a moved file is always indexed under at least one path.
  signal?.throwIfAborted();
  if (nonEmptyIndex) await deleteMissingDocuments(nonEmptyIndex, plan, loader, options);
  if (nonEmptyIndex && !dryRun) await restampDocuments(nonEmptyIndex, plan, options);

  result.excluded = plan.excluded;
  result.changes = [...loader.changes.values()].filter(({ source }) => !plan.unchanged.has(source));
  for (const change of result.changes) {
    for (const counter of ['added', 'replaced', 'deleted', 'kept'] as const) result[counter] += change[counter];
  }
  for (const source of plan.unchanged.keys()) result.unchanged += plan.indexedSources.get(source)?.documents ?? 0;
  return result;
}

async function deleteMissingDocuments(
  index: SearchIndex,
  { missingSources, indexedSources }: SyncPlan,
  loader: DocumentLoader,
  options: IndexFilesOptions,
): Promise<void> {
  const sources = [...missingSources.keys(), ...loader.completeSources.filter((source) => indexedSources.has(source))];
  if (sources.length === 0) return;
  const missingIds = (await index.idsFrom(sources)).filter((id) => !loader.has(id));
  const owners = await index.sourcesOf(missingIds);
  const missingCounts = new Map<string | null, number>();
  for (const source of owners) missingCounts.set(source, (missingCounts.get(source) ?? 0) + 1);
  const isTruncated = (source: string): boolean => {
    const documentCount = indexedSources.get(source)?.documents ?? 0;
    const netLoss = (missingCounts.get(source) ?? 0) - loader.getChange(source).added;
    return documentCount >= MIN_GUARDED_DOCUMENTS && netLoss > documentCount / 2;
  };
  const idsToDelete = missingIds.filter((_, i) => {
    const source = owners[i];
    if (!source) return false;
    const shouldDelete = missingSources.get(source) ?? (options.prune || !isTruncated(source));
    loader.getChange(source)[shouldDelete ? 'deleted' : 'kept']++;
    return shouldDelete;
  });
  if (idsToDelete.length > 0 && !options.dryRun) await index.delete(idsToDelete);
}

/** Updates `$modified` and `$stamp` without parsing the files again. */
async function restampDocuments(index: SearchIndex, plan: SyncPlan, { signal }: IndexFilesOptions): Promise<void> {
  for (let start = 0; start < plan.filesToRestamp.length; start += RESTAMP_BATCH_SIZE) {
    signal?.throwIfAborted();
    const ids = await index.idsFrom(
      plan.filesToRestamp.slice(start, start + RESTAMP_BATCH_SIZE).map(({ source }) => source),
    );
    const updates = (await index.sourcesOf(ids)).flatMap((source, i) => {
      const { state, modified } = plan.unchanged.get(source ?? '') ?? {};
      return state ? { id: ids[i], $modified: modified, $stamp: formatStamp(state, 1) } : [];
    });
    if (updates.length > 0) await index.update(updates);
  }
}
